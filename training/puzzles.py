"""Mines puzzles from bots' games, and adds them to those that the server offers: `python -m training.puzzles`."""

import hashlib
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import takewhile
from math import sqrt
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from take6.ai import precompile
from take6.analysis import DecisionPoint, LessonCode, OptionValue, evaluate_options, judge, recommended
from take6.analysis.puzzles import HARDEST, SHIPPED, Puzzle, load_puzzles, save_puzzles
from take6.analysis.stored import dump_decisions
from take6.bots import built_in
from take6.records import format_record
from take6.rules import Match, Rules, View
from take6.rules.moves import Kind
from training.playouts import playout_costs

LEAST_LEAD = 1.2
"""In bullheads: by how much the answer beats every other option, also after what each costs the rivals."""
LEAST_DRAFT_LEAD = 0.5
"""One pick is hardly ever worth more."""
_PLAYOUTS = 300
_DRAFT_PLAYOUTS = 2000
_WRONG_MOVES_TRIED = 4
_NARROW_LEAD = 2.0
_MOST_OPTIONS = 12
_MOST_DRAFT_OPTIONS = 6
"""Earlier picks hardly ever have a clear answer."""
_SCREENING_EFFORT = 0.06
_GAMES_A_ROUND = 16
SOURCES: dict[LessonCode, tuple[str, Kind]] = {
    **dict.fromkeys(("sixth_card", "wait", "too_low", "play_now", "take_now", "other_card"), ("", "play")),
    "dear_row": ("", "row"),
    "dear_order": ("speed", "first"),
    "cards_left": ("hand", "play"),
    "keep_it": ("hand", "keep"),
    "pile_it": ("hand", "keep"),
    "costly_pick": ("logic", "draft"),
}
"""The variant and the kind of question in which each lesson is looked for."""


def puzzles_of_a_game(wanted: LessonCode, seed: int) -> list[Puzzle]:
    """Of that lesson where a position allows it. Two at most, since one game's positions resemble each other."""
    (variant, kind), rng = SOURCES[wanted], Random(seed)
    variants = {variant, rng.choice(["tactical", "tactical", ""]) * (variant != "logic")} - {""}
    players = rng.choice([2, 2, 3, 4] if variant else [3, 4, 4, 4, 5, 6])
    deal = _played(Rules(variants=variants, deals=None, target=66), players, rng)
    if kind == "draft":
        draft = takewhile(lambda match: match.view().pool, deal)
        deal = (match for match in draft if len(match.view().pool) <= _MOST_DRAFT_OPTIONS)
    positions = [
        match
        for match in deal
        if (prompt := match.prompts[match.waiting[0]]).kind == kind and 1 < len(prompt.options) <= _MOST_OPTIONS
    ]
    found: list[Puzzle] = []
    for match in rng.sample(positions, min(len(positions), 24)):
        if len(found) < 2 and (puzzle := puzzle_at(match, wanted)):
            found.append(puzzle)
    return found


def puzzle_at(match: Match, wanted: LessonCode) -> Puzzle | None:
    """For the first seat that is asked, if one option is clearly its best."""
    view = match.view(match.waiting[0])
    least = LEAST_DRAFT_LEAD if view.pool else LEAST_LEAD
    if _lead(evaluate_options(view, seed=1, effort=_SCREENING_EFFORT)) < 0.8 * least:
        return None
    options = evaluate_options(view)
    best, *others = sorted(options, key=attrgetter("bullheads"))
    if (lead := _lead(options)) < least or recommended(options) != best:
        return None
    obvious, naive = (built_in(level).choose(view, Random(0)) for level in ("medium", "easy"))
    worse = [option.move for option in others]
    # The likeliest wrong moves first. The puzzle's lesson is the one that such a move would get in a review.
    wrong = [move for move in dict.fromkeys((obvious, naive, *worse)) if move in worse][:_WRONG_MOVES_TRIED]
    variant, chosen = SOURCES[wanted][0], None
    for decision in (judge(DecisionPoint(0, len(match.deals[0].moves), view, move)) for move in wrong):
        code = decision.lesson and decision.lesson.code
        if code in SOURCES and SOURCES[code][0] == variant and (code == wanted or not chosen):
            chosen = code, decision
        if code == wanted:
            break
    if not chosen or not _is_confirmed(view, best, others, least):
        return None
    lesson, decision = chosen
    record = format_record(match.play(decision.move)[0])
    difficulty = 1 + (obvious != best.move) + (lead < _NARROW_LEAD * least / LEAST_LEAD)
    puzzle_id = hashlib.sha256(record.encode()).hexdigest()[:10]
    # The cheapest row can be read off the table, so those puzzles are only for someone who asks for that lesson.
    plain = not variant and lesson != "dear_row"
    return Puzzle(puzzle_id, lesson, difficulty, plain, record, dump_decisions([decision]))


