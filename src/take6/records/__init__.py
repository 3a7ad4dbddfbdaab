"""Records: a match as JSON. Built on the standard library alone."""

from take6.records.errors import RecordError
from take6.records.files import load_record, save_record
from take6.records.moves import move_from_json, move_to_json
from take6.records.reading import parse_record
from take6.records.writing import format_record

__all__ = [
    "RecordError",
    "format_record",
    "load_record",
    "move_from_json",
    "move_to_json",
    "parse_record",
    "save_record",
]
