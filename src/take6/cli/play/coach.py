"""Help, hints and risks, from what the player may know."""

from collections.abc import Iterator
from operator import attrgetter
from random import Random

from take6.analysis import Advice, advise
from take6.bots import built_in
from take6.cli.text.lessons import chance_in_words, lesson_in_words
from take6.cli.text.moves import label
from take6.cli.text.style import cards, counted, padded, series, width, wrapped
from take6.rules import Card, Landing, Rules, View, bullheads

COMMANDS = "Type hint, risk, out, table, help or quit at any time."
_OPTIONS_SHOWN = 17
"""A full hand, and a pass."""
_BASICS = """\
Take as few bullheads (*) as you can. Each turn, everyone plays a card. From the
lowest up, each card joins the row that ends nearest below it. A sixth card
takes its row, and a card that fits no row takes the row that its player picks."""
_VARIANTS = {
    "tactical": "the deck is cut down, so that every card is in play",
    "logic": "hands are drafted from a face-up deck, and stay in view",
    "tournament": "hands are drafted once, and everyone plays each of them",
    "expert": "a card joins the nearest end of a row, left or right",
    "open": "cards are played face up, one player after another",
    "speed": "everyone plays two cards a turn, and says which goes first",
    "hand": "in your turn, play one card or two. You may keep cards that you take.\n"
    "An empty hand or a pile of over 20 cards ends the deal; hands then count double",
}
_HELP = """\
  44       play, draft or keep that card; several as 44 45; a row as 1 to 4
  pass     play no second card (also: none, all, for what to keep)
  h, hint  the strongest bot's move in your place
  r, risk  each option's chance of taking a row, and the bullheads to expect
  o, out   the cards that are still out
  t, table show the table again
  q, quit  stop, and keep the match so far (so does Ctrl-C)"""


def rules_in_short(rules: Rules) -> Iterator[str]:
    yield _BASICS
    yield from (f"{name.title()}: {_VARIANTS[name]}." for name in rules.variants)


def help_text(rules: Rules) -> Iterator[str]:
    yield from rules_in_short(rules)
    yield _HELP


def still_out(view: View) -> Iterator[str]:
    if view.unseen:
        yield from wrapped(["Still out:", *map(str, view.unseen)], "")
    else:
        yield "No card is hidden."


def hint(view: View, effort: float, *, compiled: bool) -> Iterator[str]:
    move = built_in("master", effort=effort, wait=False).choose(view, Random(0))
    yield f"Hint: {label(move)}"
    if compiled:
        yield from _reason(view, advise(view, effort=effort, move=move))


def _reason(view: View, advice: Advice) -> Iterator[str]:
    if advice.tempting and advice.lesson:
        yield from wrapped(lesson_in_words(view.rules, advice.lesson, advice.tempting, advice.best).split(" "), "")


def risks(view: View, effort: float, *, compiled: bool) -> Iterator[str]:
    if not compiled:
        yield "The chances need the compiler, which is still at work: ask again in a minute."
        yield from _landings(view)
        return
    advice = advise(view, effort=effort)
    options = advice.options
    best = sorted(options, key=attrgetter("bullheads"))[:_OPTIONS_SHOWN]
    columns = max(width(label(option.move)) for option in best)
    yield f"  {'':{columns}}  chance in this turn of   bullheads to expect"
    yield f"  {'':{columns}}  sixth card     no row    this turn   in deal"
    for option in (option for option in options if option in best):
        yield (
            f"  {padded(label(option.move), columns)}  {chance_in_words(option.sixth, option):>10}"
            f"  {chance_in_words(option.too_low, option):>9}"
            f"  {option.this_turn:11.1f}  {option.bullheads:8.1f}{'  fewest' if option is best[0] else ''}"
        )
    if len(options) > len(best):
        yield f"  These are the best {len(best)} of {len(options)} options."
    yield from _reason(view, advice)


def _landings(view: View) -> Iterator[str]:
    if view.prompt and view.prompt.kind in ("play", "first"):
        yield "If the rows stay as they are:"
        yield from (f"  {padded(cards(card), 3)} {_landing(view, card)}" for card in view.prompt.choices)


def _landing(view: View, card: Card) -> str:
    landings = view.landings(card)
    if all(landing.takes and not landing.sixth for landing in landings):
        cheapest = min(bullheads(*landing.takes) for landing in landings)
        return f"fits no row, and takes {counted(cheapest, 'bullhead')} or more"
    return series(map(_joining, landings), "or")


def _joining(landing: Landing) -> str:
    if landing.sixth:
        return f"takes row {landing.row + 1} and its {counted(bullheads(*landing.takes), 'bullhead')}"
    return f"joins row {landing.row + 1}, which then holds {len(landing.rows[landing.row])} cards"
