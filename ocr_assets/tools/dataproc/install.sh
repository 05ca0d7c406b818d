#!/bin/bash
# A Dataproc initialisation action: install ocr-assets and its models on this node.
set -euo pipefail

wheel=$(/usr/share/google/get_metadata_value attributes/ocr-assets-wheel)
home=$(/usr/share/google/get_metadata_value attributes/ocr-assets-home)

apt-get -o DPkg::Lock::Timeout=300 update
apt-get -o DPkg::Lock::Timeout=300 install --yes python3-venv

# An environment of its own leaves the image's packages alone. The image supplies pyspark.
/usr/bin/python3 -m venv "$home"
gcloud storage cp "$wheel" "$home/"
"$home/bin/pip" install "$home/${wheel##*/}[gcp]" "pandas<3" setuptools
OCR_ASSETS_MODELS_DIR="$home/models" "$home/bin/ocr-assets" models
chmod -R a+rX "$home"
