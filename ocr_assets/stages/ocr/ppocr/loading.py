"""The networks, ready to run. Each is compiled once for a machine, and then kept in its cache."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
import openvino as ov

from ocr_assets.stages.ocr.ppocr import graphs, int8, networks
from ocr_assets.stages.ocr.ppocr.bands import MAX_LINES, STEP
from ocr_assets.text.unpacking import unpacked

_pp_ocr_recogniser = cache(networks.recogniser)


@cache
def _origin() -> str:
    """Stands for all that a compiled network depends on, apart from OpenVINO's version."""
    sources = [Path(str(module.__file__)) for module in (graphs, int8, networks)]
    digest = hashlib.blake2b(f"{int8.CPU_FEATURES} {version('rapidocr')}".encode(), digest_size=6)
    for path in (*sources, Path(__file__), int8.RANGES_FILE, *sorted(networks.DRAFTS.iterdir())):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _loaded(name: str, build: Callable[[], ov.Model]) -> ov.InferRequest:
    try:
        exported = unpacked("openvino", f"{name}-{_origin()}", lambda: graphs.exported(build()))
        return graphs.imported(exported)
    except RuntimeError:  # A cache that OpenVINO cannot use only costs time.
        return graphs.compiled(build())


def draft_detector() -> ov.InferRequest:
    name = "draft_detector"
    return _loaded(name, lambda: int8.quantised(name, networks.draft_detector()))


def draft_recogniser(height: int, width: int) -> ov.InferRequest:
    name = "draft_recogniser"
    return _loaded(
        f"{name}-{height}x{width}",
        lambda: int8.quantised(name, networks.draft_recogniser(height, width)),
    )


def detector() -> ov.InferRequest:
    return _loaded("detector", lambda: networks.for_pixels(networks.detector()))


def recogniser(height: int, width: int) -> ov.InferRequest:
    def build() -> ov.Model:
        shapes = [1, 3, height, width], [MAX_LINES, width // STEP]
        return int8.quantised("recogniser", networks.for_pixels(_pp_ocr_recogniser()[0], *shapes))

    return _loaded(f"recogniser-{height}x{width}", build)


def alphabet() -> list[str]:
    """Of PP-OCR's recogniser."""
    return unpacked("rapidocr", "alphabet", lambda: _pp_ocr_recogniser()[1])


def character_head(columns: np.ndarray) -> ov.InferRequest:
    """The recogniser's last layer, for these characters of the alphabet."""
    return _loaded(
        f"head-{len(columns)}",
        lambda: networks.character_head(_pp_ocr_recogniser()[2][:, columns]),
    )
