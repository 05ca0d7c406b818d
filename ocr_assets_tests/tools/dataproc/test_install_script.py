"""The script itself, with stand-ins for the programs of a Dataproc node."""

import subprocess

from ocr_assets_tests.support import ROOT

NODE = """
home=$PWD/home
/usr/share/google/get_metadata_value() { [[ $1 == *wheel ]] && echo gs://b/x.whl || echo "$home"; }
/usr/bin/python3() { mkdir "$home"; }
fails_at_first() { echo "$*" >>calls; (($(grep -cFx -- "$*" calls) > FAILURES)); }
for program in apt-get gcloud "$home/bin/pip" "$home/bin/ocr-assets"; do
  eval "$program() { fails_at_first ${program##*/} \\"\\$@\\"; }"
done
sleep() { :; }
source "$0"
"""


def install(folder, failures):
    script = ROOT / "ocr_assets/tools/dataproc/install.sh"
    done = subprocess.run(["bash", "-c", f"FAILURES={failures}{NODE}", script], cwd=folder)
    return done.returncode, (folder / "calls").read_text().splitlines()


def test_every_download_is_tried_again_and_versions_are_pinned(tmp_path):
    status, calls = install(tmp_path, failures=2)
    assert status == 0
    assert calls[-1] == "ocr-assets models"
    assert f"gcloud storage cp gs://b/x.whl gs://b/constraints.txt {tmp_path}/home/" in calls
    assert calls[-4].startswith(f"pip install --constraint {tmp_path}/home/constraints.txt ")


def test_a_lasting_failure_stops_the_script(tmp_path):
    status, calls = install(tmp_path, failures=99)
    assert status == 1
    assert calls[-1].endswith("install --yes python3-venv")
