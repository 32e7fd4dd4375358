"""A scene's NPCs: `2 Guard, Sergeant Brask (Soldier), Ogre (Physique 12, …; gear: Club)`."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bot.formats.adventure.findings import Findings
from bot.formats.adventure.values import Values
from bot.store.adventures import Extras, Part
from bot.store.limits import CAST_LIMIT
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT, clean_name
from rules.sheet import Section, Sheet
from rules.text import Refusal, Text, listed
from rules.typed.entries import kind_of, read_entries
from rules.typed.lists import check_count, drop_lead, means_nothing
from rules.typed.numbers import read_number, read_stats

NPC_NAME_LIMIT = NAME_LIMIT - 5
"""It leaves room for the number of one among several."""
_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve",
    "un deux trois quatre cinq six sept huit neuf dix onze douze",
)
_NUMBERS = {word: n for words in _COUNTING for n, word in enumerate(words.split(), 1)}
_NUMBERS |= {"a": 1, "an": 1, "une": 1}
_NUMBER = rf"\d{{1,9}}|{'|'.join(_NUMBERS)}"
_MARK = re.compile(rf"[(),;\n]| (?:and|et|\+) (?=(?:{_NUMBER}) )", re.IGNORECASE)
_COUNT = re.compile(rf"^({_NUMBER})(?: ?[x×])? | ?(?: x|×) ?(\d{{1,9}})$", re.IGNORECASE)
_PER_HERO = re.compile(r" (?:per|par) (?:h[eé]ros?|player|joueur|pc|pj)\b", re.IGNORECASE)
_PART = re.compile(
    r"\b(?:(?P<skills>skills?|comp[eé]tences?)|(?P<gear>gear|equipment|[eé]quipement|mat[eé]riel)"
    r"|(?P<spells>spells?|sorts?)|(?P<stats>stats|caract[eé]ristiques))\s?:",
    re.IGNORECASE,
)
_ODD_PLURAL = re.compile(r"ves\b|men\b|ies\b|aux\b")
_SINGULARS = {"ves": "f", "men": "man", "ies": "y", "aux": "al"}


class Role(NamedTuple):
    """Some NPCs as they are written, before their sheet is found."""

    line: int
    part: Part
    name: str
    brackets: str
    number: int
    per_hero: bool


def read_roles(line: int, part: Part, typed: str) -> list[Role]:
    """Read a list of NPCs."""
    items = [item for piece in _items(typed) if not means_nothing(item := drop_lead(piece).rstrip("."))]
    check_count(len(items))
    return [_role(line, part, " ".join(item.split())) for item in items]


def _items(typed: str) -> Iterator[str]:
    """Cut a list outside its brackets, which nest here as they do not on a sheet."""
    depth = start = 0
    for mark in _MARK.finditer(typed):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth < 0:
            break
        if not depth and mark[0] != ")":
            yield typed[start : mark.start()]
            start = mark.end()
    if depth:
        raise Refusal("list-brackets", typed=typed[start:].strip()[:NAME_LIMIT])
    yield typed[start:]


def _role(line: int, part: Part, item: str) -> Role:
    before, _, rest = item.partition("(")
    brackets, _, after = rest.rpartition(")")
    if _COUNT.fullmatch(f" {brackets}") or _PER_HERO.fullmatch(f" {brackets}"):
        brackets, after = "", f" {brackets}{after}"
    name, per_hero = _PER_HERO.subn("", before.strip() + after)
    count = 1
    if found := _COUNT.search(name):
        figure, name = (found[1] or found[2]).casefold(), name[: found.start()] + name[found.end() :]
        count = _NUMBERS.get(figure) or read_number(figure, name[:NAME_LIMIT], 1, CAST_LIMIT)
    if len(name) > NPC_NAME_LIMIT:
        raise Refusal("name-too-long", length=len(name), limit=NPC_NAME_LIMIT)
    return Role(line, part, clean_name(name), brackets.strip(), count, bool(per_hero))


class Casting:
    """Finds each role its sheet: in the file, among the campaign's NPCs, or in the game's bestiary."""

    def __init__(self, roles: list[Role], values: Values, findings: Findings) -> None:
        self.sheets: dict[str, Sheet] = {}
        self._values, self._findings, game = values, findings, values.game
        self._names: dict[str, str] = {}
        self._known: dict[object, tuple[str, Sheet | None]] = {}
        self._keys: dict[int, str] = {}
        for template in game.system.bestiary:
            for name in template.names.values():
                self._learn(name, template.sheets[game.language], template.names[game.language])
        for npc in game.bestiary.values():
            self._learn(npc.name, npc.sheet, npc.name)
        self._written: dict[str, Sheet | None] = {}
        firsts: set[str] = set()
        # Sheets come first, since a model may be a sheet from further down.
        for role in sorted((role for role in roles if role.brackets), key=lambda role: not _is_sheet(role)):
            if role.brackets not in self._written:
                read = self._read_sheet if _is_sheet(role) else lambda name: self._find(name)[1]
                self._written[role.brackets] = findings.read(role.line, read, role.brackets)
            if fold(role.name) not in firsts:
                firsts.add(fold(role.name))
                self._learn(role.name, self._written[role.brackets], role.name)

    def cast(self, roles: list[Role]) -> tuple[Extras, ...]:
        """Return a scene's NPCs."""
        if sum(role.number for role in roles) > CAST_LIMIT:
            self._findings.fail(roles[-1].line, Text("adventure-file-crowd", limit=CAST_LIMIT))
        found = (self._findings.read(role.line, partial(self._extras, role), "") for role in roles)
        return tuple(filter(None, found))

    def _extras(self, role: Role, _: str) -> Extras | None:
        name, sheet = (role.name, self._written[role.brackets]) if role.brackets else self._find(role.name)
        if sheet is None:  # Its mistake is told once, where it is written.
            return None
        if id(sheet) not in self._keys:
            self._check(sheet)
            key = fold(name) if fold(name) not in self.sheets else f"{fold(name)}*{len(self.sheets)}"
            self._keys[id(sheet)], self.sheets[key] = key, sheet
        return Extras(
            name[:NPC_NAME_LIMIT].strip(), self._keys[id(sheet)], role.part, role.number, role.per_hero
        )

    def _learn(self, name: str, sheet: Sheet | None, shown: str) -> None:
        self._names[fold(name)] = name
        self._known[fold(name)] = self._known["like", kind_of(name)] = shown, sheet

    def _find(self, name: str) -> tuple[str, Sheet | None]:
        singular = _ODD_PLURAL.sub(lambda found: _SINGULARS[found[0]], key := fold(name[:NAME_LIMIT]))
        for known in (key, ("like", kind_of(key)), ("like", kind_of(singular))):
            if known in self._known:
                return self._known[known]
        names = self._names.values()
        if near := self._findings.near(name, names, 0.6):
            raise Refusal("adventure-file-npc-near", name=name[:NAME_LIMIT], names=listed(near))
        raise Refusal("adventure-file-npc-unknown", name=name[:NAME_LIMIT])

    def _read_sheet(self, typed: str) -> Sheet:
        game, parts = self._values.game, dict.fromkeys(("stats", *Section), "")
        part, start = "stats", 0
        for found in _PART.finditer(typed):
            parts[part] += f";{typed[start : found.start()]}"
            part, start = str(found.lastgroup), found.end()
        parts[part] += f";{typed[start:]}"
        stats = read_stats(parts["stats"], game.system.stats(game.house), self._values.catalog)
        return self._check(Sheet(stats, *(read_entries(parts[section], section) for section in Section)))

    def _check(self, sheet: Sheet) -> Sheet:
        system, house = self._values.game.system, self._values.game.house
        if missing := [
            one.label for one in system.stats(house) if one.required and one.key not in sheet.stats
        ]:
            raise Refusal("adventure-file-lacks-stats", stats=listed(missing))
        system.check_sheet(sheet, house)
        return sheet


def _is_sheet(role: Role) -> bool:
    """Tell a sheet from the name of a model."""
    return bool(re.search(r"[:\d]", role.brackets[: 2 * NAME_LIMIT]))
