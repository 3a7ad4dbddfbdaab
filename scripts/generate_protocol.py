"""Writes the page's message types and constants from the server's. Run it after changing either."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from take6.analysis import MISTAKE
from take6.rooms import codes, names, settings, state
from take6.rules import VARIANTS, Rules, bullheads
from take6.rules.cards import DECK, FULL_ROW
from take6.server.protocol import messages, study
from take6.server.study.tutorial import EXERCISES

WEB = Path(__file__).parents[1] / "web"
TARGET = WEB / "src/protocol/generated.ts"


class Protocol(BaseModel):
    first: messages.FirstMessage
    later: messages.LaterMessage
    server: messages.ServerMessage
    addresses: messages.Addresses
    replay: study.Replay
    review: study.ReviewLine
    advice: study.Advice
    exercise: study.ExerciseState
    error: study.StudyErrorBody


class WithoutFieldTitles(GenerateJsonSchema):
    """A field's title would become a type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def constants() -> dict[str, object]:
    return {
        "BULLHEADS": [0, *map(bullheads, DECK)],
        "FULL_ROW": FULL_ROW,
        "MOST_PLAYERS": {variant: Rules(variants=[variant]).player_counts[-1] for variant in VARIANTS},
        "MOST_SEATS": state.MOST_SEATS,
        "MOST_DEALS": settings.MOST_DEALS,
        "HIGHEST_TARGET": settings.HIGHEST_TARGET,
        "CODE_LENGTH": codes.CODE_LENGTH,
        "LONGEST_NAME": names.LONGEST_NAME,
        "LESSONS": len(EXERCISES),
        "LARGEST_UPLOAD": study.LARGEST_UPLOAD,
        "MISTAKE": MISTAKE,
        "EMOJI": get_args(messages.Emoji),
    }


def generate() -> str:
    schema = Protocol.model_json_schema(mode="serialization", schema_generator=WithoutFieldTitles)
    banner = "// Written by scripts/generate_protocol.py from the server's models. Don't edit."
    options = ["--no-additionalProperties", "--ignoreMinAndMaxItems", "--bannerComment", banner]
    types = _tool("json2ts", *options, text=json.dumps(schema))
    values = [
        f"export const {name} = {json.dumps(value, ensure_ascii=False)} as const;"
        for name, value in constants().items()
    ]
    return _tool("prettier", "--stdin-filepath", str(TARGET), text="\n".join([types, *values]))


def _tool(*command: str, text: str) -> str:
    deno = shutil.which("deno", path=Path(sys.executable).parent) or "deno"
    environment = {**os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    package = {"json2ts": "json-schema-to-typescript/json2ts"}.get(command[0], command[0])
    arguments = [deno, "run", "--allow-all", f"npm:{package}", *command[1:]]
    return subprocess.check_output(arguments, input=text, cwd=WEB, env=environment, encoding="utf-8")


if __name__ == "__main__":
    TARGET.write_text(generate(), encoding="utf-8", newline="\n")