def _is_confirmed(view: View, best: OptionValue, others: list[OptionValue], least: float) -> bool:
    """By the solver, or by fresh playouts in which the nearest options lose half that lead by two standard errors."""
    if best.solved:
        return all(other.solved and other.solved.payoff < best.solved.payoff for other in others)
    moves = [option.move for option in (best, *others[:3])]
    playouts = _DRAFT_PLAYOUTS if view.pool else _PLAYOUTS
    costs = playout_costs(view, moves, playouts=playouts, seed=2)
    losses = costs[:, 1:] - costs[:, :1]
    return bool((losses.mean(axis=0) - 2 * losses.std(axis=0) / sqrt(playouts) > least / 2).all())


def _played(rules: Rules, players: int, rng: Random) -> Iterator[Match]:
    """One deal, before each of its moves."""
    match = Match.start(rules, [str(seat + 1) for seat in range(players)])
    match, _ = match.deal(match.shuffle(rng))
    bots = [built_in(rng.choice(["medium", "hard", "hard"])) for _ in range(players)]
    while match.waiting:
        yield match
        match, _ = match.play(bots[match.waiting[0]].choose(match.view(match.waiting[0]), rng))


def _lead(options: tuple[OptionValue, ...]) -> float:
    best, *others = sorted(options, key=attrgetter("bullheads"))
    return min(other.bullheads - best.bullheads - max(other.rivals - best.rivals, 0) for other in others)


def main(
    lessons: Annotated[list[str] | None, typer.Argument(help="Those to look for; all if none.")] = None,
    minutes: Annotated[float, typer.Option(min=0, max=10_000, help="How long to look.")] = 10,
    each: Annotated[int, typer.Option(min=1, max=10_000, help="The most for each lesson and difficulty.")] = 60,
    file: Annotated[Path, typer.Option(dir_okay=False, help="Where the puzzles are kept.")] = SHIPPED,
    workers: Annotated[int, typer.Option(min=1, max=256)] = 2,
) -> None:
    """Mines puzzles until the time is up or there are enough. Those in the file stay, so their links go on working."""
    sought = [lesson for lesson in SOURCES if not lessons or lesson in lessons]
    if unknown := set(lessons or ()) - set(sought):
        raise typer.BadParameter(f"there is no lesson {unknown.pop()!r}: they are {', '.join(SOURCES)}")
    puzzles, rng = load_puzzles(file) if file.exists() else {}, Random(secrets.randbits(64))
    counts = Counter((puzzle.lesson, puzzle.difficulty) for puzzle in puzzles.values())
    precompile.load_all()
    ends = time.monotonic() + 60 * minutes
    with ProcessPoolExecutor(workers) as pool:
        while True:
            totals = [sum(counts[lesson, level + 1] for level in range(HARDEST)) for lesson in sought]
            print("  ".join(f"{lesson} {total}" for lesson, total in zip(sought, totals, strict=True)), flush=True)
            missing = [max(HARDEST * each - total, 0) ** 2 for total in totals]
            if time.monotonic() > ends or not any(missing):
                return
            wanted = rng.choices(sought, missing, k=workers * _GAMES_A_ROUND)
            for found in pool.map(puzzles_of_a_game, wanted, [rng.getrandbits(64) for _ in wanted]):
                for puzzle in found:
                    if counts[puzzle.lesson, puzzle.difficulty] < each:
                        counts[puzzle.lesson, puzzle.difficulty] += 1
                        puzzles[puzzle.id] = puzzle
            save_puzzles(puzzles.values(), file)


if __name__ == "__main__":
    typer.run(main)
