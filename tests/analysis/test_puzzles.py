import json
from collections import Counter
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import get_args

from take6.analysis import LessonCode, decision_points, evaluate_options
from take6.analysis.puzzles import load_puzzles, save_puzzles, shipped_puzzles
from take6.analysis.stored import load_decisions
from take6.bots import built_in
from take6.records import parse_record
from training.puzzles import puzzles_of_a_game


def view_and_decision(puzzle):
    (decision,) = load_decisions(puzzle.decision)
    *_, point = decision_points(parse_record(puzzle.record.encode()), seat=decision.move.seat)
    assert (point.place, point.move) == (decision.index, decision.move)
    return point.view, decision


def test_every_lesson_has_puzzles_of_more_than_one_difficulty():
    kinds = Counter((puzzle.lesson, puzzle.difficulty) for puzzle in shipped_puzzles().values())
    for lesson in set(get_args(LessonCode)) - {"unclear"}:
        assert sum(kinds[lesson, difficulty] > 0 for difficulty in (1, 2, 3)) > 1, lesson


def test_shipped_answers_are_still_the_best_and_often_not_the_obvious_move():
    confirmed = surprising = 0
    for puzzle in Random(0).sample(list(shipped_puzzles().values()), 100):
        view, decision = view_and_decision(puzzle)
        assert decision.lesson.code == puzzle.lesson
        confirmed += (
            min(evaluate_options(view, seed=9, effort=0.2), key=attrgetter("bullheads")).move == decision.best.move
        )
        surprising += built_in("medium").choose(view, Random(0)) != decision.best.move
    assert confirmed >= 95
    assert surprising >= 25


def test_mining_finds_puzzles_that_can_be_saved_and_loaded(tmp_path):
    found = [puzzle for seed in range(6) for puzzle in puzzles_of_a_game("play_now", seed)]
    assert all(view_and_decision(puzzle)[1].mistake for puzzle in found)
    save_puzzles(found, tmp_path / "puzzles.gz")
    assert list(load_puzzles(tmp_path / "puzzles.gz").values()) == found != []


def test_each_page_of_the_guide_begins_with_a_puzzle_of_its_lesson():
    first = json.loads((Path(__file__).parents[2] / "web/src/practice/first_puzzles.json").read_text())
    assert {lesson: shipped_puzzles()[puzzle].lesson for lesson, puzzle in first.items()} == {
        puzzle.lesson: puzzle.lesson for puzzle in shipped_puzzles().values()
    }
