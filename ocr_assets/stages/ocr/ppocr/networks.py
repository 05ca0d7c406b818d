"""The two PP-OCRv6 networks, rewritten for speed, and their two drafts."""

from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray
from openvino.utils import replace_node

from ocr_assets.stages.ocr.ppocr.graphs import nodes, weights_of

DRAFTS = Path(__file__).with_name("drafts")
DRAFT_ALPHABET = DRAFTS / "alphabet.json"


def _read(name: str) -> ov.Model:
    path = distribution("rapidocr").locate_file(f"rapidocr/models/PP-OCRv6_{name}_small.onnx")
    model = ov.Core().read_model(str(path))
    model.reshape([1, 3, -1, -1])
    return model


def _bias_after(node: ov.Node) -> NDArray[np.float32]:
    while node.get_type_name() != "Add":
        (consumer,) = node.output(0).get_target_inputs()
        node = consumer.get_node()
    return weights_of(node).ravel()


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
    first, second = nodes(model, "ConvolutionBackpropData")
    widen = weights_of(first).transpose(2, 3, 1, 0).reshape(4 * 24, 24)
    hidden = ops.relu(_pointwise(first.input_value(0), widen, np.tile(_bias_after(first), 4)))
    narrow = np.kron(np.eye(4, dtype=np.float32), weights_of(second).reshape(24, 4).T)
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
    (pool,) = nodes(model, "AvgPool")
    column_means = ops.reduce_mean(pool.input_value(0), np.array([2]), True)
    inputs = [*model.get_parameters(), _keep_lines_apart(model)]
    replace_node(pool, ops.avg_pool(column_means, [1, 2], [0, 0], [0, 0], [1, 2], True))
    last = nodes(model, "MatMul")[-1]
    body = ov.Model([ops.result(ops.transpose(last.input_value(0), [0, 2, 1]))], inputs)
    return body, alphabet, np.vstack([weights_of(last), _bias_after(last)])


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
    for mean in nodes(model, "ReduceMean"):
        if mean.get_input_partial_shape(0).rank.get_length() == 4:
            columns = ops.reduce_mean(mean.input_value(0), np.array([2]), True)
            replace_node(mean, ops.matmul(columns, averaging, False, True))
    for gate in nodes(model, "HardSigmoid"):
        consumers = gate.output(0).get_target_inputs()
        by_column = ops.matmul(gate, spread, False, False)
        for consumer in consumers:
            consumer.replace_source_output(by_column.output(0))
    together = ops.matmul(membership, membership, True, False)
    barrier = ops.multiply(ops.subtract(together, np.float32(1)), np.float32(100))
    for attention in nodes(model, "Softmax")[:-1]:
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
    probabilities = ops.softmax(logits, 1)
    axis = np.array([1])
    outputs = [
        logits,
        ops.reduce_max(probabilities, axis),
        ops.gather(probabilities, layer.shape[1] - 1, 1),
    ]
    return ov.Model([ops.result(output) for output in outputs], [features])


def _draft(name: str, *sides: int) -> ov.Model:
    model = ov.Core().read_model(DRAFTS / f"{name}.xml")
    model.reshape([1, 1, *sides])
    steps = ov.preprocess.PrePostProcessor(model)
    steps.input().tensor().set_element_type(ov.Type.u8)
    return steps.build()


def draft_detector() -> ov.Model:
    """From a grey page to what `detector` gives."""
    return _draft("detector", -1, -1)


def draft_recogniser(height: int, width: int) -> ov.Model:
    """From a grey band to the probability of each letter at each half step."""
    model = _draft("recogniser", height, width)
    probabilities = ops.softmax(model.get_result().input_value(0), 2)
    return ov.Model([ops.result(probabilities)], model.get_parameters())


def for_pixels(model: ov.Model, *shapes: list[int]) -> ov.Model:
    """A copy that takes one 8-bit BGR image."""
    model = model.clone()
    if shapes:
        model.reshape(dict(enumerate(map(ov.PartialShape, shapes))))
    steps = ov.preprocess.PrePostProcessor(model)
    steps.input(0).tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input(0).model().set_layout(ov.Layout("NCHW"))
    steps.input(0).preprocess().convert_element_type(ov.Type.f32).mean(127.5).scale(127.5)
    return steps.build()
