"""What the host chooses."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from take6.rules import Rules, traits_of

MOST_DEALS = 20
HIGHEST_TARGET = 500
MOST_NO_HURRY_HOURS = 168
FULL_DECK_FROM = 8
"""With fewer players than this, the recommended game is tactical."""
Dealing: TypeAlias = Literal["recommended", "base", "tactical", "logic", "tournament"]
Placing: TypeAlias = Literal["base", "expert"]
Turns: TypeAlias = Literal["base", "open", "speed", "hand"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Settings(Frozen):
    model_config = ConfigDict(strict=True, extra="forbid")

    dealing: Dealing = "recommended"
    placing: Placing = "base"
    turns: Turns = "base"
    deals: Annotated[int, Field(ge=1, le=MOST_DEALS)] | None = 1
    target: Annotated[int, Field(ge=1, le=HIGHEST_TARGET)] | None = None
    starter: int | None = None
    """The member who takes the first seat."""
    speed: Literal["relaxed", "normal", "fast"] = "normal"
    timer: Annotated[int, Field(ge=5, le=300)] | None = None
    """Seconds for each decision."""
    no_hurry_hours: Annotated[int, Field(ge=1, le=MOST_NO_HURRY_HOURS)] | None = None
    """For a slow game: how long the room waits for someone before the others may act for them. It excludes a timer."""
    tracker: bool = True
    preview: bool = True
    coach: bool = False
    """Hints for everyone. Someone alone with bots always has them."""
    locked: bool = False

    def rules(self, players: int) -> Rules:
        recommended = "tactical" if players < FULL_DECK_FROM else "base"
        dealing = recommended if self.dealing == "recommended" else self.dealing
        variants = [name for name in (dealing, self.placing, self.turns) if name != "base"]
        if traits_of(usual_length := Rules(variants=variants)).passes_hands:
            return usual_length
        return Rules(variants=variants, deals=self.deals, target=self.target)
