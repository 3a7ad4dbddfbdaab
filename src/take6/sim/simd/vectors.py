"""Vectors that hold one number for each of 64 deals, for compiled code only.

LLVM maps them to the widest registers that the CPU has. Left to vectorise loops itself, it uses half of AVX-512.
Arithmetic wraps round, and a plain integer on the right of an operator stands for itself in every lane.
"""

import operator
import sys
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core.cgutils import alloca_once, for_range, get_or_insert_function, make_anonymous_struct
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 64
TABLE = 112
_INDEX = ir.IntType(64)

Lanes: TypeAlias = Any
"""A byte for each deal."""
Flags: TypeAlias = Any
"""True or false for each deal."""
Words: TypeAlias = Any
"""The same 512 bits as eight 64-bit numbers."""


class _Vector(types.Type):
    def __init__(self, bits: int, count: int) -> None:
        super().__init__(f"Vector({bits}, {count})")
        self.bits, self.count = bits, count


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, _vector_of(vector.bits, vector.count))


_LANES, _FLAGS, _WORDS = _Vector(8, LANES), _Vector(1, LANES), _Vector(64, LANES // 8)


def _vector_of(bits: int, count: int = LANES) -> Any:
    return ir.VectorType(ir.IntType(bits), count)


def _splat(builder: Any, value: Any, vector: Any) -> Any:
    if isinstance(value.type, ir.VectorType):
        return value
    resize = builder.trunc if value.type.width > vector.element.width else builder.zext
    first = builder.insert_element(vector(None), resize(value, vector.element), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _vector_of(32, vector.count)(None))


def _instruction(result: Callable[..., Any]) -> Callable[[Callable[..., Any]], Any]:
    """Makes a function of an LLVM builder and values callable from kernels. `result` gives its type from theirs."""

    def define(emit: Callable[..., Any]) -> Any:
        def typed(*given: Any) -> Any:
            given = tuple(map(types.unliteral, given))
            return result(*given)(*given), lambda context, builder, signature, values: emit(builder, *values)

        # Numba reads the number of arguments from the signature.
        by_count = (
            lambda _, a: typed(a),
            lambda _, a, b: typed(a, b),
            lambda _, a, b, c: typed(a, b, c),
            lambda _, a, b, c, d: typed(a, b, c, d),
        )
        return intrinsic(by_count[emit.__code__.co_argcount - 2])

    return define


def _define(operation: Any, emit: Callable[..., Any], result: _Vector | None = None) -> None:
    """Unlike `overload`, this leaves Numba no function to compile for each operator."""

    def typed(left: Any, right: Any) -> Any:
        return (result or left) if isinstance(left, _Vector) else None

    def lowered(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, values[0], _splat(builder, values[1], values[0].type))

    type_callable(operation)(lambda context: typed)
    lower_builtin(operation, _Vector, _Vector)(lowered)
    lower_builtin(operation, _Vector, types.Integer)(lowered)


def _comparing(sign: str) -> Callable[..., Any]:
    return lambda builder, left, right: builder.icmp_unsigned(sign, left, right)


def _preferring(sign: str) -> Callable[..., Any]:
    return lambda builder, left, right: builder.select(builder.icmp_unsigned(sign, left, right), left, right)


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(operator.eq, _comparing("=="), _FLAGS)
_define(operator.lt, _comparing("<"), _FLAGS)
_define(operator.gt, _comparing(">"), _FLAGS)
_define(operator.ge, _comparing(">="), _FLAGS)
minimum = _instruction(lambda left, right: left)(_preferring("<"))
maximum = _instruction(lambda left, right: left)(_preferring(">"))


@_instruction(lambda number: _LANES)
def splat(builder: Any, number: Any) -> Lanes:
    return _splat(builder, number, _vector_of(8))


@_instruction(lambda flags, chosen, otherwise: _LANES)
def where(builder: Any, flags: Flags, chosen: Lanes, otherwise: Lanes) -> Lanes:
    return builder.select(flags, _splat(builder, chosen, _vector_of(8)), _splat(builder, otherwise, _vector_of(8)))


@_instruction(lambda left, right: types.int64)
def dot(builder: Any, left: Lanes, right: Lanes) -> Any:
    """The lanes' products, added up."""
    wide = _vector_of(32)
    products = builder.mul(builder.zext(left, wide), builder.zext(right, wide))
    return builder.zext(_call(builder, "llvm.vector.reduce.add.v64i32", wide.element, products), ir.IntType(64))


@_instruction(lambda first, second, limit, least: types.Tuple((_LANES, types.boolean)))
def scale(builder: Any, first: Words, second: Words, limit: Any, least: Any) -> Any:
    """Multiplies 64 numbers of 16 bits by the limit. Gives the high halves, and if all low halves reach `least`."""
    halves, wide = _vector_of(16, LANES // 2), _vector_of(32, LANES // 2)
    times, highs, lows = _splat(builder, limit, halves), [], []
    for words in (first, second):
        numbers = builder.bitcast(words, halves)
        products = builder.mul(builder.zext(numbers, wide), builder.zext(times, wide))
        highs.append(builder.bitcast(builder.trunc(builder.lshr(products, wide(16)), halves), _vector_of(8)))
        lows.append(builder.mul(numbers, times))
    lanes = _picked(builder, highs[0], highs[1], range(sys.byteorder == "big", 2 * LANES, 2))
    enough = builder.icmp_unsigned(">=", _preferring("<")(builder, *lows), _splat(builder, least, halves))
    return make_anonymous_struct(
        builder, (lanes, _call(builder, "llvm.vector.reduce.and.v32i1", ir.IntType(1), enough))
    )


def _picked(builder: Any, first: Any, second: Any, places: range) -> Any:
    return builder.shuffle_vector(first, second, _vector_of(32, len(places))(list(places)))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    signature = ir.FunctionType(result, [value.type for value in values])
    return builder.call(get_or_insert_function(builder.module, signature, name), values)


def _address(context: Any, builder: Any, signature: Any, values: Any, vector: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [values[1]])


def _loading(vector: _Vector) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values, context.get_value_type(vector)), align=1)

    return intrinsic(lambda _, array, slot: (vector(array, types.intp), emit))


