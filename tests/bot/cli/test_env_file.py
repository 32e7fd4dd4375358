"""A setting gives what was meant or stops the start by name, and never leads to another database."""

from pathlib import Path

import pytest

from bot.host.settings import load_settings
from bot.store.upkeep.access import file_of, read_url


@pytest.fixture(autouse=True)
def home(bare_host, tmp_path, monkeypatch):
    monkeypatch.delenv("DATA_DIR")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.mark.parametrize(
    "text",
    [
        "DATA_DIR=games",
        "export data_dir = 'games'  # Mine",
        "DATA_DIR=“~/games”",
        "DATA_DIR=« games »",
        "DATA_DIR=$HOME/games",
        'DATA_DIR="${HOME}/games"',
        "BASE=games\nDATA_DIR=${BASE}",
        "DATA_DIR=${NOWHERE:-games}",
        "DATA_DIR=games\nDATA_DIR=",
        "DATA_DIR=\n\nDATA_DIR=games\nDATA_DIR=games",
        "DATA_DIR=games\nDATA_DIRS=elsewhere\nPOSTGRES_PASSWORD=x\nTZ=UTC\nCOMPOSE_PROJECT_NAME=bot",
        "DATABASE_URL=‘sqlite:///$HOME/games/narratrice.db’",
    ],
)
def test_a_folder_is_read_as_it_was_meant(text, tmp_path):
    Path(".env").write_text(text, "utf-8")
    assert file_of(read_url(load_settings().database)) == tmp_path / "games" / "narratrice.db"


@pytest.mark.parametrize("name", ["what?", "100%25", "L’été d'Aëlis", "a#b"])
def test_any_sign_in_a_folder_s_name_is_kept(name, tmp_path, monkeypatch):
    monkeypatch.setenv("DATA_DIR", name)
    assert file_of(read_url(load_settings().database)) == tmp_path / name / "narratrice.db"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("DATADIR=hunter2", "DATADIR is not a setting: did you mean DATA_DIR?"),
        ("DATADIR=", "did you mean DATA_DIR?"),
        ("DATA-DRI=hunter2", "did you mean DATA_DIR?"),
        ("NARRATRICE_DATA_DIR=hunter2", "did you mean DATA_DIR?"),
        ("DATABSE_URL=hunter2", "did you mean DATABASE_URL?"),
        ("DB_URL=hunter2", "did you mean DATABASE_URL?"),
        ("DISCORD_TOKEN=\nTOKEN=hunter2", "did you mean DISCORD_TOKEN?"),
        ("SHARD_COUNT=2\nSHARD_ID=1", "did you mean SHARD_IDS?"),
        ("BACKUP_DAY=30", "did you mean BACKUP_DAYS?"),
        ("# Mine\n\n\nDATA_DIR: hunter2", "Line 4 of .env cannot be read. Write it as DATA_DIR=value"),
        ("DATABASE_URL:postgres://a:hunter2@127.0.0.1/b?sslmode=require", "as DATABASE_URL=value"),
        ("set DATA_DIR=hunter2", "as DATA_DIR=value"),
        ('$env:DATA_DIR="hunter2"', "as DATA_DIR=value"),
        ('DATA_DIR="hunter2', "as DATA_DIR=value"),
        ("DISCORD_TOKEN=\nhunter2", "Line 2 of .env"),
        ("DATA_DIR=a\n\nDATA_DIR=hunter2", "DATA_DIR has two values in .env, on lines 1 and 3"),
        (r'DATA_DIR="C:\new"', "DATA_DIR would be misread"),
        (r'DATA_DIR="\\server\share"', "DATA_DIR would be misread"),
        ("DATA_DIR=games\u200b", "DATA_DIR would be misread"),
        (r"DATA_DIR=C:\games", "DATA_DIR does not give a path"),
        ("DATA_DIR==games", "DATA_DIR does not give a path"),
        ("DATA_DIR=<your folder>", "DATA_DIR does not give a path"),
        ("DATA_DIR=postgres://a:hunter2@127.0.0.1/b", "DATA_DIR does not give a path"),
        ("DATA_DIR=${NOWHERE}/games", "DATA_DIR uses the variable NOWHERE"),
        ("DATA_DIR=$NOWHERE/games", "DATA_DIR uses a variable"),
        ("DATA_DIR=%APPDATA%/games", "DATA_DIR uses a variable"),
        ("DATA_DIR=~nobody-here/games", "DATA_DIR uses a variable"),
        ("DATA_DIR=.env", "DATA_DIR must be a folder"),
        ("DATABASE_URL=sqlite://games/narratrice.db", "DATABASE_URL"),
        ("DATABASE_URL=postgres://a:p@hunter2@127.0.0.1/b", "write @ as %40"),
        ("DATABASE_URL=“”", "DATABASE_URL"),
        ("BACKUP_DAYS=a week", "BACKUP_DAYS must be"),
        ("BACKUP_DAYS=-1", "BACKUP_DAYS must be"),
    ],
)
def test_what_cannot_be_meant_is_refused_by_name(narratrice, text, said):
    Path(".env").write_text(text, "utf-8")
    message = narratrice("backup", "copy.db").refusal
    assert said in message and "hunter2" not in message


def test_the_environment_is_held_to_the_same_names_but_has_other_programs_too(narratrice):
    assert "did you mean DATA_DIR?" in narratrice("invite", DATADIR="games").refusal
    assert "DATA_DIR does not give a path" in narratrice("invite", DATA_DIR=" ").refusal
    others = {
        "XDG_DATA_DIRS": "x",
        "TF_LOG_LEVEL": "x",
        "TOKEN": "x",
        "DATABASE_USER": "x",
        "DATABASE_URL": "sqlite:///x.db",
    }
    assert narratrice("invite", DISCORD_TOKEN="MTIz.a.b", **others).status == 0


def test_games_kept_under_a_literal_name_are_not_left_behind(narratrice, tmp_path):
    Path("$HOME/games").mkdir(parents=True)
    Path(".env").write_text("DATA_DIR=$HOME/games")
    assert f"{tmp_path}/$HOME/games exists" in narratrice("invite").refusal
