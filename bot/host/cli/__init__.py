"""The command line. Each command's module is imported only when needed, so that `roll` starts at once."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from bot.host.terminal import warn
from rules.text import Refusal

BAD_INPUT = 2

_MODULES = {
    "run": "run",
    "demo": "demo",
    "invite": "invite",
    "doctor": "doctor",
    "roll": "dice",
    "odds": "dice",
    "sheets": "files",
    "game": "files",
    "adventure": "files",
    "verify": "files",
    "backup": "storage",
    "restore": "storage",
    "transfer": "storage",
    "campaigns": "storage",
    "health": "health",
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and exit with its status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        _application(words[:1] if words and words[0] in _MODULES else list(_MODULES))(words, "narratrice")
    except Refusal as refusal:
        warn(refusal.text)
        sys.exit(BAD_INPUT)


def _application(names: Sequence[str]) -> typer.Typer:
    # Plain tracebacks: the decorated ones can print local variables, such as the token.
    application = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    application.callback()(_narratrice)
    for name in names:
        module = import_module(f"{__name__}.{_MODULES[name]}")
        application.command(context_settings=getattr(module, "CONTEXT_SETTINGS", None))(getattr(module, name))
    return application


def _narratrice() -> None:
    """A Discord game master for play-by-post role-playing."""
