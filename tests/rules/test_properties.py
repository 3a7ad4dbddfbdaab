"""What holds in every state of every rule set, with any number of players."""

import pickle
from dataclasses import FrozenInstanceError, fields
from itertools import chain, groupby, pairwise
from random import Random

import pytest

from take6.rules import (
    Draft,
    Drafted,
    First,
    IllegalMoveError,
    Keep,
    Kept,
    Pass,
    Placed,
    Play,
    Revealed,
    Row,
    Rules,
    Took,
    TurnBegan,
    bullheads,
    traits_of,
)
from tests.rules.helpers import any_move, deal, finish_deal, play, rules_name, shuffled, some, start


def cards_everywhere(match):
    view = match.view()
    face_down = (match.view(seat).face_down for seat in view.chosen)
    return sorted(chain(*match.hands, *face_down, *view.face_up, *view.rows, *view.piles, view.taken, view.pool))


def test_no_card_appears_or_vanishes_in_a_deal(states):
    for before, match in pairwise(states):
        if before.needs_deal:
            cards, players = cards_everywhere(match), len(match.players)
            assert len(set(cards)) == match.rules.hand_size * players + 4
            assert set(cards) <= set(match.rules.deck(players))
        assert cards_everywhere(match) == cards


def test_rows_ascend_and_nothing_outgrows_its_limit(states):
    for match in states:
        assert len(match.rows) == 4 or match.view().turn == -1
        assert all(1 <= len(row) <= 5 and list(row) == sorted(row) for row in match.rows)
        assert max(map(len, match.hands)) <= (16 if "hand" in match.rules.variants else match.rules.hand_size)


def test_scores_add_up_from_the_events(states):
    totals = [0] * len(states[0].players)
    for match in (match for match in states[1:] if not match.waiting):
        events, keeping = match.deals[-1].events, "hand" in match.rules.variants
        scores = [2 * bullheads(*hand) for hand in match.hands]
        for event in events:
            if isinstance(event, Took):
                scores[event.seat] += bullheads(*event.cards)
            elif isinstance(event, Kept):
                scores[event.seat] -= bullheads(*event.cards)
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
        assert keeping or not any(match.hands)
        assert list(events[-1].scores) == list(match.deals[-1].scores) == scores
        assert list(match.totals) == totals
    assert match.winners == tuple(seat for seat, total in enumerate(totals) if total == min(totals))


def test_score_sheets_add_up_to_the_totals(states):
    match = states[-1]
    entries = [entry for sheet in match.sheets for entry in zip(sheet.seats, sheet.scores, strict=True)]
    on_sheets = tuple(sum(score for seat, score in entries if seat == player) for player in range(len(match.players)))
    assert on_sheets == match.totals if "tournament" in match.rules.variants else not entries


def test_the_match_ends_and_until_then_always_waits_for_something(states):
    *earlier, last = states
    assert all(match.needs_deal != bool(match.waiting) and not match.winners for match in earlier)
    assert (last.finished, last.needs_deal, last.waiting) == (True, False, ())
    assert len(last.deals) == (len(last.players) if "tournament" in last.rules.variants else 2)


@pytest.mark.parametrize("rules", [each for each in Rules.every() if "tournament" not in each.variants], ids=rules_name)
def test_a_match_to_a_target_ends_with_the_first_deal_that_reaches_it(rules):
    match = start(*rules.variants, target=66)
    # Every deal costs somebody a bullhead, so two players reach 66 within 131 deals.
    for seed in range(131):
        match = finish_deal(shuffled(match, seed), seed)
        assert match.finished == (max(match.totals) >= 66)
        if match.finished:
            break
    assert match.finished


def test_every_option_is_accepted(states):
    for match in some(states, 2):
        prompt = match.prompts[match.waiting[-1]]
        assert len(set(prompt.options)) == len(prompt.options) > 0
        for move in prompt.options:
            after, events = match.play(move)
            assert after.deals[-1].moves[-1] == move
            assert after.deals[-1].events == match.deals[-1].events + events


def near_misses(match, rng):
    """Moves of every kind, for a waiting seat and another, mostly made of what the waiting seat is offered."""
    prompt = match.prompts[match.waiting[0]]
    for seat in (prompt.seat, rng.randint(-1, len(match.players))):
        yield Pass(seat)
        yield from (
            kind(seat, pick) for kind in (Draft, First, Row) for pick in (prompt.choices[0], rng.randint(-1, 9))
        )
        for count in (0, 1, 2, prompt.most + 1):
            picks = rng.choices(prompt.choices, k=count)
            yield from (kind(seat, cards) for kind in (Play, Keep) for cards in (picks, [*picks, rng.randint(0, 105)]))


def test_all_but_the_options_is_refused(states):
    rng = Random(0)
    for match in some(states, 1):
        options = {seat: prompt.options for seat, prompt in match.prompts.items()}
        for move in near_misses(match, rng):
            if move not in options.get(move.seat, ()):
                with pytest.raises(IllegalMoveError):
                    match.play(move)


def test_a_state_never_changes(states):
    match = states[len(states) // 3]
    view, copy = match.view(0), pickle.loads(pickle.dumps(match))
    # Only what is immutable all the way down has a hash.
    hashes = hash(match), hash(view)
    if match.waiting:
        move = any_move(match.prompts, Random(0))
        assert match.play(move) == match.play(move) == copy.play(move)
    assert (match, view, hashes) == (copy, copy.view(0), (hash(match), hash(view)))
    for value in (match, match.rules, view, view.events[-1], match.deals[0].moves[0], *match.prompts.values()):
        with pytest.raises(FrozenInstanceError):
            setattr(value, fields(value)[0].name, None)


def test_positions_and_moves_replay_to_the_same_match(states):
    match = states[0]
    for history in states[-1].deals:
        match = play(deal(match, history.position), *history.moves)
    assert match == states[-1]


def test_a_prompt_is_forced_exactly_when_it_has_one_option(states):
    for match in states[::3]:
        for prompt in match.prompts.values():
            assert prompt.forced == (len(prompt.options) == 1)


def test_playing_on_leaves_every_earlier_state_as_it_was(states):
    """The steps change a copy of the deal in place, and must never reach the one that was copied."""
    for match in some(states, 3):
        before = pickle.dumps(match)
        finish_deal(match)
        assert match == pickle.loads(before)


def test_the_traits_describe_the_play(states):
    match = states[-1]
    traits, events = traits_of(match.rules), match.deals[0].events
    kinds = set(map(type, events))
    assert (traits.drafts, traits.passes_hands) == (Drafted in kinds, bool(match.sheets))
    assert (traits.plays_face_up, traits.keeps_cards) == (Revealed not in kinds, Kept in kinds)
    assert traits.both_ends == any(
        isinstance(event, Placed) and event.rows[event.row][-1] != event.card for event in events
    )
    turns = [list(turn) for began, turn in groupby(events, lambda event: isinstance(event, TurnBegan)) if not began][1:]
    placers = [{event.seat for event in turn if isinstance(event, Placed)} for turn in turns]
    assert set(map(len, placers)) == {1 if traits.one_seat_a_turn else len(match.players)}
    assert traits.lead_marker == (1 not in match.rules.deck(2))
    assert all(len(move.picks) == traits.cards_a_turn for move in match.deals[0].moves if isinstance(move, Play))
