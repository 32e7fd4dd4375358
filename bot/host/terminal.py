"""Speaking to the host, in English."""

import time
from collections.abc import Callable, Iterable
from functools import cache

import typer

from rules.language.catalog import Catalog, Voice
from rules.language.names import Option, pick
from rules.text import Text, Wording

_SECONDS_BETWEEN_REPORTS = 2.0


class _PlainCatalog(Catalog):
    """Leaves out the bold of a message, but not the stars in what a user typed."""

    def format(self, language: str, key: str, args: dict[str, object]) -> str:
        shielded = {name: v.replace("*", "\1") if isinstance(v, str) else v for name, v in args.items()}
        sentence = super().format(language, key, shielded)
        return sentence.replace("\\*", "\1").replace("**", "").replace("\1", "*")


@cache
def _voice() -> Voice:
    from rules.systems import built_in  # Slow to import, and most commands end without a message.

    return Voice(_PlainCatalog(["bot", "rules", *(system.package for system in built_in().values())]), "en")


def in_words(wording: Wording) -> str:
    """Return a wording as the host reads it."""
    return _voice()(wording)


def say(wording: Wording) -> None:
    """Print a line of a command's result."""
    # As bytes, since not every terminal's encoding has every sign.
    typer.echo(in_words(wording).encode(errors="replace"))


def warn(wording: Wording) -> None:
    """Print one line on standard error."""
    typer.echo(" ".join(in_words(wording).splitlines()).encode(errors="replace"), err=True)


def choose(typed: str, keys: Iterable[str], what: str) -> str:
    """Return the key that the host meant, or refuse. `what` is the message that names its kind."""
    return pick(typed, [Option(key, key) for key in keys], Catalog(["rules"]), Text(what)).key


def show_progress(clock: Callable[[], float] = time.monotonic) -> Callable[[float], None]:
    """Return a reporter that speaks every few seconds, in whole lines that also suit a log file."""
    last = clock()

    def report(share: float) -> None:
        nonlocal last
        if clock() - last >= _SECONDS_BETWEEN_REPORTS:
            last = clock()
            warn(Text("cli-progress", percent=int(share * 100)))

    return report
