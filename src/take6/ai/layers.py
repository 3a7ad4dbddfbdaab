"""A dense layer: NumPy where Python calls it, and explicit SIMD vectors in compiled code.

A plain loop, left to LLVM's vectoriser, is four times as slow. LLVM splits these vectors to fit any processor.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from take6.ai.workspace import WIDTH
from take6.sim.compiling import OPTIONS
from take6.sim.deal import Floats

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


def layer(inputs: Floats, weights: Floats, bias: Floats, outputs: Floats, count: int, floor: float) -> None:
    """Fills `count` rows of the outputs. A `floor` of 0 is a ReLU, and one of minus infinity is no activation."""
    outputs[:count] = np.maximum(inputs[:count] @ weights[: inputs.shape[1]] + bias, floor)


def dot(left: Floats, right: Floats) -> float:
    return float(left @ right)


@overload(layer, jit_options=OPTIONS, strict=False)
def _compiled_layer(*_: Any) -> Callable[..., None]:
    def in_pairs(inputs: Floats, weights: Floats, bias: Floats, outputs: Floats, count: int, floor: float) -> None:
        # Two rows share each load of the weights, and hide each other's latency.
        for row in range(0, count - 1, 2):
            _two_rows(inputs, weights, bias, outputs, row, np.float32(floor))
        if count % 2:
            _one_row(inputs, weights, bias, outputs, count - 1, np.float32(floor))

    return in_pairs


@overload(dot, jit_options={**OPTIONS, "fastmath": True}, strict=False)
def _compiled_dot(*_: Any) -> Callable[..., float]:
    def in_any_order(left: Floats, right: Floats) -> float:
        total = np.float32(0)
        for place in range(WIDTH):
            total += left[place] * right[place]
        return float(total)

    return in_any_order


def _rows_at_once(together: int) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        inputs, weights, bias, outputs = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args[:4], arguments[:4], strict=True)
        )
        first, floor = arguments[4:]
        features = builder.extract_value(inputs.shape, 1)
        rows = [builder.add(first, first.type(offset)) for offset in range(together)]
        multiply_add = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_VECTOR, [_VECTOR] * 3), f"llvm.fmuladd.v{WIDTH}f32"
        )

        def vector_at(array: Any, row: Any) -> Any:
            return builder.bitcast(builder.gep(array.data, [builder.mul(row, row.type(WIDTH))]), _VECTOR.as_pointer())

        def splat(number: Any) -> Any:
            vector = builder.insert_element(_VECTOR(None), number, ir.IntType(32)(0))
            return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), WIDTH)(None))

        start = builder.load(vector_at(bias, first.type(0)), align=4)
        sums = [cgutils.alloca_once_value(builder, start) for _ in rows]
        with cgutils.for_range(builder, features) as loop:
            weight = builder.load(vector_at(weights, loop.index), align=4)
            for row, total in zip(rows, sums, strict=True):
                feature = builder.load(builder.gep(inputs.data, [builder.add(builder.mul(row, features), loop.index)]))
                builder.store(builder.call(multiply_add, [splat(feature), weight, builder.load(total)]), total)
        for row, total in zip(rows, sums, strict=True):
            value, least = builder.load(total), splat(floor)
            clipped = builder.select(builder.fcmp_ordered(">", value, least), value, least)
            builder.store(clipped, vector_at(outputs, row), align=4)

    def typed(_: Any, inputs: Any, weights: Any, bias: Any, outputs: Any, row: Any, floor: Any) -> Any:
        return types.void(inputs, weights, bias, outputs, types.intp, types.float32), generate

    return intrinsic(typed)


_one_row, _two_rows = _rows_at_once(1), _rows_at_once(2)
