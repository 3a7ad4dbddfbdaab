"""Which of a room's members have a socket, on this process or another."""

from take6.rooms.state import MemberId
from take6.server.peers import Peers

_ROUNDS_TO_FORGET = 4


class Presence:
    def __init__(self, code: str, peers: Peers) -> None:
        self.online: list[MemberId] = []
        self._code, self._peers = code, peers
        self._here: list[MemberId] = []
        self._elsewhere: dict[str, list[MemberId]] = {}
        self._silent_rounds: dict[str, int] = {}

    def here(self, members: list[MemberId]) -> None:
        if members != self._here:
            self._here = members
            self.announce()
            self._merge()

    def heard(self, process: str, members: list[MemberId]) -> None:
        if process not in self._elsewhere and self._here:
            # It may have only just loaded the room.
            self.announce()
        self._elsewhere[process], self._silent_rounds[process] = members, 0
        self._merge()

    def new_round(self) -> None:
        """Sends a heartbeat, and forgets the processes that have sent none for a while, since a killed one can't say
        so.
        """
        if self._here:
            self.announce()
        silent = self._silent_rounds.items()
        self._silent_rounds = {process: rounds + 1 for process, rounds in silent if rounds < _ROUNDS_TO_FORGET}
        self._elsewhere = {process: self._elsewhere[process] for process in self._silent_rounds}
        self._merge()

    def announce(self) -> None:
        self._peers.publish(("online", self._code, self._here))

    def _merge(self) -> None:
        self.online = sorted(set(self._here).union(*self._elsewhere.values()))
