"""Writing a tuple of features, whose types may differ, into an array."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from take6.ai.workspace import OPTION_FEATURES
from take6.sim.compiling import OPTIONS, kernel
from take6.sim.deal import Floats


@kernel
def clear(features: Floats, start: int) -> None:
    """Sets an option's features to 0, from that one on."""
    for place in range(start, OPTION_FEATURES):
        features[place] = 0


def write(features: Floats, start: int, values: tuple[float, ...]) -> int:
    """Gives the index after the last value."""
    features[start : start + len(values)] = values
    return start + len(values)


@overload(write, jit_options=OPTIONS, strict=False)
def _compiled_write(*_: Any) -> Callable[..., int]:
    def unrolled(features: Floats, start: int, values: tuple[float, ...]) -> int:
        _store(features, start, values)
        return start + len(values)

    return unrolled


def _typed_store(_: Any, features: Any, start: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        array, first = context.make_array(features)(context, builder, arguments[0]), arguments[1]
        for place, (value, kind) in enumerate(zip(cgutils.unpack_tuple(builder, arguments[2]), values, strict=True)):
            address = builder.gep(array.data, [builder.add(first, first.type(place))])
            builder.store(context.cast(builder, value, kind, features.dtype), address)

    return types.void(features, types.intp, values), generate


_store = intrinsic(_typed_store)