def _storing(context: Any, builder: Any, signature: Any, values: Any) -> None:
    builder.store(values[2], _address(context, builder, signature, values, values[2].type), align=1)


def _looking_up(context: Any, builder: Any, signature: Any, values: Any) -> Lanes:
    """LLVM has no portable way to say this, so it goes by what the CPU can do."""
    table, features = _address(context, builder, signature, values, _vector_of(8)), context.codegen().magic_tuple()[2]
    way = (
        _look_up_avx512
        if "+avx512vbmi" in features.split(",")
        else _look_up_avx2
        if "+avx2" in features
        else _look_up_scalar
    )
    return way(builder, table, values[2])


def _look_up_avx512(builder: Any, table: Any, places: Lanes) -> Lanes:
    low, high = (builder.load(builder.gep(table, [_INDEX(half)]), align=1) for half in (0, 1))
    return _call(builder, "llvm.x86.avx512.vpermi2var.qi.512", places.type, low, places, high)


def _look_up_avx2(builder: Any, table: Any, places: Lanes) -> Lanes:
    half, table, found = _vector_of(8, 32), builder.bitcast(table, _vector_of(8, 16).as_pointer()), []
    for start in (0, 32):
        some, bytes_found = _picked(builder, places, places, range(start, start + 32)), half(None)
        for part in range(TABLE // 16):
            sixteen = builder.load(builder.gep(table, [_INDEX(part)]), align=1)
            # A place outside these sixteen gets its top bit set, for which the instruction gives 0.
            within = _call(builder, "llvm.uadd.sat.v32i8", half, builder.xor(some, half(16 * part)), half(112))
            twice = _picked(builder, sixteen, sixteen, range(32))
            bytes_found = builder.or_(bytes_found, _call(builder, "llvm.x86.avx2.pshuf.b", half, twice, within))
        found.append(bytes_found)
    return _picked(builder, found[0], found[1], range(LANES))


def _look_up_scalar(builder: Any, table: Any, places: Lanes) -> Lanes:
    table, buffer = builder.bitcast(table, places.type.element.as_pointer()), alloca_once(builder, places.type)
    builder.store(places, buffer)
    with for_range(builder, _INDEX(LANES)) as loop:
        lane = builder.gep(builder.bitcast(buffer, table.type), [loop.index])
        builder.store(builder.load(builder.gep(table, [builder.zext(builder.load(lane), _INDEX)])), lane)
    return builder.load(buffer)


# A slot is 64 bytes of a contiguous array, and its index is not checked.
load: Callable[[Any, int], Lanes] = _loading(_LANES)
load_words: Callable[[Any, int], Words] = _loading(_WORDS)
store: Callable[[Any, int, Lanes | Words], None] = intrinsic(
    lambda _, array, slot, vector: (types.void(array, types.intp, vector), _storing)
)
look_up: Callable[[Any, int, Lanes], Lanes] = intrinsic(
    lambda _, array, slot, places: (_LANES(array, types.intp, places), _looking_up)
)
"""A gather: the byte at each lane's index, which is under `TABLE`, in a table that starts at a slot."""
