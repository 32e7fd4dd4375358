"""Reading the value of a label, as the game that the file is for would take it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from bot.formats.adventure import words
from bot.store.adventures import ALL, Prepared, Thing
from bot.store.documents import SavedNpc
from bot.store.limits import PLACES_LIMIT
from rules.action import SKILL
from rules.character import Character, Gauge
from rules.common import legality
from rules.dice.amount import tidy_amount
from rules.house import House
from rules.language.catalog import Catalog
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT, Option, clean_name, find, is_named, misspelt, pick
from rules.sheet import Entry, Section, Sheet
from rules.state import Declaration, Slot, State
from rules.system import System
from rules.text import Refusal, Text, listed
from rules.typed.duration import read_duration
from rules.typed.entries import COUNT_LIMIT, read_entries, write_entry
from rules.typed.lists import split_list
from rules.typed.money import as_money
from rules.typed.numbers import DIFFICULTY, read_number

THINGS_LIMIT = 20
NIGHT = "night"

_NIGHT = re.compile(r"(?:(?:a|one|the|une|la|1) )?(?:night|nuit)")
_AMOUNT = re.compile(
    r"(?:(?P<all>all(?: of)?(?: the| your)?|tou(?:te?s?|s)(?: l[ea]| les| vos| votre)?)\s(?:l['’])?"
    r"|(?P<dice>\d{0,3}d\d{1,3}(?: ?[-+×*x] ?\d{1,4}(?:d\d{1,3})?){0,4})\s)(?P<name>.+)",
    re.IGNORECASE,
)
_COUNTED = re.compile(r"[-+−]?(?P<first>\d{1,6}) ?(?P<name>\D+)|(?P<named>\D+?) [-+−]?(?P<last>\d{1,6})")
_DIFFICULTY_LAST = re.compile(r"\((?P<score>[^()]*+)\)$| (?P<figure>\d{1,9})$")


@dataclass(frozen=True)
class Game:
    """What a file is checked against. The language is the campaign's."""

    system: System
    house: House
    bestiary: Mapping[str, SavedNpc]
    language: str


