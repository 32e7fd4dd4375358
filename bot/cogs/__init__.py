"""Slash commands and buttons: read the options, call one use case, show the answer.

A module lists its top-level commands in `COMMANDS`, and what its buttons, menus and forms do in `VERBS`.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from bot.ui.verbs import Verb


def discover() -> tuple[list[Any], dict[str, Verb]]:
    """Return every command, and every verb by name."""
    commands: list[Any] = []
    verbs: dict[str, Verb] = {}
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        commands += getattr(module, "COMMANDS", ())
        for name, verb in getattr(module, "VERBS", {}).items():
            if verbs.setdefault(name, verb) is not verb:
                raise ValueError(f"Two modules define the verb {name}")
    return commands, verbs
