"""Several devices send random commands. What each is shown must keep to the rules for seats and hosts."""

from collections import Counter

import pytest

from take6.rooms import commands, decide_game, evolve, facts, seat_requests, seating
from take6.rooms.state import Game
from take6.rooms.timers import GRACE_SECONDS, SECONDS_TO_ANSWER
from take6.server.protocol.room import room_of
from take6.server.protocol.you import SeatCards, identity_of
from tests.rooms.random_commands import DEVICES, evening


class Referee:
    """Judges by the commands that were sent and by what the devices are shown."""

    def __init__(self):
        self.events = Counter()
        self._deal, self._seen = None, {}
        self._asked_at, self._may_replace_at, self._version = {}, None, 0
        self._host_said_yes, self._holder_said_yes, self._moved_unanswered = {}, set(), set()

    def check(self, room):
        news, self._version = [fact for fact, _ in room.log[self._version :]], room.state.version
        self._note_answers(room)
        self._check_host(room, news)
        merged = next((fact for fact in news if isinstance(fact, facts.Identified)), None)
        for fact in news:
            if isinstance(fact, facts.Renamed) and not fact.name:
                # They have deleted their data, and whoever uses that device next is someone new.
                self._seen.pop(fact.key, None)
        if merged and merged.old in self._seen:
            assert self._seen.setdefault(merged.new, self._seen[merged.old]) == self._seen.pop(merged.old), "two hands"
        if merged:
            self._moved_unanswered |= {
                (merged.new, member) for key, member in self._moved_unanswered if key == merged.old
            }
        else:
            self._check_moved_seats(room)
        self._check_hands(room, excused=merged is not None)

    def _note_answers(self, room):
        before, _, sender, command = room.step
        for request in room.state.requests:
            self._asked_at.setdefault(request, room.now)
        if isinstance(command, commands.SettleRequest) and command.grant and command.request in before.requests:
            if identity_of(before, sender)["hosts"]:
                self._host_said_yes.setdefault(command.request, room.now)
            if identity_of(before, sender)["member"] == before.requests[command.request].member:
                self._holder_said_yes.add(command.request)

    def _check_host(self, room, news):
        before, online, sender, _ = room.step
        if any(isinstance(fact, facts.HostClaimed) for fact in news):
            self._may_replace_at = room.now + max(GRACE_SECONDS, 3600 * (before.settings.no_hurry_hours or 0))
        replaced = before.host in online and before.host in room.state.members and room.state.host != before.host
        if replaced and not (sender and identity_of(before, sender)["hosts"]):
            assert room.now >= self._may_replace_at, "no time for the host to object"
            self.events["a host was replaced"] += 1

    def _check_moved_seats(self, room):
        before, online, _, _ = room.step
        for person in room.state.people:
            if before.members.get(person.id, person).key == person.key:
                continue
            if (person.key, person.id) in self._moved_unanswered and room.step.sender == person.key:
                self._moved_unanswered.remove((person.key, person.id))
                self.events["a seat was taken back"] += 1
                continue
            request = before.request_of(person.key).id
            if request not in self._host_said_yes:
                assert not {other.id for other in before.people} & set(online), "no yes from the host"
                assert room.now - self._asked_at[request] >= SECONDS_TO_ANSWER - 1e-6
                self._moved_unanswered.add((before.members[person.id].key, person.id))
                self.events["a seat moved in an empty room"] += 1
            elif person.id in online and request not in self._holder_said_yes:
                assert room.now - self._host_said_yes[request] >= GRACE_SECONDS - 1e-6, "its holder was not asked"
                self.events["a connected person's seat moved"] += 1

    def _check_hands(self, room, excused):
        before, _, sender, command = room.step
        game = room.state.running
        if game is None or not game.match.waiting:
            self._seen = {}
            return
        dealt = self._deal != (deal := (game.started, len(game.match.deals)))
        if dealt:
            self._deal, self._seen = deal, {}
        for key in DEVICES:
            you = SeatCards(room.state).added_to(identity_of(room.state, key))
            if you["seat"] is None:
                assert you["hand"] == ()
                continue
            newcomer = key not in self._seen and not dealt and not excused
            assert self._seen.setdefault(key, you["seat"]) == you["seat"], "two hands"
            if newcomer:
                changes = room_of(room.state, room.now)["changes"]
                told = [change["name"] for change in changes if change["id"] > before.version]
                assert told == [game.seats[you["seat"]].name], "the table was not told"
            if newcomer and before.game.seats[you["seat"]].role == "bot":
                by_a_host = isinstance(command, commands.TakeOver | commands.GrantTakeOver) and sender
                alone = all(member.role == "bot" for member in before.game.seats)
                assert alone or (by_a_host and identity_of(before, sender)["hosts"]), "no yes from the host"
                self.events["a bot's hand was taken"] += 1


def refereed(seeds):
    events = Counter()
    for seed in range(seeds):
        referee = Referee()
        for room in evening(seed, steps=800):
            referee.check(room)
        events += referee.events
    return events


def test_nobody_sees_two_hands_or_gets_a_seat_without_the_host_and_the_table_knowing():
    events = refereed(80)
    assert len(events) == 5
    assert min(events.values()) >= 5, events


@pytest.mark.parametrize(
    ("owner", "name", "fault", "finding"),
    [
        (Game, "may_hold", lambda *_: True, "two hands"),
        (decide_game, "takes_over_at_once", lambda _, game, person, seat: game.may_hold(person.key, seat), "no yes"),
        (seat_requests, "GRACE_SECONDS", 0, "not asked"),
        (evolve, "seconds_to_object", lambda _: 0, "no time for the host"),
        (seating, "SeatChange", lambda *_, real=seating.SeatChange: real(0, "moved", "", "", ""), "not told"),
    ],
)
def test_the_referee_finds_faults_that_are_planted(monkeypatch, owner, name, fault, finding):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=finding):
        refereed(40)
