"""Look into an OpenVINO graph, and compile it for this CPU."""

import numpy as np
import openvino as ov
from numpy.typing import NDArray

# A detector has some twenty input shapes, and the kernels of all of them must stay cached.
_KERNELS_KEPT = 20_000


def nodes(model: ov.Model, kind: str) -> list[ov.Node]:
    return [node for node in model.get_ordered_ops() if node.get_type_name() == kind]


def weights_of(node: ov.Node) -> NDArray[np.float32]:
    source = node.input_value(1).get_node()
    if source.get_type_name() == "Convert":  # They are stored as float16.
        source = source.input_value(0).get_node()
    return np.array(source.get_data(), np.float32)


def _options(core: ov.Core) -> dict[str, object]:
    """One thread, as pages are spread over processes; bf16 only where it is native."""
    has_bf16 = "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return {
        "INFERENCE_NUM_THREADS": 1,
        "NUM_STREAMS": 1,
        "ENABLE_CPU_PINNING": False,
        "INFERENCE_PRECISION_HINT": "bf16" if has_bf16 else "f32",
        "CPU_RUNTIME_CACHE_CAPACITY": _KERNELS_KEPT,
    }


def _compile(model: ov.Model) -> ov.CompiledModel:
    core = ov.Core()
    return core.compile_model(model, "CPU", _options(core))


def compiled(model: ov.Model) -> ov.InferRequest:
    return _compile(model).create_infer_request()


def exported(model: ov.Model) -> bytes:
    return bytes(_compile(model).export_model().getvalue())


def imported(network: bytes) -> ov.InferRequest:
    core = ov.Core()
    return core.import_model(network, "CPU", _options(core)).create_infer_request()
