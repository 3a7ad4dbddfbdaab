"""Players, their devices and their sign-in codes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, Engine, Select, delete, exists, func, insert, select, update

from take6.players.player import MOST_ALIASES, MOST_DEVICES, SECONDS_A_DEVICE_LASTS, Device, Player
from take6.rooms.state import Key
from take6.storage.database import DELETIONS_A_BATCH, insert_if_new, parse_pairs, reading, writing
from take6.storage.schema import aliases, daily_tries, devices, players, puzzle_tries, server, sign_in_codes

_SECONDS_BETWEEN_VISITS = 3600
"""A device's visit is stored at most this often."""


class PlayerStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        with reading(engine) as connection:
            self.server_id: str = connection.execute(select(server.c.id)).scalar_one()

    def create(self, player: Player, device: Device) -> None:
        with writing(self._engine) as connection:
            connection.execute(insert(players).values(id=player.id, name=player.name, created_at=device.created_at))
            connection.execute(insert(devices).values(player=player.id, **asdict(device)))

    def of_devices(self, ids: Sequence[str]) -> dict[str, Player]:
        """The players of those of the devices that are signed in."""
        owners = select(devices.c.id, players.c.id, players.c.name).join_from(devices, players)
        with reading(self._engine) as connection:
            return _players(connection, owners.where(devices.c.id.in_(ids)))

    def owners(self, ids: Sequence[str]) -> dict[str, Key]:
        """The player's id for each of the devices that is signed in."""
        query = select(func.aggregate_strings(devices.c.id + "=" + devices.c.player, ",")).where(devices.c.id.in_(ids))
        with reading(self._engine) as connection:
            return parse_pairs(connection.scalar(query))

    def of_sign_in_code(self, code_hash: str, now: float) -> Player | None:
        owner = select(sign_in_codes.c.hash, players.c.id, players.c.name).join_from(sign_in_codes, players)
        valid = sign_in_codes.c.expires_at.is_(None) | (sign_in_codes.c.expires_at > now)
        with reading(self._engine) as connection:
            return _players(connection, owner.where(sign_in_codes.c.hash == code_hash, valid)).get(code_hash)

    def devices(self, player: Key) -> list[Device]:
        columns = devices.c.id, devices.c.label, devices.c.created_at, devices.c.seen_at
        query = select(*columns).where(devices.c.player == player).order_by(devices.c.created_at)
        with reading(self._engine) as connection:
            return [Device(*row) for row in connection.execute(query)]

    def has_recovery_code(self, player: Key) -> bool:
        query = select(exists().where(sign_in_codes.c.player == player, sign_in_codes.c.expires_at.is_(None)))
        with reading(self._engine) as connection:
            return bool(connection.scalar(query))

    def note_visit(self, device: str, now: float) -> None:
        stale = devices.c.id == device, devices.c.seen_at < now - _SECONDS_BETWEEN_VISITS
        with writing(self._engine) as connection:
            connection.execute(update(devices).where(*stale).values(seen_at=now))

    def rename(self, player: Key, name: str) -> None:
        with writing(self._engine) as connection:
            connection.execute(update(players).where(players.c.id == player).values(name=name))

    def add_aliases(self, player: Player, keys: Sequence[Key]) -> None:
        """A key that is another player's alias stays theirs."""
        room_left = max(0, MOST_ALIASES - len(player.aliases))
        if rows := [{"key": key, "player": player.id} for key in keys if key not in player.keys][:room_left]:
            with writing(self._engine) as connection:
                connection.execute(insert_if_new(connection, aliases), rows)

    def replace_sign_in_code(self, player: Key, code_hash: str, expires_at: float | None) -> None:
        """The player's earlier codes of the same kind stop working."""
        expiry = sign_in_codes.c.expires_at
        same_kind = expiry.is_(None) if expires_at is None else expiry.is_not(None)
        with writing(self._engine) as connection:
            connection.execute(delete(sign_in_codes).where(sign_in_codes.c.player == player, same_kind))
            connection.execute(insert(sign_in_codes).values(hash=code_hash, player=player, expires_at=expires_at))

    def sign_in(self, code_hash: str, player: Player, newcomer: Device | Player) -> list[str] | None:
        """Gives the code's player a new device, or all that another player has. A link code is used up.

        Returns the devices that have changed hands or were signed out to make room, or None if the code or a player has
        gone meanwhile.
        """
        ids = [player.id, newcomer.id] if isinstance(newcomer, Player) else [player.id]
        locked = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id).with_for_update()
        code = sign_in_codes.c.hash == code_hash, sign_in_codes.c.player == player.id
        with writing(self._engine) as connection:
            if len(connection.scalars(locked).all()) < len(ids) or not connection.scalar(select(exists().where(*code))):
                return None
            connection.execute(delete(sign_in_codes).where(*code, sign_in_codes.c.expires_at.is_not(None)))
            if isinstance(newcomer, Player):
                return _merge(connection, newcomer, player) + _sign_out_the_oldest(connection, player.id)
            connection.execute(insert(devices).values(player=player.id, **asdict(newcomer)))
            return _sign_out_the_oldest(connection, player.id)

    def sign_out(self, player: Key, device: str) -> bool:
        """Also voids the player's link code, which that device may have made. False if it isn't theirs."""
        link_code = sign_in_codes.c.player == player, sign_in_codes.c.expires_at.is_not(None)
        with writing(self._engine) as connection:
            connection.execute(delete(sign_in_codes).where(*link_code))
            return bool(
                connection.execute(delete(devices).where(devices.c.id == device, devices.c.player == player)).rowcount
            )

    def delete(self, player: Key) -> list[str]:
        """Returns the devices that were theirs."""
        with writing(self._engine) as connection:
            gone = list(connection.scalars(delete(devices).where(devices.c.player == player).returning(devices.c.id)))
            connection.execute(delete(players).where(players.c.id == player))
        return gone

    def delete_expired(self, now: float) -> int:
        """Old link codes, some devices whose cookie has run out, and some players who have neither device nor code.

        Returns how many devices and players.
        """
        old = select(devices.c.id).where(devices.c.seen_at < now - SECONDS_A_DEVICE_LASTS).limit(DELETIONS_A_BATCH)
        reachable = exists().where(devices.c.player == players.c.id) | exists().where(
            sign_in_codes.c.player == players.c.id
        )
        with writing(self._engine) as connection:
            connection.execute(delete(sign_in_codes).where(sign_in_codes.c.expires_at < now))
            expired = connection.execute(delete(devices).where(devices.c.id.in_(old))).rowcount
            lost = connection.scalars(select(players.c.id).where(~reachable).limit(DELETIONS_A_BATCH)).all()
            their_aliases = select(aliases.c.key).where(aliases.c.player.in_(lost))
            for tries in (daily_tries, puzzle_tries):
                for keys in (lost, their_aliases):
                    connection.execute(delete(tries).where(tries.c.key.in_(keys)))
            return expired + connection.execute(delete(players).where(players.c.id.in_(lost))).rowcount


