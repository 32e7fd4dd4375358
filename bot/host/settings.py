"""Settings, from the environment or from `.env` in the current folder."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    WebsocketUrl,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL

from bot.host.env_file import read_env_file, refuse_lookalikes
from bot.store.limits import Quota
from bot.store.upkeep.paths import QUOTES, read_path
from rules.text import Refusal, Text

ENV_FILE = Path(".env")


def _split_ids(typed: Any) -> Any:
    return re.split(r"[\s,;]+", typed.strip("[] ")) if isinstance(typed, str) else typed


def _clean_token(token: SecretStr) -> SecretStr:
    """Drop what gets pasted along with a token."""
    bare = token.get_secret_value().removeprefix("Bot ")
    if not re.fullmatch(r"[!-~]+", bare):
        raise ValueError("not a token")
    return SecretStr(bare)


def _read_folder(typed: Any) -> Path:
    folder = read_path(str(typed), "DATA_DIR")
    if any(os.path.isfile(one) for one in (folder, *folder.parents)):  # noqa: PTH113 (it may be unreadable)
        raise ValueError("a file")
    return folder


class Settings(BaseSettings):
    """What a host can set. Each field has a `setting-<name>` text that says what it takes."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: Annotated[SecretStr, AfterValidator(_clean_token)] | None = None
    database_url: SecretStr | None = None
    data_dir: Annotated[Path, BeforeValidator(_read_folder)] = Field(
        default_factory=lambda: user_data_path("narratrice", appauthor=False)
    )
    backup_days: Annotated[int, Field(ge=0, le=36500)] = 7
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: WebsocketUrl | None = None
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[NonNegativeInt, ...] | None, NoDecode, BeforeValidator(_split_ids)] = None
    read_messages: bool = False
    command_rate_limit: NonNegativeInt = 60
    server_campaign_limit: NonNegativeInt = Quota.campaigns
    server_storage_mb: NonNegativeInt = Quota.megabytes
    health_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, typed: Any, field: ValidationInfo) -> Any:
        """Drop the quotes that a word processor curled, or that Docker passed on. A path sees to its own."""
        if not isinstance(typed, str) or field.field_name == "data_dir":
            return typed
        return typed.strip().strip(QUOTES).strip()

    @field_validator("shard_ids")
    @classmethod
    def _fit_the_count(cls, ids: tuple[int, ...] | None, others: Any) -> tuple[int, ...] | None:
        if ids and max(ids) >= (others.data.get("shard_count") or 0):
            raise ValueError("not below SHARD_COUNT")
        return ids and tuple(sorted(set(ids)))

    @property
    def database(self) -> str:
        """The database's URL, which may hold a password."""
        if self.database_url:
            return self.database_url.get_secret_value()
        return URL.create("sqlite", database=str(self.data_dir / "narratrice.db")).render_as_string()

    def require_token(self) -> str:
        """Return the token, or say how to get one."""
        if self.discord_token is None:
            raise Refusal("token-missing")
        return self.discord_token.get_secret_value()


def load_settings() -> Settings:
    """Read the settings. A refusal names the variable but not its value, which may be a secret."""
    names = [name.upper() for name in Settings.model_fields]
    environment = {name.upper(): value for name, value in os.environ.items() if value}
    in_file = read_env_file(ENV_FILE, names, environment)
    refuse_lookalikes(environment, names, {*environment, *in_file}, {})
    given: dict[str, Any] = {name.lower(): in_file[name] for name in in_file if name not in environment}
    try:
        return Settings(**given)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        wanted = Text(f"setting-{name.replace('_', '-')}")
        raise Refusal("setting-invalid", name=name.upper(), wanted=wanted) from None
