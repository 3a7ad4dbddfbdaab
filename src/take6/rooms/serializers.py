"""How the parts of a room's state that pydantic can't convert by itself go into a snapshot."""

from typing import Any

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from take6.records import format_record, move_from_json, move_to_json, parse_record


def _converted(read: Any, write: Any) -> GetPydanticSchema:
    serialization = core_schema.plain_serializer_function_ser_schema(write)
    schema = core_schema.no_info_after_validator_function(read, core_schema.any_schema(), serialization=serialization)
    return GetPydanticSchema(lambda *_: schema)


AS_RECORD = _converted(parse_record, format_record)
AS_RECORDED_MOVE = _converted(move_from_json, move_to_json)
AS_NONE = _converted(lambda _: None, lambda _: None)
AS_EMPTY = _converted(tuple, lambda _: ())
