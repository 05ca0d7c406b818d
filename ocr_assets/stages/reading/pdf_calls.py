"""PDFium's functions for each word or object of a page, in the form that is quickest to call.

pypdfium2's own make a Python object of each pointer and give up the GIL, which takes several times
as long as such a call itself. These take and return pointers as plain addresses.
"""

import ctypes
from typing import Any

import pypdfium2.raw as raw

Address = int


def address(pointer: Any) -> Address:
    """Of a ctypes pointer or array."""
    return ctypes.cast(pointer, ctypes.c_void_p).value or 0


def _plain(kind: Any) -> Any:
    return ctypes.c_void_p if kind and issubclass(kind, ctypes._Pointer) else kind


class _Calls:
    def __getattr__(self, name: str) -> Any:
        function = getattr(raw, name)
        prototype = ctypes.PYFUNCTYPE(_plain(function.restype), *map(_plain, function.argtypes))
        setattr(self, name, prototype(address(function)))
        return getattr(self, name)


quick = _Calls()


class Results:
    """Room for the values that a call gives through its last parameters.

    Making it anew would take longer than the calls that fill it, which are never concurrent.
    """

    def __init__(self, kind: Any, count: int) -> None:
        self.values = (kind * count)()
        self.start = address(self.values)
        self.places = [self.start + index * ctypes.sizeof(kind) for index in range(count)]


FLOATS, DOUBLES = Results(ctypes.c_float, 4), Results(ctypes.c_double, 4)
POINT, MATRIX = Results(ctypes.c_float, 2), Results(ctypes.c_float, 6)
INTEGERS = Results(ctypes.c_uint, 4)
