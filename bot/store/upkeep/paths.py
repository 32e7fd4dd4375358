"""Paths as hosts type them. A misread one would start the bot on an empty database, in silence."""

import os
import re
from pathlib import Path

from rules.text import Refusal

QUOTES = "\"'`“”„‘’«»"
_VARIABLE = re.compile(r"\$[{(]?[A-Za-z_]|%\w+%|^~")
_NO_PATH = re.compile(rf"^$|^[=:#]|[<>|{QUOTES[0]}“”«»]|://|[;,]$")
_FOR_WINDOWS = re.compile(r"^[A-Za-z]:/|\\")


def read_path(typed: str, setting: str) -> Path:
    """Read a path as a shell would: without its quotes, and with `~` and variables replaced."""
    as_typed = os.path.expanduser(typed.strip())  # noqa: PTH111 (pathlib's raises on an unknown user)
    meant = os.path.expanduser(os.path.expandvars(as_typed.strip(QUOTES).strip()))  # noqa: PTH111
    if os.path.exists(as_typed):  # noqa: PTH110 (it may be unreadable)
        if meant != as_typed:
            raise Refusal("setting-path-twofold", name=setting, typed=os.path.realpath(as_typed), meant=meant)
    elif _VARIABLE.search(meant):
        raise Refusal("setting-path-variable", name=setting)
    elif not _is_possible(meant):
        raise Refusal("setting-path-invalid", name=setting)
    return Path(meant)


def _is_possible(path: str) -> bool:
    try:
        os.fsencode(path)  # Under an ASCII locale, no file's name has an accent.
    except UnicodeError:
        return False
    return path.isprintable() and not (_NO_PATH.search(path) or (os.sep == "/" and _FOR_WINDOWS.search(path)))