class Values:
    """Reads the values of one file, or refuses them."""

    def __init__(self, game: Game) -> None:
        self.game, system = game, game.system
        self.catalog = Catalog(system.catalog.packages)
        # Wording every stat again for each score of each sheet would be most of the work.
        self.catalog.spellings = cache(self.catalog.spellings)  # type: ignore[method-assign]
        blank = Sheet({stat.key: max(stat.minimum, 1) for stat in system.stats(game.house)})
        sheets = [hero.sheets[game.language] for hero in system.pregens[:8]] or [blank]
        self._heroes = [Character("hero", "…", sheet) for sheet in sheets]
        self._gauges = [gauge for hero in self._heroes for gauge in system.gauges(hero, game.house)]
        self.is_gauge = cache(lambda name: any(names_gauge(name, one, self.catalog) for one in self._gauges))
        self._near_skill = cache(self._misspelt)

    def places(self, typed: str) -> tuple[str, ...]:
        """Read some places."""
        names = {fold(name): name for name in (clean_name(item.rstrip(".")) for item in split_list(typed))}
        if len(names) > PLACES_LIMIT:
            raise Refusal("list-too-long", limit=PLACES_LIMIT)
        return tuple(names.values())

    def things(self, typed: str) -> tuple[Thing, ...]:
        """Read what is gained or lost."""
        if len(items := split_list(typed)) > THINGS_LIMIT:
            raise Refusal("list-too-long", limit=THINGS_LIMIT)
        return tuple(self._thing(item.rstrip(".")) for item in items)

    def price(self, typed: str) -> tuple[Thing, ...]:
        """Read what a way costs or needs."""
        things = self.things(typed)
        if not all(thing.amount.isdigit() for thing in things):
            raise Refusal("adventure-file-plain-number", typed=typed[:NAME_LIMIT])
        return things

    def time(self, typed: str) -> str:
        """Read a length of time or a rest, or return "" if it is neither."""
        typed, rests = typed.rstrip("."), self.game.system.rests
        if not 0 < len(typed) <= NAME_LIMIT:
            return ""
        if _NIGHT.fullmatch(fold(typed)):
            return NIGHT
        with suppress(Refusal):
            read_duration(typed)
            return typed
        with suppress(Refusal):
            return typed if find(typed, rests, self.catalog) else ""
        return ""

    def check(self, typed: str) -> tuple[str, str]:
        """Return a skill and a difficulty that one of the game's ready-made heroes could roll."""
        skill, difficulty = clean_name(typed), ""
        if found := DIFFICULTY.search(skill) or _DIFFICULTY_LAST.search(skill):
            difficulty = (found["score"] or found[0]).strip()
            skill = clean_name(skill.replace(found[0], " ").replace("( )", "").strip(" ,"))
        for hero in self._heroes[1:]:
            with suppress(Refusal):
                return self._try(hero, skill, difficulty)
        return self._try(self._heroes[0], skill, difficulty)

    def doubts(self, scene: Prepared) -> Iterator[Text]:
        """Warn of harm that the game has no track for, and of a skill that is nearly one of the game's."""
        for thing in (*scene.gain, *scene.lose):
            if words.HARM.fullmatch(fold(thing.name)) and not self.is_gauge(thing.name):
                tracks = listed(dict.fromkeys(one.label for one in self._gauges if one.shown))
                yield Text("adventure-file-no-track", name=thing.name, tracks=tracks)
        for skill in dict.fromkeys(way.skill for way in scene.ways if way.skill):
            if near := self._near_skill(skill):
                yield Text("adventure-file-skill-near", name=skill, near=near[0].label)

    def _misspelt(self, skill: str) -> list[Option]:
        action, hero = self.game.system.action(SKILL), self._heroes[0]
        state = State(self.game.house, {hero.id: hero})
        known = [one for hero in self._heroes for one in action.options(state, hero, Slot.USING)]
        is_known = any(is_named(skill, one, self.catalog) for one in known)
        return [] if is_known else misspelt(skill, known, self.catalog)

    def _thing(self, item: str) -> Thing:
        if found := _AMOUNT.fullmatch(item):
            amount = ALL if found["all"] else tidy_amount(re.sub("[×x]", "*", found["dice"]))
            return Thing(write_entry(replace(_entry(found["name"]), count=1)), amount)
        if (found := _COUNTED.fullmatch(item)) and self.is_gauge(name := found["name"] or found["named"]):
            count = read_number(found["first"] or found["last"], name, 1, COUNT_LIMIT)
            return Thing(write_entry(_entry(name)), str(count))
        entry = as_money(entry := _entry(item)) or entry
        count = read_number(str(entry.count), entry.name, 1, COUNT_LIMIT)
        return Thing(write_entry(replace(entry, count=1)), str(count))

    def _try(self, hero: Character, skill: str, difficulty: str) -> tuple[str, str]:
        system, state = self.game.system, State(self.game.house, {hero.id: hero})
        action = system.action(SKILL)

        def read(slot: Slot, typed: str) -> str:
            options = action.options(state, hero, slot)
            if slot in action.free_text or not typed:
                return found.key if typed and (found := find(typed, options, self.catalog)) else typed
            if not options:
                raise Refusal("slot-unwanted", action=action.label, slot=Text(f"slot-{slot}"))
            return pick(typed, options, self.catalog, Text(f"what-{slot}")).key

        using, against = read(Slot.USING, skill), read(Slot.DIFFICULTY, difficulty)
        legality.check(system, state, Declaration(hero.id, SKILL, using=using, difficulty=against), False)
        return skill, difficulty


def names_gauge(name: str, gauge: Gauge, catalog: Catalog) -> bool:
    """Say whether a thing is a gauge. A private one with levels marks a spell, whose name gear may have."""
    names = () if gauge.private and gauge.levels else (name, name.removesuffix("s"))
    return any(is_named(one, gauge, catalog) for one in names)


def _entry(typed: str) -> Entry:
    entries = read_entries(typed, Section.GEAR)
    if len(entries) != 1:
        raise Refusal("list-entry-unclear", typed=typed[:NAME_LIMIT])
    return entries[0]
