from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest

from take6 import ArenaError, RulesError, load_record, run_arena, run_league
from take6.arena.league.entries import entries_of
from take6.arena.league.schedule import seatings, tables_in_a_round
from take6.arena.league.scores import Scores
from take6.arena.tally import Tally
from tests.arena.bots import First, named
from tests.arena.folders import AT_ONCE, write


def league(bots, **options):
    return run_league(bots, **{"deals": 8, "workers": 1, "move_seconds": None, **options})


@pytest.mark.parametrize(("bots", "players"), [(30, 4), (8, 4), (5, 4), (11, 10), (7, 2), (3, 4), (2, 5)])
def test_every_round_has_every_bot_and_all_meet_about_equally_often(bots, players):
    tables, met = seatings(range(bots), players, Random(0)), Counter()
    for _ in range(120):
        seen = set()
        for table in islice(tables, tables_in_a_round(bots, players)):
            assert (len(table), len(set(table))) == (players, min(bots, players))
            met.update((bot, other) for bot in set(table) - seen for other in table if other != bot)
            seen.update(table)
        assert len(seen) == bots
    counts = [met[pair] for pair in permutations(range(bots), 2)]
    assert max(counts) - min(counts) <= 6


def test_every_bot_plays_every_hand_of_every_round(tmp_path):
    names = [f"random@{number}" for number in range(6)]
    result = league(names, deals=7, players=3, records=tmp_path)
    matches = list(map(load_record, tmp_path.iterdir()))
    held = {
        name: {m.deals[0].position.hands[m.players.index(name)] for m in matches if name in m.players} for name in names
    }
    assert [len(hands) for hands in held.values()] == [9] * 6
    assert len(set.union(*held.values())) == result.deals == 9
    for bot in result.bots:
        assert bot.bullheads == pytest.approx(
            sum(m.totals[m.players.index(bot.name)] for m in matches if bot.name in m.players) / 9
        )


def test_the_better_bot_is_ranked_first_and_equals_are_not_said_to_be_apart():
    result = league(["random", "medium", "random"], deals=150, players=3)
    assert [(bot.name, bot.rank, bot.best_rank, bot.worst_rank) for bot in result.bots] == [
        ("medium", 1, 1, 1),
        ("random", 2, 2, 3),
        ("random", 3, 2, 3),
    ]


def test_equal_bots_are_said_to_be_apart_in_at_most_one_league_of_twenty():
    rng, wrong = Random(0), 0
    for _ in range(400):
        scores = Scores(range(6))
        for _ in range(12):
            cards = rng.randrange(30)
            owns = [cards + round(rng.gammavariate(9, 5)) for _ in range(6)]
            scores.add_round({bot: Tally(1, own, own_squared=own**2) for bot, own in enumerate(owns)})
        wrong += set(scores.rank_ranges(range(6)).values()) != {(1, 6)}
    assert 0 < wrong <= 20


@pytest.mark.parametrize("variants", [[], ["tournament"], ["hand"]], ids=str)
def test_a_league_of_one_table_counts_as_the_arena_does(variants):
    (bot,) = league([First], players=2, variants=variants, deals=6).bots
    assert (bot.deals, bot.faults, bot.rank) == (6, 0, 1)
    arena = run_arena([First, First], variants=variants, deals=6).bots[0]
    assert (bot.bullheads, bot.ci95, bot.wins) == (arena.bullheads, arena.ci95, arena.wins)


def test_the_workers_change_nothing_even_when_bots_are_withdrawn():
    bots = [named("Raising"), named("Guessing"), "easy", named("Silent"), "random", named("Counting")]
    alone = league(bots, deals=24)
    assert league(bots, deals=24, workers=2, move_seconds=600) == alone != league(bots, deals=24, seed=1)
    assert [(bot.status, bot.deals) for bot in alone.bots[:4]] == [("ranked", 24)] * 4
    assert [(bot.name, bot.status, bot.bullheads) for bot in alone.bots[4:]] == [
        (named("Raising"), "withdrawn", None),
        (named("Silent"), "withdrawn", None),
    ]


def test_a_rare_fault_is_only_counted_and_a_bot_that_breaks_late_leaves_the_others_their_rounds():
    class Breaking(First):
        matches = 0

        def __init__(self):
            Breaking.matches += 1

        def choose(self, view, rng):
            assert self.matches < 30
            assert (self.matches, view.turn, view.prompt.kind) != (5, 0, "play")
            return super().choose(view, rng)

    seen = []
    result = league([Breaking, "random", "easy"], deals=45, players=3, progress=seen.append)
    assert (1, "ranked") in [(bot.faults, bot.status) for so_far in seen for bot in so_far.bots]
    assert [so_far.deals for so_far in seen] == sorted(so_far.deals for so_far in seen)
    assert [(bot.status, bot.deals) for bot in result.bots] == [("ranked", 45), ("ranked", 45), ("withdrawn", 30)]


def test_a_folder_gives_its_bots_without_running_any_file(tmp_path):
    choose = "    def choose(self, view, rng): ...\n"
    files = {
        "ann.py": f"\ufeffclass _Base:\r\n{choose}class Low(_Base): ...\nclass High(Low): ...\nclass Helper: ...",
        "al.py": "import tools\nclass Al:\n    def chose(self, view, rng): ...",
        "tools.py": "raise SystemExit",
        "gus.py": "Bot = tools.make",
        "bo/BOT.PY": f"class Draft:\n{choose}{AT_ONCE}",
        "bo/policy.py": f"class Policy:\n{choose}",
        "cy/command.txt": "\ufeffnode bot.js\r\n",
        "di/notes.txt": "",
        "ed.py": "class Bot(:",
        "fay.py": "class Mine(take6_v0.PolicyBot): ...",
        "shared/__init__.py": "",
        "__MACOSX/ann.py": AT_ONCE,
        ".git/config": "",
        "ivy.js": "",
        "weights.npz": "",
    }
    write(tmp_path, files)
    found = {entry.name.removeprefix(f"{tmp_path}/"): entry for entry in entries_of(str(tmp_path), 1)}
    assert list(found) == [
        "al.py",
        "ann.py:Low",
        "ann.py:High",
        "ed.py",
        "fay.py:Mine",
        "gus.py:Bot",
        "ivy.js",
        "bo/BOT.PY:Bot",
        "cy",
        "di",
    ]
    assert (found["cy"].source.words, found["cy"].source.folder) == (["node", "bot.js"], str(tmp_path / "cy"))
    assert "SyntaxError" in found["ed.py"].error
    assert all("holds no bot" in found[name].error for name in ("al.py", "di"))


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        ([], {}, "1 to 1,000 bots, not 0"),
        (["random"] * 1001, {}, "not 1,001"),
        (["random"], {"players": 11}, "from 2 to 10"),
        (["random"], {"players": 8, "variants": ["speed"]}, "2 to 7 players"),
        (["random"], {"move_seconds": -1}, "seconds for a move"),
        ("random", {}, "list of names"),
    ],
    ids=range(6),
)
def test_what_is_out_of_range_is_refused(bots, options, message):
    with pytest.raises((ArenaError, RulesError), match=message):
        league(bots, **options)
