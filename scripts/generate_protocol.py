"""Writes the page's message types and constants from the server's. Run it after changing either."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from take6.analysis import MISTAKE
from take6.analysis.accuracy import LEVEL_ACCURACY
from take6.rooms import codes, settings, state
from take6.rules import Rules, bullheads, traits_of
from take6.rules.cards import DECK, FULL_ROW, ROW_COUNT
from take6.rules.variants import DEALINGS, PLACINGS, TURNS
from take6.server.protocol import messages, players, progress, study
from take6.server.study.tutorial import EXERCISES

WEB = Path(__file__).parents[1] / "web"
TARGET = WEB / "src/protocol/generated.ts"


class Protocol(BaseModel):
    first: messages.FirstMessage
    later: messages.LaterMessage
    server: messages.ServerMessage
    addresses: messages.Addresses
    me: players.Me
    my_room: players.MyRoom
    my_matches: players.MyMatches
    link_code: players.LinkCode
    recovery_code: players.RecoveryCode
    sign_in_preview: players.SignInPreview
    summary: progress.Summary
    progress: progress.Progress
    puzzle: progress.Puzzle
    repetition: progress.Repetition
    daily: progress.Daily
    replay: study.Replay
    review: study.ReviewLine
    advice: study.Advice
    examples: study.Examples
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
        "ROW_COUNT": ROW_COUNT,
        "BASE_GAME": _traits(Rules()),
        "VARIANTS": {
            part.name: {"part": column, "includes": _included_in(part), **_traits(Rules(variants=[part.name]))}
            for column, parts in {"dealing": DEALINGS, "placing": PLACINGS, "turns": TURNS}.items()
            for part in parts
            if part.name
        },
        "MOST_SEATS": state.MOST_SEATS,
        "MOST_DEALS": settings.MOST_DEALS,
        "HIGHEST_TARGET": settings.HIGHEST_TARGET,
        "SHORTEST_CODE": codes.SHORTEST_CODE,
        "LONGEST_CODE": codes.LONGEST_CODE,
        "MOST_IMPORTED": players.MOST_IMPORTED,
        "LESSONS": len(EXERCISES),
        "LARGEST_UPLOAD": study.LARGEST_UPLOAD,
        "MISTAKE": MISTAKE,
        "LEVEL_ACCURACY": LEVEL_ACCURACY,
        "MOST_DUE_COUNTED": progress.MOST_DUE_COUNTED,
        "EMOJI": get_args(messages.Emoji),
    }


def _traits(rules: Rules) -> dict[str, object]:
    return {"most_players": rules.player_counts[-1], **asdict(traits_of(rules))}


def _included_in(part: object) -> list[str]:
    """A variant includes those that it subclasses."""
    return [name for base in type(part).__mro__[1:] if (name := getattr(base, "name", None))]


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
