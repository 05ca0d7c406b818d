"""Compute a network's heavy convolutions in 8 bits, within ranges that were measured once."""

import json
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ocr_assets.stages.ocr.ppocr.graphs import nodes, weights_of

RANGES_FILE = Path(__file__).with_name("int8_ranges.json")
CPU_FEATURES = np._core._multiarray_umath.__cpu_features__  # type: ignore[attr-defined]


def largest_weight() -> int | None:
    """None on a CPU that gains nothing. Without VNNI, sums saturate unless weights have 7 bits."""
    return 127 if CPU_FEATURES.get("AVX512VNNI") else 63 if CPU_FEATURES.get("AVX2") else None


def quantisable(name: str, model: ov.Model) -> list[ov.Node]:
    """Most of the work, and safe in int8: a draft's inner layers, or PP-OCR's mixing blocks."""
    convolutions = nodes(model, "Convolution")
    return convolutions[1:-1] if name.startswith("draft") else list(filter(_mixes, convolutions))


def _mixes(node: ov.Node) -> bool:
    outputs, inputs, height, width = map(int, node.get_input_partial_shape(1).get_max_shape())
    narrow, wide = sorted((inputs, outputs))
    return height == width == 1 and narrow >= 96 and wide == 2 * narrow


def quantised(name: str, model: ov.Model) -> ov.Model:
    """The same model, changed if this CPU gains from it."""
    if not (largest := largest_weight()):
        return model
    ranges = json.loads(RANGES_FILE.read_text())[name]
    for node, (low, high) in zip(quantisable(name, model), ranges, strict=True):
        step = (high - low) / 255
        low = round(low / step) * step  # Zero must be one of the 256 levels.
        bounds = [np.float32(low), np.float32(low + 255 * step)] * 2
        levels = ops.fake_quantize(node.input_value(0), *bounds, 256)
        weights = weights_of(node)
        scale = np.abs(weights).max(axis=(1, 2, 3), keepdims=True) / largest + np.float32(1e-12)
        whole = ops.convert(ops.constant(np.round(weights / scale).astype(np.int8)), np.float32)
        node.input(0).replace_source_output(levels.output(0))
        node.input(1).replace_source_output(ops.multiply(whole, scale).output(0))
    return model
