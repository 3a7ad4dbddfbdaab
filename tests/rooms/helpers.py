"""A room with a clock that the test moves, and people whose keys are their names."""

from contextlib import contextmanager
from random import Random

import pytest

from take6.bots import built_in
from take6.rooms import scheduler
from take6.rooms.commands import AddBot, Answer, Configure, Join, Start
from take6.rooms.decide import decide
from take6.rooms.evolve import evolve
from take6.rooms.facts import Entry
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Room

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


class RoomDriver:
    """The first of the people is the host. `do` runs no scheduled tasks: `wait` does."""

    def __init__(self, *people, bots=0, pace=1.0, seed=0, **settings):
        self.state = Room("BCDF", pace)
        self.log = []
        self.now = 1000.0
        self.offline = set()
        """The keys of the members who have no socket."""
        self.rng = Random(seed)
        for name in people:
            self.join(name)
        for _ in range(bots):
            self.do(people[0], AddBot(level="random"))
        if settings:
            self.do(people[0], Configure(changes=settings))

    @property
    def game(self):
        return self.state.game

    @property
    def lineup(self):
        return [self.state.members[member].name for member in self.state.lineup]

    @property
    def seats(self):
        return [member.name for member in self.game.seats]

    @property
    def host(self):
        return None if self.state.host is None else self.state.members[self.state.host].name

    def id(self, name):
        return next(member.id for member in self.state.members.values() if name in (member.name, member.key))

    def seat(self, name):
        return self.game.seat_of(self.id(name))

    @property
    def online(self):
        return [member.id for member in self.state.members.values() if member.key and member.key not in self.offline]

    def do(self, key, command):
        """Returns the facts."""
        return self.record(decide(self.state, key, command, self.now, self.online))

    def record(self, facts):
        for fact in facts:
            self.log.append(Entry(fact, self.now))
            self.state = evolve(self.state, self.log[-1])
        return facts

    def join(self, name, purpose="play"):
        return self.do(name, Join(name=name, purpose=purpose))

    def start(self):
        """Starts the match and deals."""
        self.do(self.host, Start())
        return self.wait(0)

    def answering(self, name, *picks):
        """The answer to the person's prompt, by default with its first choices."""
        seat = self.seat(name)
        prompt = self.game.prompts.get(seat)
        default = prompt.choices[: prompt.least] if prompt else ()
        return Answer(prompt=self.game.prompt_id(seat), picks=list(picks or default))

    def answer(self, name, *picks):
        return self.do(name, self.answering(name, *picks))

    def run_task(self):
        """Does the next scheduled task, on time, and returns its facts."""
        scheduled = scheduler.due(self.state)
        self.now = max(self.now, scheduled.at)
        outcome = self.outcome(scheduled.task)
        return self.record(scheduler.complete(self.state, scheduled.task, outcome, self.now, self.online))

    def outcome(self, task):
        match task:
            case scheduler.Shuffle():
                return self.game.match.shuffle(self.rng)
            case scheduler.BotMove():
                return built_in(task.level).choose(self.game.match.view(task.seat), self.rng)
            case scheduler.SaveRecord():
                return f"record-{self.state.version}"
        return None

    def wait(self, seconds):
        return self.wait_until(self.now + seconds)

    def wait_until(self, moment):
        while (scheduled := scheduler.due(self.state)) and scheduled.at <= moment:
            assert self.run_task()
        self.now = max(self.now, moment)
        return self

    def play_until(self, condition):
        """People answer at once, unless a bot stands in for them."""
        while not condition(self.game):
            attended = [seat for seat in self.game.waiting if self.game.attended(seat)]
            assert self._answer_for(attended[0]) if attended else self.run_task()
        return self

    def _answer_for(self, seat):
        return self.answer(self.game.seats[seat].key)

    def play_out(self):
        return self.play_until(lambda game: game.record_id)


@contextmanager
def refused(reason, **params):
    with pytest.raises(RefusedError) as caught:
        yield
    assert (caught.value.reason, caught.value.params) == (reason, params)
