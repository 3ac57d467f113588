"""What Numba needs in order to compile the library's own feature functions."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.extending import intrinsic, overload_method, register_jitable

from xylotar.bots._network import features, trick_chances

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""One element of a NumPy array with named fields, which compiled code reads as attributes."""


def compiled(function: Function) -> Function:
    """`numba.njit`, keeping the function's type."""
    return cast(Function, numba.njit(error_model="numpy")(function))


def _count_bits(typing_context: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _as_floats(typing_context: Any, features: Any) -> Any:
    floats = types.UniTuple(types.float32, len(features))  # type: ignore[no-untyped-call]

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        items = [
            context.cast(builder, builder.extract_value(arguments[0], index), kind, types.float32)
            for index, kind in enumerate(features)
        ]
        return context.make_tuple(builder, floats, items)

    return floats(features), generate


count: Any = intrinsic(_count_bits)
"""How many cards a set has."""
as_floats: Any = intrinsic(_as_floats)
"""A tuple of mixed numbers as one that compiled code can loop over."""

overload_method(types.Integer, "bit_count")(lambda bits: lambda bits: count(bits))
for module in trick_chances, features:
    for _, shared in inspect.getmembers(module, inspect.isfunction):
        if shared.__module__ == module.__name__:
            register_jitable(error_model="numpy")(shared)
