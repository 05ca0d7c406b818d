#!/bin/bash
# A Dataproc initialisation action: install ocr-assets and its models on this node.
set -euo pipefail

# One node that fails takes the whole cluster with it, and mirrors do fail now and then.
retry() {
  for pause in 5 15 30 60; do
    "$@" && return
    sleep "$pause"
  done
  "$@"
}

wheel=$(/usr/share/google/get_metadata_value attributes/ocr-assets-wheel)
home=$(/usr/share/google/get_metadata_value attributes/ocr-assets-home)

# An image's list may name a source that is gone for good, which need not be the one we use.
retry apt-get -o DPkg::Lock::Timeout=300 update || true
retry apt-get -o DPkg::Lock::Timeout=300 install --yes python3-venv

# An environment of its own leaves the image's packages alone. The image supplies pyspark.
/usr/bin/python3 -m venv "$home"
retry gcloud storage cp "$wheel" "${wheel%/*}/constraints.txt" "$home/"
retry "$home/bin/pip" install --constraint "$home/constraints.txt" \
  "$home/${wheel##*/}[gcp]" "pandas<3" pyarrow
OCR_ASSETS_MODELS_DIR="$home/models" retry "$home/bin/ocr-assets" models
chmod -R a+rX "$home"
