import pytest

from take6.rules import VARIANTS, Match, Rules, RulesError
from tests.rules.helpers import refused, rules_name, start


def test_there_are_seven_variants_in_32_rule_sets():
    assert VARIANTS == ("tactical", "logic", "tournament", "expert", "open", "speed", "hand")
    assert len(set(Rules.every())) == len(Rules.every()) == 32


def test_variants_may_be_named_in_any_order_and_case():
    assert Rules(variants=["Speed", " EXPERT ", "tactical", "speed"]).variants == ("tactical", "expert", "speed")


def test_one_variant_may_be_named_without_a_list():
    assert Rules(variants="open") == Rules(variants=["open"])


@pytest.mark.parametrize(
    "names", [["logic", "tactical"], ["tournament", "tactical"], ["tournament", "logic", "tactical"]]
)
def test_naming_an_included_variant_changes_nothing(names):
    assert Rules(variants=names) == Rules(variants=names[:1])


@pytest.mark.parametrize("names", [["open", "speed"], ["open", "hand"], ["speed", "hand"], ["open", "speed", "hand"]])
def test_ways_of_running_a_turn_do_not_combine(names):
    message = f"The variants {' and '.join(names)} can't be combined: choose one of them"
    with refused(RulesError, "variants_clash", message):
        Rules(variants=names)


def test_an_unknown_variant_is_refused_with_the_known_ones():
    message = "There is no variant 'junior': the variants are tactical, logic, tournament, expert, open, speed, hand"
    with refused(RulesError, "unknown_variant", message):
        Rules(variants=["junior"])


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_the_narrowest_variant_sets_how_many_may_play(rules):
    most = min({"tournament": 5, "speed": 7, "hand": 7}.get(name, 10) for name in ("base", *rules.variants))
    assert rules.player_counts == range(2, most + 1)


@pytest.mark.parametrize(
    ("variants", "players", "message"),
    [
        ([], 1, "The game is for 2 to 10 players, not 1"),
        (["open"], 11, "The game is for 2 to 10 players, not 11"),
        (["speed"], 8, "The speed variant is for 2 to 7 players, not 8"),
        (["logic", "hand"], 8, "The hand variant is for 2 to 7 players, not 8"),
        (["tournament", "speed"], 6, "The tournament variant is for 2 to 5 players, not 6"),
    ],
)
def test_too_few_or_too_many_players_are_refused(variants, players, message):
    with refused(RulesError, "player_count", message):
        Match.start(Rules(variants=variants), ["Ann"] * players)


@pytest.mark.parametrize("value", [0, -1, 100_001, 2.0, "3", True])
@pytest.mark.parametrize(("name", "most"), [("deals", "10,000"), ("target", "100,000")])
def test_a_match_length_is_a_whole_number_within_limits(name, most, value):
    with refused(RulesError, "match_length", f"'{name}' must be a whole number from 1 to {most}, not {value!r}"):
        Rules(**{name: value})


def test_the_longest_match_is_accepted():
    assert start(deals=10_000, target=100_000).rules.deal_limit(2) == 10_000


def test_only_a_target_sets_no_limit_on_the_deals():
    assert Rules(target=66).deal_limit(4) is None


def test_one_string_is_not_a_list_of_players():
    with refused(RulesError, "player_names", "Give the players as a list of names, not as 'Ann'"):
        Match.start(Rules(), "Ann")


@pytest.mark.parametrize("name", [7, None, "o" * 201], ids=["number", "none", "long"])
def test_a_name_is_short_text(name):
    with refused(RulesError, "player_names", "A player's name is text of at most 200 characters"):
        Match.start(Rules(), ["Ann", name])
