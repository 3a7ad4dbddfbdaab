"""An evening at which everyone presses anything."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from take6.rooms import commands, facts, identity, scheduler
from take6.rooms.decide_game import note_hint
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Performance, Room
from tests.rooms.helpers import NAMES, RoomDriver

DEVICES = NAMES[:7]
SETTINGS = {
    "dealing": ["recommended", "base", "tactical", "logic", "tournament"],
    "placing": ["base", "expert"],
    "turns": ["base", "open", "speed", "hand"],
    "deals": [None, 1, 2],
    "target": [None, 10],
    "starter": [None, 0, 1, 5],
    "speed": ["relaxed", "fast"],
    "timer": [None, 5, 30, -1],
    "no_hurry_hours": [None, None, 1],
    "tracker": [True, False],
    "preview": [True, False],
    "locked": [False, False, True],
}


class Step(NamedTuple):
    before: Room
    online: list[int]
    sender: str | None
    command: commands.Command | None


def evening(seed, steps):
    """Yields the room after each step that brought facts. Its `step` says who did what, and who was connected."""
    rng = Random(seed)
    opening = {name: rng.choice(SETTINGS[name]) for name in ("dealing", "placing", "turns", "deals")}
    room = RoomDriver("Ann", "Bo", bots=1, seed=seed, **opening)
    for _ in range(steps):
        version = room.state.version
        room.now += rng.choice([0, 0, 0.1, 1, 25])
        if rng.random() < 0.05:
            room.offline = set(rng.sample(DEVICES, rng.choice([0, 1, 3, len(DEVICES)])))
        room.step = Step(room.state, room.online, None, None)
        with suppress(RefusedError):
            _step(room, rng)
        if room.state.version != version:
            yield room


def _step(room, rng):
    game, chance = room.state.running, rng.random()
    people = [seat for seat in game.waiting if game.seats[seat].role == "person"] if game else []
    if chance < 0.35 and people:
        seat = rng.choice(people)
        prompt = game.prompts.get(seat)
        picks = rng.sample(prompt.choices, rng.randint(prompt.least, prompt.most)) if prompt else []
        key = room.state.members[game.seats[seat].id].key
        kind = commands.Select if rng.random() < 0.1 else commands.Answer
        room.do(key, kind(prompt=game.prompt_id(seat), picks=picks))
    elif chance < 0.6 and scheduler.due(room.state):
        assert room.run_task(), "A task that brings no facts would be due for ever"
    elif chance < 0.61:
        room.record(list(_any_news_from_the_server(room, rng)))
    else:
        host = room.state.members.get(room.state.host)
        key, command = host.key if host and rng.random() < 0.3 else rng.choice(DEVICES), _any_command(room, rng)
        if room.state.member_with(key) is None and room.state.people and rng.random() < 0.15:
            command = commands.RequestSeat(member=rng.choice(room.state.people).id)
        elif room.state.requests and rng.random() < 0.2:
            command = commands.SettleRequest(request=rng.choice(list(room.state.requests)), grant=rng.random() < 0.8)
        room.offline.discard(key)
        room.step = Step(room.state, room.online, key, command)
        room.do(key, command)


def _any_news_from_the_server(room, rng):
    state, key, seat = room.state, rng.choice(DEVICES), rng.randrange(3)
    return rng.choice(
        [
            identity.identify(state, key, rng.choice(DEVICES)),
            identity.forget(state, key, room.online),
            identity.rename(state, key, rng.choice(NAMES)),
            _review(state, key, seat),
            [facts.ClockSetBack(seconds=0.5)],
            note_hint(state, seat, state.game.prompt_id(seat) if state.game else 0),
        ]
    )


def _review(state, key, seat):
    performance = Performance(seat=seat, choices=9, lost=2.0, at_stake=8.0, luck=-1.5)
    return [
        facts.Reviewed(record_id=match, performances=[(key, performance)]) for match in sorted(state.unreviewed)[:1]
    ]


def _any_command(room, rng):
    member, seat, yes = rng.choice([*room.state.members, 99]), rng.randrange(-1, 6), rng.random() < 0.5
    asked = room.game.prompt_id(seat) if room.game else 0
    setting = rng.choice(list(SETTINGS))
    newcomer, wanted = rng.choice([(member, seat), *(room.game.wanted_seats.items() if room.game else ())])
    weights = [
        (3, commands.Join(name=rng.choice(NAMES), purpose=rng.choice(["play", "play", "watch", "screen"]))),
        (2, commands.RequestSeat(member=member)),
        (4, commands.SettleRequest(request=rng.choice([0, *room.state.requests]), grant=yes)),
        (2, commands.Sit(seated=yes)),
        (1, commands.AddBot(level=rng.choice(["random", "easy", "medium"]))),
        (2, commands.Remove(member=member)),
        (1, commands.Reseat(member=member, place=rng.randrange(10))),
        (3, commands.NameHost(member=member)),
        (3, commands.Configure(changes={setting: rng.choice(SETTINGS[setting])})),
        (4, commands.Start()),
        (0.1, commands.Clear()),
        (1, commands.Answer(prompt=asked, picks=rng.sample(range(30), rng.randrange(3)))),
        (3, commands.TakeBack(prompt=asked)),
        (2, commands.Queue(cards=rng.sample(range(40), 4))),
        (2, commands.StandIn(seat=seat)),
        (2, commands.ComeBack()),
        (5, commands.TakeOver(seat=rng.choice([seat, seat, seat, None]))),
        (3, commands.GrantTakeOver(member=newcomer, seat=wanted, grant=rng.random() < 0.8)),
        (0.5, commands.WithdrawRequest()),
        (1, commands.Select(prompt=asked, picks=rng.sample(range(30), rng.randrange(3)))),
        (2, commands.Pause(paused=yes)),
        (1, commands.Skip()),
    ]
    return rng.choices([command for _, command in weights], [weight for weight, _ in weights])[0]
