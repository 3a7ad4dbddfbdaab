"""The server's settings. Each comes from a flag or else from a TAKE6_ variable."""

import os
from ipaddress import ip_network
from typing import Annotated, Literal, TypeAlias
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from take6.arena.errors import LONGEST_MOVE_SECONDS, SHORTEST_MOVE_SECONDS, USUAL_MOVE_SECONDS

LONGEST_ADDRESS = 200
Count: TypeAlias = Annotated[int, Field(ge=1, le=10**9)]


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TAKE6_", env_ignore_empty=True, frozen=True)

    host: Annotated[str, Field(min_length=1, max_length=253)] = "0.0.0.0"
    port: Annotated[int, Field(ge=0, le=65535)] = 8006
    database: Annotated[str, Field(min_length=1, max_length=4096)] = Field(
        default_factory=lambda: str(user_data_path("take6", appauthor=False) / "take6.sqlite3")
    )
    public_url: Annotated[str, Field(max_length=LONGEST_ADDRESS - 1)] | None = None
    share: bool = False
    pace: Annotated[float, Field(ge=0, le=10)] = 1.0
    thinkers: Annotated[int, Field(ge=1, le=64)] = min(max((os.cpu_count() or 1) // 2, 1), 4)
    background_reviews: bool = True
    bot: Annotated[tuple[str, ...], Field(max_length=50), NoDecode] = ()
    move_seconds: Annotated[float, Field(ge=SHORTEST_MOVE_SECONDS, le=LONGEST_MOVE_SECONDS)] = USUAL_MOVE_SECONDS
    trusted_proxies: Annotated[str, Field(max_length=4096)] = ""
    log_level: Literal["info", "warning", "error"] = "warning"
    keep_rooms_hours: Annotated[float, Field(ge=1, le=10**6)] = 168
    keep_records_days: Annotated[float, Field(gt=0, le=10**5)] | None = None

    sockets: Count = 10_000
    sockets_per_address: Count = 1000
    messages_per_second: Count = 20
    requests_per_minute: Count = 3000
    rooms_per_hour: Count = 300
    wrong_codes_per_hour: Count = 200
    wrong_sign_ins_per_hour: Count = 20
    player_changes_per_hour: Count = 1000
    reviews_per_hour: Count = 600
    uploads_per_hour: Count = 3000
    study_seconds_per_hour: Count = 1800

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, typed: str) -> str:
        return typed.lower()

    @field_validator("bot", mode="before")
    @classmethod
    def _split_at_semicolons(cls, typed: object) -> object:
        """A variable is one text, where the flag can be repeated."""
        return [name.strip() for name in typed.split(";") if name.strip()] if isinstance(typed, str) else typed

    @field_validator("trusted_proxies")
    @classmethod
    def _as_networks(cls, typed: str) -> str:
        try:
            return ",".join(str(ip_network(part.strip())) for part in typed.split(",") if typed)
        except ValueError:
            raise ValueError("it must list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None

    @field_validator("public_url")
    @classmethod
    def _as_a_base(cls, typed: str | None) -> str | None:
        if typed is None:
            return None
        url = urlsplit(typed.strip())
        # All who are invited get to see it, so it must hold no password.
        extras = url.query or url.fragment or "@" in url.netloc or " " in url.geturl()
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or extras:
            raise ValueError("it must be an address such as https://example.org/take6")
        return url.geturl().rstrip("/") + "/"
