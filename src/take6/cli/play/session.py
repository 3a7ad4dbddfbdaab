"""A match at the terminal, from the first card to the review."""

from collections.abc import Iterable
from concurrent.futures import wait
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from random import Random
from threading import Thread

from typer import style

from take6.ai import precompile
from take6.cli.console import INTERRUPTED, announce_compiler, complain, say, status
from take6.cli.play import coach
from take6.cli.play.opponents import Opponents
from take6.cli.play.prompts import InputError, move_in, question, read_line
from take6.cli.play.record_file import as_argument, claim, drop_if_empty
from take6.cli.play.seating import Seating
from take6.cli.play.table import deal_scores, table
from take6.cli.text.match import match_length
from take6.cli.text.narrator import LIVE, narrate
from take6.cli.text.style import alarm, heading, seat_names, series
from take6.records import RecordError, save_record
from take6.records.errors import printable
from take6.rules import Events, Match, Move, Take6Error, View, traits_of

MOST_TRIES = 100
"""Lines for one question, after which nobody is taken to be there."""


class Session:
    def __init__(
        self, seating: Seating, file: Path | None, *, seed: int, effort: float, move_seconds: float | None
    ) -> None:
        """Raises `RecordError` if there is no place for the record, and `ArenaError` if a bot can't be loaded."""
        self._match, self._seat, entrants = seating
        self._seed, self._effort = seed, effort
        self._bots = Opponents(entrants, seed, move_seconds)
        self._names = seat_names(self._match.players)
        self._names[self._seat] = style("You", bold=True, fg="green")
        self._compiler = precompile.BackgroundCompiler()
        # Numba takes a second to import, which can pass while the player looks at the first cards.
        self._importing = Thread(target=import_module if self._bots.learned else None, args=["take6.ai.player"])
        self._file = claim(file)

    def run(self) -> int:
        """Gives the exit status."""
        self._compiler.request("rollouts")
        self._importing.start()
        with closing(self._compiler), closing(self._bots):
            try:
                self._play_and_save()
                say(f"The record is {printable(str(self._file))}")
                self._offer_review()
            except RecordError as error:
                complain(printable(f"{self._file}: {error}"))
                return 1
            except (EOFError, KeyboardInterrupt) as stop:
                self._say_goodbye()
                return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
        return 0

    def _play_and_save(self) -> None:
        try:
            self._welcome()
            while not self._match.finished:
                self._match, events = self._step()
                self._narrate(len(events))
        finally:
            self._save()

    def _narrate(self, count: int) -> None:
        """Tells the latest events, and the scores if they ended the deal."""
        deal = self._match.deals[-1]
        # A card that is placed at once needs only the line that says where it went.
        wording = LIVE._replace(played="") if traits_of(self._match.rules).one_seat_a_turn else LIVE
        for index in range(len(deal.events) - count, len(deal.events)):
            _show(narrate(deal.events, index, self._names, wording))
        if deal.scores:
            _show(deal_scores(self._match, deal.scores, self._names))

    def _save(self) -> None:
        try:
            if self._match.deals:
                save_record(self._match, self._file)
        finally:
            drop_if_empty(self._file)

    def _welcome(self) -> None:
        rules = self._match.rules
        say(heading(f"Take 6: {' + '.join(rules.variants) or 'base game'}, {match_length(self._match)}"))
        say(f"You play against {series(self._names[seat] for seat in self._bots.entrants)}.\n")
        _show(coach.rules_in_short(rules))
        say(coach.COMMANDS)

    def _step(self) -> tuple[Match, Events]:
        match = self._match
        if match.needs_deal:
            # A generator for each deal, so that neither the play nor a break changes the cards.
            return match.deal(match.shuffle(Random(f"{self._seed} {len(match.deals)}")))
        if self._seat in match.waiting:
            return match.play(self._own_move(match.view(self._seat)))
        seat = match.waiting[0]
        with status("The bots are thinking"):
            if seat in self._bots.learned:
                self._load_if_compiled("search")
            return match.play(self._bots.choose(match.view(seat)))

    def _own_move(self, view: View) -> Move:
        prompt = view.prompt
        assert prompt is not None
        if prompt.forced:
            return prompt.options[0]
        # Saved before each wait, since a closed window gives no notice.
        self._save()
        _show(table(view, self._names))
        for _ in range(MOST_TRIES):
            say(question(prompt))
            try:
                if not self._run_command(line := read_line(), view):
                    return move_in(line, prompt)
            except InputError as error:
                say(alarm(str(error)))
        raise EOFError

    def _run_command(self, line: str, view: View) -> bool:
        """Gives whether the line is a command."""
        match line:
            case "h" | "hint":
                self._load_if_compiled("search")
                _show(coach.hint(view, self._effort, compiled=self._load_if_compiled("rollouts")))
            case "r" | "risk":
                _show(coach.risks(view, self._effort, compiled=self._load_if_compiled("rollouts")))
            case "o" | "out":
                _show(coach.still_out(view))
            case "t" | "table":
                _show(table(view, self._names))
            case "?" | "help":
                _show(coach.help_text(view.rules))
            case "q" | "quit" | "exit":
                raise EOFError
            case _:
                return not line
        return True

    def _load_if_compiled(self, kernel: precompile.EntryPoint) -> bool:
        self._importing.join()
        if ready := self._compiler.is_ready(kernel):
            precompile.load(kernel)
        return ready

    def _offer_review(self) -> None:
        for _ in range(MOST_TRIES):
            say("\nReview your moves? Type yes or no.")
            with suppress(InputError):
                line = read_line()
                if line in ("y", "yes"):
                    return self._review()
                if line in ("n", "no", "q", "quit", "exit"):
                    break
        return self._say_goodbye()

    def _review(self) -> None:
        self._importing.join()
        announce_compiler("rollouts")
        with status("Getting ready"):
            # Windows hears no Ctrl-C during a wait without end.
            while wait([self._compiler.request("rollouts")], 0.2).not_done:
                pass
        from take6.cli.review.progress import start_review
        from take6.cli.review.report import report

        try:
            started = start_review(self._match, seat=self._seat, deal=None, seed=0, effort=self._effort)
        except Take6Error as error:
            complain(error.message)
            self._say_goodbye()
        else:
            _show(report(started, self._names))

    def _say_goodbye(self) -> None:
        file = as_argument(self._file)
        if self._match.finished:
            say(f"\nFor a review later: take6 review {file} --seat {self._seat}")
        elif self._match.deals:
            bots = [] if self._bots.are_in_the_record else [bot.name for bot in self._bots.entrants.values()]
            command = " ".join(["take6 play", *map(as_argument, bots), f"--resume {file} --seat {self._seat}"])
            say(f"\nThe match so far is saved. To go on:\n  {command}")


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)
