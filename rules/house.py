"""What a campaign changes in its system: house rules, and items of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

from rules.language.names import Option, fold, key_for, one_line
from rules.sheet import Section
from rules.text import Refusal, Text, Wording
from rules.typed.lists import read_number

Value: TypeAlias = bool | int | str

_YES = {"on", "yes", "true", "1", "oui", "vrai", "active", "actif"}
_NO = {"off", "no", "false", "0", "non", "faux", "desactive", "inactif"}
_TEXT_LIMIT = 200


@dataclass(frozen=True, slots=True)
class Setting(Option):
    """A house rule, or a property of an item. Its default gives its type, and its note explains it."""

    default: Value = False
    low: int = 0
    high: int = 999
    choices: tuple[Option, ...] = ()
    tidy: Callable[[str], str] = one_line
    """Checks a text value and returns it as it should be stored."""

    @classmethod
    def worded(cls, prefix: str, key: str, default: Value = False, **details: Any) -> Self:
        """Make one that the message `<prefix>-<key>` names, and that its `.about` explains."""
        message = f"{prefix}-{key.replace('_', '-')}"
        return cls(key, Text(message), note=Text(f"{message}.about"), default=default, **details)

    def read(self, typed: str) -> Value:
        """Read a typed value. One of `choices` arrives here as its key."""
        if isinstance(self.default, bool):
            return read_flag(typed, self.label)
        if isinstance(self.default, int):
            return read_number(typed, self.label, self.low, self.high)
        if len(typed) > _TEXT_LIMIT:
            raise Refusal("text-too-long", length=len(typed), limit=_TEXT_LIMIT)
        return self.tidy(typed)

    def show(self, value: Value) -> Wording:
        """Put a value into words."""
        if isinstance(value, bool):
            return Text("value-on" if value else "value-off")
        named = (choice.label for choice in self.choices if choice.key == value)
        return next(named, Text("value-none") if value == "" else value)


@dataclass(frozen=True, slots=True)
class ItemKind(Option):
    """A kind of thing that a campaign can define, with the properties it takes."""

    section: Section = Section.GEAR
    properties: tuple[Setting, ...] = ()


@dataclass(frozen=True, slots=True)
class Item:
    """A campaign's own weapon, armour, potion or spell. It overrides a built-in one of the same name."""

    name: str
    kind: str
    properties: Mapping[str, Value] = field(default_factory=dict)
    """Only those that the narrator gave."""


@dataclass(frozen=True, slots=True)
class House:
    """The house rules that differ from their default, and the campaign's items, filed by `key_for`."""

    rules: Mapping[str, Value] = field(default_factory=dict)
    items: Mapping[str, Item] = field(default_factory=dict)
    game: str = ""
    """The text of the table's own game file, if it plays one."""

    def value(self, rule: Setting) -> Value:
        """Return a rule's value in this campaign."""
        return self.rules.get(rule.key, rule.default)

    def on(self, rule: Setting) -> bool:
        """Say whether a rule is on."""
        return bool(self.value(rule))

    def number(self, rule: Setting) -> int:
        """Return a rule's number."""
        return int(self.value(rule))

    def item(self, name: str) -> Item | None:
        """Return the campaign's item of that name."""
        return self.items.get(key_for(name, self.items))


def read_flag(typed: str, what: Wording) -> bool:
    """Read yes or no, in either language."""
    if fold(typed) not in _YES | _NO:
        raise Refusal("flag-invalid", typed=typed[:60], what=what)
    return fold(typed) in _YES


PVP = Setting.worded("rule", "pvp")
