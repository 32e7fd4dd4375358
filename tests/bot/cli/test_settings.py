import logging
from pathlib import Path

import pytest

from bot.host.cli.process import DiscreetFormatter
from bot.host.settings import Settings, load_settings
from bot.store.upkeep.access import describe, read_url


def test_the_defaults(tmp_path):
    settings = load_settings()
    assert describe(read_url(settings.database)) == str(tmp_path / "data" / "narratrice.db")
    assert (settings.command_rate_limit, settings.shard_count, settings.shard_ids) == (60, None, None)


def test_the_example_file_names_every_setting_and_changes_none():
    example, defaults = (Path(__file__).parents[3] / ".env.example").read_text("utf-8"), load_settings()
    assert [name for name in Settings.model_fields if f"{name.upper()}=" not in example] == []
    Path(".env").write_text(example, "utf-8")
    assert load_settings() == defaults
    Path(".env").write_text(example.replace("# READ_MESSAGES", " READ_MESSAGES"), "utf-8")
    assert load_settings().read_messages


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("value", ["abc.def", " abc.def ", '"abc.def"', "Bot abc.def"])
def test_a_token_reads_the_same_however_it_was_pasted_and_saved(encoding, value):
    Path(".env").write_bytes(f"DISCORD_TOKEN={value}\r\n# Clé\r\nOTHER=1\r\n".encode(encoding))
    settings = load_settings()
    assert settings.require_token() == "abc.def"
    assert "abc" not in repr(settings)


@pytest.mark.parametrize("ids", ["0,2", "2, 0", "0 2", "[0, 2]", "0,2,2"])
def test_the_environment_wins_and_shards_are_a_plain_list(monkeypatch, ids):
    Path(".env").write_text("SHARD_COUNT=4\nSHARD_IDS=1\n")
    monkeypatch.setenv("SHARD_IDS", ids)
    assert (load_settings().shard_count, load_settings().shard_ids) == (4, (0, 2))


@pytest.mark.parametrize(
    "environment",
    [
        {"DISCORD_TOKEN": "hunter2 hunter2"},
        {"DISCORD_API_URL": "hunter2"},
        {"DISCORD_GATEWAY_URL": "http://127.0.0.1/hunter2"},
        {"SHARD_COUNT": "0"},
        {"SHARD_IDS": "0"},
        {"SHARD_IDS": "2", "SHARD_COUNT": "2"},
        {"SHARD_IDS": "-1", "SHARD_COUNT": "2"},
        {"SHARD_IDS": "hunter2", "SHARD_COUNT": "2"},
        {"COMMAND_RATE_LIMIT": "-1"},
        {"HEALTH_PORT": "70000"},
        {"LOG_LEVEL": "hunter2"},
    ],
)
def test_a_bad_value_is_named_and_not_repeated(narratrice, environment):
    message = narratrice("invite", **environment).refusal
    assert message.startswith(f"{next(iter(environment))} must be ")
    assert "hunter2" not in message


def test_a_file_in_another_encoding_is_refused(narratrice):
    Path(".env").write_bytes("# Clé\n".encode("cp1252"))
    assert "UTF-8" in narratrice("invite").refusal


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://a:hunter2@127.0.0.1/b", "sqlite://", "sqlite:///:memory:"]
)
def test_an_unusable_database_url_is_refused(narratrice, url):
    message = narratrice("backup", "copy.db", DATABASE_URL=url).refusal
    assert "DATABASE_URL" in message
    assert "hunter2" not in message


def test_postgres_urls_are_read_as_providers_write_them():
    url = read_url("postgres://bot:hunter2@127.0.0.1:6543/game?sslmode=require")
    assert (
        url.drivername == read_url("postgresql+psycopg2://127.0.0.1/game").drivername == "postgresql+asyncpg"
    )
    assert describe(url) == "postgresql://127.0.0.1:6543/game"


def test_the_log_blanks_the_token_even_in_a_traceback():
    error = ValueError("Bot abc.def")
    record = logging.makeLogRecord(
        {"msg": "with %s", "args": ("abc.def",), "exc_info": (ValueError, error, None)}
    )
    assert DiscreetFormatter(["abc.def"]).format(record).endswith("with ***\nValueError: Bot ***")
