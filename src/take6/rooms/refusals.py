"""Why a command is turned down. The page words each code in the player's language."""

from typing import Literal, TypeAlias

Reason: TypeAlias = Literal[
    "bad_message",
    "both_playing",
    "busy",
    "daily_deal",
    "held_another_hand",
    "host_only",
    "illegal_move",
    "match_running",
    "name_empty",
    "name_long",
    "name_taken",
    "no_free_code",
    "no_people",
    "no_such_bot",
    "no_such_member",
    "no_such_room",
    "not_a_bot",
    "not_a_member",
    "not_alone",
    "not_seated",
    "not_signed_in",
    "not_stored",
    "room_damaged",
    "room_full",
    "room_loading",
    "room_locked",
    "seat_wanted",
    "seats_full",
    "too_few_players",
    "too_many_players",
    "too_many_requests",
    "too_many_sockets",
    "too_often",
    "too_soon",
    "wrong_date",
    "wrong_sign_in_code",
]


class RefusedError(Exception):
    def __init__(self, reason: Reason, **params: str | int) -> None:
        super().__init__(reason, params)
        self.reason = reason
        self.params = params
