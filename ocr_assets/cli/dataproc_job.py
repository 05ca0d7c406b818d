"""The main file of each Dataproc job. Its arguments are those of `ocr-assets`."""

from ocr_assets.cli.main import main
from ocr_assets.errors import SOME_FILES_FAILED

if __name__ == "__main__":
    try:
        main()
    except SystemExit as stop:
        # A bad file has its row in `files`, and must not keep the next job from running.
        if stop.code != SOME_FILES_FAILED:
            raise
