"""A use case's answer to the user who asked, as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from bot.store.documents import Button
from rules.names import Option
from rules.text import Wording


@dataclass(frozen=True, slots=True)
class Panel:
    """Lines under a heading."""

    heading: Wording
    lines: Sequence[Wording]


@dataclass(frozen=True, slots=True)
class Menu:
    """A list to choose from. The chosen option's key becomes the verb's last argument."""

    prompt: Wording
    verb: str
    args: tuple[str, ...]
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class Field:
    """A box of a form, or a list if it has options."""

    name: str
    label: Wording
    value: str = ""
    hint: Wording = ""
    required: bool = False
    long: bool = False
    options: Sequence[Option] = ()


@dataclass(frozen=True, slots=True)
class Form:
    """Up to five fields. They reach the verb's use case as keyword arguments."""

    title: Wording
    verb: str
    args: tuple[str, ...]
    fields: Sequence[Field]


@dataclass(frozen=True, slots=True)
class File:
    """An attachment."""

    name: str
    data: bytes
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """What to show. Lines alone make a plain message; a title or panels make a card."""

    lines: Sequence[Wording] = ()
    title: Wording = ""
    panels: Sequence[Panel] = ()
    controls: Sequence[Button | Menu] = ()
    files: Sequence[File] = ()
    thumbnail: File | None = None
    image: File | None = None
    footer: Wording = ""
    plain: bool = False
    """No card, whatever else it has: a card does not always show whom or what a mention names."""
    form: Form | None = None
    choices: Sequence[Option] = ()
    """For autocomplete."""
    entries: tuple[int, ...] = ()
    """Journal entries to show after it, as far as the user may read them."""

    def reworded(self, change: Callable[[Wording], Wording]) -> Self:
        """Return the reply with `change` applied to its lines, panels, choices and controls."""

        def noted(options: Sequence[Option]) -> list[Option]:
            return [replace(option, note=change(option.note)) for option in options]

        return replace(
            self,
            lines=[change(line) for line in self.lines],
            panels=[Panel(change(p.heading), [change(line) for line in p.lines]) for p in self.panels],
            choices=noted(self.choices),
            controls=[
                replace(c, options=noted(c.options))
                if isinstance(c, Menu)
                else Button(change(c.label), c.verb, c.args, c.tone)
                for c in self.controls
            ],
        )


Later: TypeAlias = Callable[[], Reply]
"""Slow work that needs no database. It runs in a thread, once the transaction is over."""


def say(*lines: Wording, controls: Sequence[Button | Menu] = ()) -> Reply:
    """Answer with a few lines. Empty ones are skipped."""
    return Reply([line for line in lines if line != ""], controls=controls)
