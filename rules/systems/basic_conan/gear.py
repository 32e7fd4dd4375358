"""What gear counts as, by the tables or by its own figures (`Hand axe (1d6+1)`), and how worn it is."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from rules.character import Character
from rules.dice.amount import spell_amount, tidy_amount
from rules.dice.formula import TooManyDice
from rules.house import House, Item
from rules.language.lexicon import Lexicon
from rules.sheet import Entry, Sheet
from rules.stage import Stage
from rules.systems.basic_conan import tables
from rules.systems.basic_conan.settings import given
from rules.systems.basic_conan.stats import damage_bonus
from rules.systems.basic_conan.tables import ARMOUR, SHIELD, WEAPON, GearRow
from rules.systems.basic_conan.vocabulary import FILLERS, say, words
from rules.text import Refusal, Wording
from rules.typed.entries import DAMAGE

WEAR = "wear:"
_GEAR_KINDS = (WEAPON, SHIELD, ARMOUR)
_WEAPON_WORDS = {"arme", "weapon"}
_ARMOUR_WORDS = {"armure", "armour", "armor", "protection", "cuir", "leather", "peau", "hide", "skin", "fur"}
_POINTS = re.compile(r"\b(\d{1,2})[- ]?(?:points?|pts?|PA|AP)\b", re.IGNORECASE)
_PRINTED_BONUS = re.compile(r"(?<=\d) ?([+-]) ?(1?d[2346]|2d6)$")


@dataclass(frozen=True, slots=True)
class Piece:
    """A line of gear that the rules know. Bare hands have no line."""

    row: GearRow
    entry: Entry | None = None
    wear: int = 0

    @property
    def key(self) -> str:
        """What a declaration calls it."""
        return self.entry.key if self.entry else self.row.key

    @property
    def label(self) -> Wording:
        """Its name on the sheet."""
        return self.entry.name if self.entry else say("fists")

    @property
    def full(self) -> int:
        """An armour's protection when new. For the rest, the structure of every copy carried."""
        if self.row.kind == ARMOUR:
            return self.row.protection
        return self.row.structure * (self.entry.count if self.entry else 1)

    @property
    def left(self) -> int:
        """The protection or the structure that remains."""
        return self.full if self.row.natural else max(0, self.full - self.wear)


FISTS = Piece(tables.FISTS)


def pieces(character: Character, house: House) -> list[Piece]:
    """Return all the gear that counts, broken or not. A skill listed with its dice needs no line of gear."""
    sheet = character.sheet
    carried = [piece for entry in sheet.gear if (piece := read_piece(character, entry, house))]
    held = {words(entry.name) for entry in sheet.gear}
    attacks = (skill for skill in sheet.skills if _own_damage(skill, sheet) and words(skill.name) not in held)
    return [*carried, *filter(None, (read_piece(character, skill, house) for skill in attacks))]


def usable(character: Character, house: House, kind: str) -> list[Piece]:
    """Return the unbroken gear of one kind."""
    return [piece for piece in pieces(character, house) if piece.row.kind == kind and piece.left]


def weapons(character: Character, house: House) -> list[Piece]:
    """Return all that a character can strike with."""
    return [*usable(character, house, WEAPON), FISTS]


def worn_armour(character: Character, house: House) -> Piece | None:
    """Return the best armour: several never add up."""
    armours = (piece for piece in pieces(character, house) if piece.row.kind == ARMOUR)
    return max(armours, key=lambda piece: (piece.left, -piece.row.penalty), default=None)


def read_piece(character: Character, entry: Entry, house: House) -> Piece | None:
    """Return what a line counts as. A tag says so for a named thing: `Moonfang (broadsword)`."""
    row = _with_own_figures(usual_row(entry, house), entry, character.sheet)
    return Piece(row, entry, character.track(WEAR + entry.key)) if row else None


def usual_row(entry: Entry, house: House) -> GearRow | None:
    """Return what a line counts as by its words alone."""
    item = house.item(entry.name)
    if item and item.kind in _GEAR_KINDS:
        return _campaign_row(item)
    return next(filter(None, (_row_within(line, house) for line in (*entry.tags, entry.name))), None)


