"""From a file's bytes to the JSON object of a record in a format that this release reads."""

import codecs
import json
from collections import Counter

from take6.records.errors import RecordError
from take6.records.values import LONGEST_NUMBER, HugeNumber, an_integer, an_object, quoted, required

FORMAT = 1
SIZE_LIMIT = 2 * 1024 * 1024


def read_document(source: str | bytes) -> dict[str, object]:
    check_size(source)
    text = source if isinstance(source, str) else _decode(source)
    value, flaws = _parse(text.lstrip("\ufeff"))
    document = an_object(value, "A record")
    # The format comes first: what is a flaw here may be right in a later one.
    _check_format(an_integer(required(document, "format"), "'format'"))
    if flaws:
        raise RecordError("not_json", flaws[0])
    return document


def check_size(source: str | bytes) -> None:
    data = source[: SIZE_LIMIT + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) > SIZE_LIMIT:
        message = f"The record is too large: the limit is {SIZE_LIMIT >> 20} MiB ({SIZE_LIMIT:,} bytes)"
        raise RecordError("too_large", message, limit=SIZE_LIMIT)


def _decode(data: bytes) -> str:
    encoding = "UTF-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "UTF-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        problem = f"byte {error.start + 1:,} is not {encoding}"
    else:
        if "\0" not in text:
            return text
        problem = "it holds zero bytes"
    raise RecordError("encoding", f"A record is text in UTF-8, or in UTF-16 with a byte-order mark, but {problem}")


def _parse(text: str) -> tuple[object, list[str]]:
    """The value, and the flaws that Python's parser would let through."""
    if not text.strip():
        raise RecordError("empty", "The record is empty")
    flaws: list[str] = []

    def fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found = dict(pairs)
        if len(found) < len(pairs) and not flaws:
            [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
            flaws.append(f"The field {quoted(name)} is given more than once in the same object")
        return found

    def constant(name: str) -> float:
        flaws.append(f"The record is not valid JSON: {name} is no JSON number")
        return float(name)

    try:
        return json.loads(text, object_pairs_hook=fields, parse_constant=constant, parse_int=_integer), flaws
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip().splitlines()
        problem = f"{error.msg.removesuffix(' at')} at {quoted(rest[0])}" if rest else "It ends too soon"
        message = f"The record is not valid JSON (line {error.lineno}, column {error.colno}): {problem}"
        raise RecordError("not_json", message, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise RecordError("too_deep", "The record's lists and objects are nested too deeply") from None


def _integer(digits: str) -> int | HugeNumber:
    return int(digits) if len(digits.lstrip("-")) <= LONGEST_NUMBER else HugeNumber()


def _check_format(number: int) -> None:
    if number > FORMAT:
        message = f"The record is in format {number}, and this release reads format {FORMAT}: upgrade take6"
        raise RecordError("newer_format", message, format=number)
    if number != FORMAT:
        raise RecordError("unknown_format", f"There is no format {number}: 'format' must be {FORMAT}", format=number)
