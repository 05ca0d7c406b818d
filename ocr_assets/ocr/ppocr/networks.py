"""The two PP-OCRv6 networks, rewritten for speed and compiled for this CPU."""

import json
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray
from openvino.utils import replace_node

RANGES_FILE = Path(__file__).with_name("int8_ranges.json")

# The detector has some twenty input shapes, and the kernels of all of them must stay cached.
_KERNELS_KEPT = 20_000


def _read(name: str) -> ov.Model:
    path = distribution("rapidocr").locate_file(f"rapidocr/models/PP-OCRv6_{name}_small.onnx")
    model = ov.Core().read_model(str(path))
    model.reshape([1, 3, -1, -1])
    return model


def _nodes(model: ov.Model, kind: str) -> list[ov.Node]:
    return [node for node in model.get_ordered_ops() if node.get_type_name() == kind]


def _weights(node: ov.Node) -> NDArray[np.float32]:
    return np.array(node.input_value(1).get_node().get_data(), np.float32)


def _bias_after(node: ov.Node) -> NDArray[np.float32]:
    while node.get_type_name() != "Add":
        (consumer,) = node.output(0).get_target_inputs()
        node = consumer.get_node()
    return _weights(node).ravel()


def _pointwise(source: ov.Node, weights: NDArray[np.float32], bias: NDArray[np.float32]) -> ov.Node:
    kernel = np.ascontiguousarray(weights[:, :, None, None])
    product = ops.convolution(source, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
    return ops.add(product, bias.reshape(1, -1, 1, 1))


def detector() -> ov.Model:
    """A network from a page to 16 text logits for each 4 by 4 cell of it.

    The original ends in two 2 by 2 deconvolutions, which are slow on shapes that vary. Their
    windows do not overlap, so two pointwise convolutions give the same numbers.
    """
    model = _read("det")
    first, second = _nodes(model, "ConvolutionBackpropData")
    widen = _weights(first).transpose(2, 3, 1, 0).reshape(4 * 24, 24)
    hidden = ops.relu(_pointwise(first.input_value(0), widen, np.tile(_bias_after(first), 4)))
    narrow = np.kron(np.eye(4, dtype=np.float32), _weights(second).reshape(24, 4).T)
    narrow = narrow.reshape(2, 2, 2, 2, -1).transpose(0, 2, 1, 3, 4).reshape(16, -1)
    logits = _pointwise(hidden, narrow, np.tile(_bias_after(second), 16))
    return ov.Model([ops.result(ops.transpose(logits, [0, 2, 3, 1]))], model.get_parameters())


def recogniser() -> tuple[ov.Model, list[str], NDArray[np.float32]]:
    """A network from a band of lines to features, the alphabet, and the last layer.

    The last layer has a column for each character and its bias as the last row.
    """
    model = _read("rec")
    alphabet = ["", *model.get_rt_info(["framework", "character"]).astype(str).split("\n"), " "]
    # A mean in place of the one pool that is tied to the height lets it take any.
    (pool,) = _nodes(model, "AvgPool")
    column_means = ops.reduce_mean(pool.input_value(0), np.array([2]), True)
    inputs = [*model.get_parameters(), _keep_lines_apart(model)]
    replace_node(pool, ops.avg_pool(column_means, [1, 2], [0, 0], [0, 0], [1, 2], True))
    last = _nodes(model, "MatMul")[-1]
    body = ov.Model([ops.result(ops.transpose(last.input_value(0), [0, 2, 1]))], inputs)
    return body, alphabet, np.vstack([_weights(last), _bias_after(last)])


def _keep_lines_apart(model: ov.Model) -> ov.Node:
    """Add an input that says, for each line and step of a band, whether they belong together.

    Lines side by side in one band would otherwise leak into each other, through the channel gates,
    which average over the whole input, and through attention.
    """
    membership = ops.parameter([-1, -1], np.float32)
    twice = ops.concat([ops.unsqueeze(membership, 2)] * 2, 2)  # The gates see two columns a step.
    spread = ops.reshape(twice, [0, -1], True)
    lengths = ops.maximum(ops.reduce_sum(spread, np.array([1]), True), np.float32(1))
    averaging = ops.divide(spread, lengths)
    for mean in _nodes(model, "ReduceMean"):
        if mean.get_input_partial_shape(0).rank.get_length() == 4:
            columns = ops.reduce_mean(mean.input_value(0), np.array([2]), True)
            replace_node(mean, ops.matmul(columns, averaging, False, True))
    for gate in _nodes(model, "HardSigmoid"):
        consumers = gate.output(0).get_target_inputs()
        by_column = ops.matmul(gate, spread, False, False)
        for consumer in consumers:
            consumer.replace_source_output(by_column.output(0))
    together = ops.matmul(membership, membership, True, False)
    barrier = ops.multiply(ops.subtract(together, np.float32(1)), np.float32(100))
    for attention in _nodes(model, "Softmax")[:-1]:
        attention.input(0).replace_source_output(
            ops.add(attention.input_value(0), barrier).output(0)
        )
    return membership


def character_head(layer: NDArray[np.float32]) -> ov.Model:
    """From features to the best column, its logit, its probability and the last column's."""
    features = ops.parameter([-1, len(layer) - 1], np.float32)
    logits = ops.add(
        ops.matmul(features, np.ascontiguousarray(layer[:-1].T), False, True), layer[-1:]
    )
    chances = ops.softmax(logits, 1)
    axis = np.array([1])
    outputs = [logits, ops.reduce_max(chances, axis), ops.gather(chances, layer.shape[1] - 1, 1)]
    return ov.Model([ops.result(output) for output in outputs], [features])


def quantisable(model: ov.Model) -> list[ov.Node]:
    """The wide pointwise convolutions of the mixing blocks: most of the work, and safe in int8."""

    def mixes(node: ov.Node) -> bool:
        outputs, inputs, height, width = map(int, node.get_input_partial_shape(1).get_max_shape())
        return (
            height == width == 1
            and min(inputs, outputs) >= 96
            and max(inputs, outputs) == 2 * min(inputs, outputs)
        )

    return [node for node in _nodes(model, "Convolution") if mixes(node)]


def _quantise(model: ov.Model, ranges: list[list[float]]) -> None:
    for node, (low, high) in zip(quantisable(model), ranges, strict=True):
        step = (high - low) / 255
        low = round(low / step) * step  # Zero must be one of the 256 levels.
        bounds = [np.float32(low), np.float32(low + 255 * step)] * 2
        levels = ops.fake_quantize(node.input_value(0), *bounds, 256)
        weights = _weights(node)
        scale = np.abs(weights).max(axis=(1, 2, 3), keepdims=True) / 127 + np.float32(1e-12)
        whole = ops.convert(ops.constant(np.round(weights / scale).astype(np.int8)), np.float32)
        node.input(0).replace_source_output(levels.output(0))
        node.input(1).replace_source_output(ops.multiply(whole, scale).output(0))


def has_fast_int8() -> bool:
    """Without VNNI, int8 sums saturate: it loses accuracy and gains little."""
    return bool(np._core._multiarray_umath.__cpu_features__.get("AVX512VNNI"))  # type: ignore[attr-defined]


def for_pixels(model: ov.Model, *shapes: list[int], int8: bool = False) -> ov.Model:
    """A copy that takes one 8-bit BGR image, with the recogniser's int8 ranges if asked."""
    model = model.clone()
    if shapes:
        model.reshape(dict(enumerate(map(ov.PartialShape, shapes))))
    if int8:
        _quantise(model, json.loads(RANGES_FILE.read_text()))
    steps = ov.preprocess.PrePostProcessor(model)
    steps.input(0).tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input(0).model().set_layout(ov.Layout("NCHW"))
    steps.input(0).preprocess().convert_element_type(ov.Type.f32).mean(127.5).scale(127.5)
    return steps.build()


def compiled(model: ov.Model) -> ov.InferRequest:
    """One thread, as pages are spread over processes; bf16 only where it is native."""
    core = ov.Core()
    has_bf16 = "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    options = {
        "INFERENCE_NUM_THREADS": 1,
        "NUM_STREAMS": 1,
        "ENABLE_CPU_PINNING": False,
        "INFERENCE_PRECISION_HINT": "bf16" if has_bf16 else "f32",
        "CPU_RUNTIME_CACHE_CAPACITY": _KERNELS_KEPT,
    }
    return core.compile_model(model, "CPU", options).create_infer_request()
