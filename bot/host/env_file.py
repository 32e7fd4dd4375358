"""Reading `.env`. A line that would be skipped or misread is refused, since the bot would run without it."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

import webencodings
from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from rules.text import Refusal

_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_REFERENCE = re.compile(r"\$\{(\w+)\}")
_LIKENESS = 0.85
_OTHER_NAMES = {
    "DISCORD_TOKEN": "TOKEN BOT_TOKEN DISCORD_BOT_TOKEN DISCORD_KEY",
    "DATABASE_URL": "DATABASE DATABASE_PATH DATABASE_FILE DB DB_URL DB_URI DB_PATH DB_FILE POSTGRES_URL",
    "DATA_DIR": "DATA DATA_PATH DATA_FOLDER DATA_DIRECTORY DATABASE_DIR DB_DIR",
    "BACKUP_DAYS": "BACKUP BACKUPS BACKUP_RETENTION BACKUP_RETENTION_DAYS BACKUP_KEEP_DAYS",
    "READ_MESSAGES": "MESSAGE_CONTENT",
    "COMMAND_RATE_LIMIT": "RATE_LIMIT",
    "SERVER_CAMPAIGN_LIMIT": "CAMPAIGN_LIMIT",
    "SERVER_STORAGE_MB": "STORAGE_MB SERVER_STORAGE_LIMIT",
    "SHARD_COUNT": "SHARDS",
}
"""What people write from memory. They count in `.env` alone: in the environment, they are other programs'."""


def read_env_file(file: Path, settings: Collection[str], environment: Mapping[str, str]) -> dict[str, str]:
    """Return the settings that a file gives a value. It may hold other programs' variables too."""
    text = _decode(file)
    lines: dict[str, Binding] = {}
    for line in parse_stream(StringIO(text, newline=None)):
        if line.error or line.key is not None:
            _check_line(file, line, settings, {*environment, *lines})
            name = str(line.key).upper()
            earlier = lines.setdefault(name, line)
            if name in settings and earlier.value and line.value and earlier.value != line.value:
                raise Refusal("setting-twice", name=name, first=_number(earlier), second=_number(line))
            lines[name] = line if line.value else earlier
    kept = "".join(f"{line.original.string}\n" for line in sorted(lines.values(), key=_number))
    values = {
        name.upper(): (value or "").strip() for name, value in dotenv_values(stream=StringIO(kept)).items()
    }
    given = {name: value for name, value in values.items() if value and name in settings}
    refuse_lookalikes(values, settings, given, _OTHER_NAMES)
    return given


def refuse_lookalikes(
    names: Collection[str], settings: Collection[str], given: Collection[str], others: Mapping[str, str]
) -> None:
    """Refuse a name that is nearly a setting's, unless that setting is `given` too."""
    for name in names:
        meant = None if name.upper() in settings else _nearest(name, settings, others)
        if meant and meant not in given:
            raise Refusal("setting-misspelt", name=name, meant=meant)


def _nearest(name: str, settings: Collection[str], others: Mapping[str, str]) -> str | None:
    spellings = {_letters(one): setting for setting in settings for one in others.get(setting, "").split()}
    letters = _letters(name).removeprefix("NARRATRICE")
    exact = {_letters(setting): setting for setting in settings}
    if any(letters[2:].endswith(setting) for setting in exact):  # Another program's, such as PG_DATA_DIR.
        return None
    close = get_close_matches(letters, exact, 1, _LIKENESS)
    return exact[close[0]] if close else spellings.get(letters)


def _letters(name: str) -> str:
    return re.sub("[^A-Z0-9]", "", name.upper())


def _decode(file: Path) -> str:
    """Some Windows shells write UTF-16. chardet would tell too, but its models would stay in memory."""
    try:
        return str(webencodings.decode(file.read_bytes() if file.is_file() else b"", "utf-8", "strict")[0])
    except OSError as error:
        raise Refusal("file-unopened", file=str(file), reason=error.strerror or "") from None
    except UnicodeError:
        raise Refusal("setting-file-encoding", file=str(file)) from None


def _check_line(file: Path, line: Binding, settings: Collection[str], defined: Collection[str]) -> None:
    """A refusal repeats no part of the line but a name, since the rest may be a secret."""
    if line.key is None or line.value is None or not _NAME.fullmatch(line.key):
        words = (_nearest(word, settings, {}) for word in re.findall(r"\w+", line.original.string))
        name = next(filter(None, words), "NAME")
        raise Refusal("setting-line", file=str(file), line=_number(line), name=name)
    if (name := line.key.upper()) not in settings:
        return
    # Between double quotes, the \n of C:\new is a new line, and the \\ of \\server is one backslash.
    if not line.value.strip().isprintable() or re.search(r"""=\s*["']\\\\(?!\\)""", line.original.string):
        raise Refusal("setting-garbled", name=name)
    for variable in _REFERENCE.findall(line.value):
        if variable.upper() not in defined:
            raise Refusal("setting-variable-unset", name=name, variable=variable)


def _number(line: Binding) -> int:
    """The parser counts from the blank lines before."""
    text = line.original.string
    return line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
