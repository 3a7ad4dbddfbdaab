"""What a seat is asked, with previews of what each choice would do."""

from bisect import bisect
from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from take6 import rules
from take6.rules import Card, Cards, Landing, RowIndex, View, bullheads
from take6.rules.cards import without
from take6.rules.moves import Kind


class Spot(TypedDict):
    """A place where a card may land."""

    row: RowIndex
    place: int
    """Among the row's cards afterwards."""
    takes: int
    """In bullheads."""
    sixth: bool


class Step(TypedDict):
    card: Card
    spots: list[Spot]
    """With several, the player chooses."""
    fits: bool
    """If not, each spot takes its row."""


class Preview(TypedDict):
    """What a pick would do to the rows as they stand."""

    pick: int
    steps: list[Step]
    then: list[Step]
    """Where two cards are played together: each other card that would fare differently after this one."""


class Prompt(TypedDict):
    id: int
    kind: Kind | Literal["ready"]
    choices: tuple[int, ...]
    least: int
    most: int
    card: Card | None
    previews: list[Preview]


class Previewer:
    """Makes previews from the rows and the rules alone, so that all seats of one position can share the work."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._ends = None if rules.traits_of(view.rules).both_ends else sorted(row[-1] for row in view.rows)
        self._steps: dict[int, Step] = {}

    def previews(self, prompt: rules.Prompt) -> Iterator[Preview]:
        if prompt.card is not None:
            for landing in self._view.landings(prompt.card):
                yield Preview(pick=landing.row, steps=[_step(prompt.card, (landing,))], then=[])
        elif prompt.kind == "play":
            for card in prompt.choices:
                then = self._changed_by(card, prompt.choices) if prompt.most > 1 else []
                yield {"pick": card, "steps": [self._alone(card)], "then": then}
        elif prompt.kind == "first":
            for card in prompt.choices:
                yield Preview(pick=card, steps=[self._alone(card), *self._after(card, prompt.choices)], then=[])

    def _alone(self, card: Card) -> Step:
        """Where rows grow at one end only, all cards between the same two ends fare alike."""
        gap = card if self._ends is None else bisect(self._ends, card)
        step = self._steps.get(gap) or self._steps.setdefault(gap, _step(card, self._view.landings(card)))
        return {"card": card, "spots": step["spots"], "fits": step["fits"]}

    def _after(self, first: Card, cards: Cards) -> list[Step]:
        """Where the first card leaves a choice, each other one is shown after the cheapest."""
        rows = min(self._view.landings(first), key=lambda landing: bullheads(*landing.takes)).rows
        return [_step(second, self._view.landings(second, rows=rows)) for second in without(cards, (first,))]

    def _changed_by(self, first: Card, cards: Cards) -> list[Step]:
        return [step for step in self._after(first, cards) if _outcome(step) != _outcome(self._alone(step["card"]))]


def prompt_of(prompt_id: int, view: View, *, previews: bool) -> Prompt:
    return prompt_from(prompt_id, view.prompt, Previewer(view), previews=previews)


def prompt_from(prompt_id: int, prompt: rules.Prompt | None, previewer: Previewer, *, previews: bool) -> Prompt:
    """Between deals the engine has no prompt, and the page asks whether the player is ready."""
    if prompt is None:
        return Prompt(id=prompt_id, kind="ready", choices=(), least=0, most=0, card=None, previews=[])
    return Prompt(
        id=prompt_id,
        kind=prompt.kind,
        choices=prompt.choices,
        least=prompt.least,
        most=prompt.most,
        card=prompt.card,
        previews=list(previewer.previews(prompt)) if previews or prompt.kind == "row" else [],
    )


def _step(card: Card, landings: tuple[Landing, ...]) -> Step:
    spots = [
        Spot(row=each.row, place=each.rows[each.row].index(card), takes=bullheads(*each.takes), sixth=each.sixth)
        for each in landings
    ]
    return Step(card=card, spots=spots, fits=any(each.sixth or not each.takes for each in landings))


def _outcome(step: Step) -> list[tuple[RowIndex, int, bool]]:
    return [(spot["row"], spot["takes"], spot["sixth"]) for spot in step["spots"]]