def row_named(name: str, house: House) -> GearRow | None:
    """Return the gear that has just this name, as the campaign has it."""
    item = next((item for item in _own_gear(house) if words(item.name) == words(name)), None)
    return _campaign_row(item) if item else _overridden(tables.gear_named(name), house)


def wear_down(stage: Stage, owner: str, piece: Piece) -> Piece:
    """Take a point off a piece, and return it as it now is."""
    stage.mark(owner, {WEAR + piece.key: piece.wear + 1})
    return replace(piece, wear=piece.wear + 1)


def _with_own_figures(row: GearRow | None, entry: Entry, sheet: Sheet) -> GearRow | None:
    """Let a line's own dice or points replace the table's. `Potion (1d6)` is still no weapon."""
    key, said = " ".join(words(entry.name)), set(words(" ".join((entry.name, *entry.tags))))
    skill = next((skill for skill in sheet.skills if words(skill.name) == words(entry.name)), None)
    damage = _own_damage(entry, sheet) or (_own_damage(skill, sheet) if skill else "")
    if damage and row is None:
        if tables.skill_named(entry.name) is tables.SKILLS[FISTS.key]:
            row = tables.FISTS
        elif skill or said & _WEAPON_WORDS or any(map(_says_damage, entry.tags)):
            row = GearRow(key, names=(entry.name,))
    if damage and row and row.kind == WEAPON:
        return replace(row, damage=damage)
    points = _own_protection(entry)
    if points is not None and (row.kind == ARMOUR if row else said & _ARMOUR_WORDS):
        return replace(row or GearRow(key, ARMOUR), protection=points)
    return row


def _says_damage(tag: str) -> bool:
    found = DAMAGE.fullmatch(tag)
    return bool(found and (found["label"] or found["bonus"] or found["after"]))


def _row_within(line: str, house: House) -> GearRow | None:
    built_in, precision = tables.gear_within(line)
    own = Lexicon(((item.name, item) for item in _own_gear(house)), FILLERS)
    found = max(tables.things_within(line, own), key=lambda mention: len(mention.name), default=None)
    if found and len(found.name) >= precision:
        return _campaign_row(found.thing)
    return _overridden(built_in, house)


def _overridden(row: GearRow | None, house: House) -> GearRow | None:
    """Apply the campaign's version of a row, whichever of the row's names it was defined under."""
    if row is None:
        return None
    item = next((item for item in _own_gear(house) if tables.gear_named(item.name) is row), None)
    return _campaign_row(item) if item else row


def _campaign_row(item: Item) -> GearRow:
    row = tables.gear_named(item.name)
    if row is None or row.kind != item.kind:
        row = GearRow(" ".join(words(item.name)), item.kind, names=(item.name,))
    return replace(row, **given(item))


def _own_gear(house: House) -> list[Item]:
    return [item for item in house.items.values() if item.kind in _GEAR_KINDS]


def _own_damage(entry: Entry, sheet: Sheet) -> str:
    """Return the dice listed with a line, if any.

    Books print a wielder's damage bonus as the last dice, halved for a missile. Every blow adds it, so it
    is taken off here.
    """
    for found in filter(None, map(DAMAGE.fullmatch, entry.tags)):
        dice = found["dice"].lower().replace("−", "-")
        printed = None if found["bonus"] else _PRINTED_BONUS.search(dice)
        if printed and damage_bonus(sheet)[0] == int(f"{printed[1]}1"):
            dice = dice[: printed.start()]
        with suppress(Refusal):
            return spell_amount(dice)
    return ""


def check_own_damage(entry: Entry, sheet: Sheet) -> None:
    """Refuse a line that is listed with too many dice."""
    try:
        tidy_amount(_own_damage(entry, sheet) or "0")
    except TooManyDice as refusal:
        raise TooManyDice("sheet-line-refused", line=entry.name, reason=refusal.text) from None


def _own_protection(entry: Entry) -> int | None:
    """Return the points of armour listed with a line, if any."""
    found = _POINTS.search(" ".join((entry.name, *entry.tags)))
    return int(found[1]) if found else None