def _players(connection: Connection, query: Select[str, str, str]) -> dict[str, Player]:
    """The query gives a key for the result, and a player's id and name."""
    rows = connection.execute(query.add_columns(aliases.c.key).outerjoin(aliases)).all()
    others: dict[str, list[Key]] = defaultdict(list)
    for found_by, _, _, alias in rows:
        others[found_by] += [alias] if alias else []
    names = {found_by: (player, name) for found_by, player, name, _ in rows}
    return {found_by: Player(player, name, tuple(others[found_by])) for found_by, (player, name) in names.items()}


def _merge(connection: Connection, old: Player, new: Player) -> list[str]:
    """The old player's codes go with them: whoever holds one has no right to the new player's games."""
    connection.execute(update(aliases).where(aliases.c.player == old.id).values(player=new.id))
    moving = update(devices).where(devices.c.player == old.id).values(player=new.id).returning(devices.c.id)
    moved = list(connection.scalars(moving))
    connection.execute(insert(aliases).values(key=old.id, player=new.id))
    connection.execute(delete(players).where(players.c.id == old.id))
    connection.execute(update(players).where(players.c.id == new.id, players.c.name == "").values(name=old.name))
    return moved


def _sign_out_the_oldest(connection: Connection, player: Key) -> list[str]:
    oldest = (
        select(devices.c.id).where(devices.c.player == player).order_by(devices.c.seen_at.desc()).offset(MOST_DEVICES)
    )
    return list(connection.scalars(delete(devices).where(devices.c.id.in_(oldest)).returning(devices.c.id)))
