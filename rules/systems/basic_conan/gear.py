"""What a character's gear counts as, and how worn it is."""

from dataclasses import dataclass, replace

from rules.character import Character
from rules.house import House, Item
from rules.language.lexicon import Lexicon
from rules.sheet import Entry, Sheet
from rules.stage import Stage
from rules.systems.basic_conan import tables
from rules.systems.basic_conan.figures import own_damage, own_protection
from rules.systems.basic_conan.settings import given
from rules.systems.basic_conan.tables import ARMOUR, SHIELD, WEAPON, GearRow
from rules.systems.basic_conan.vocabulary import FILLERS, say, words
from rules.text import Wording
from rules.typed.entries import DAMAGE

WEAR = "wear:"
_WEAPON_WORDS = {"arme", "weapon"}
_ARMOUR_WORDS = {"armure", "armour", "armor", "protection", "cuir", "leather", "peau", "hide", "skin", "fur"}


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
    attacks = (skill for skill in sheet.skills if own_damage(skill, sheet) and words(skill.name) not in held)
    return [*carried, *filter(None, (read_piece(character, skill, house) for skill in attacks))]


def usable(character: Character, house: House, kind: str) -> list[Piece]:
    """Return the unbroken gear of one kind."""
    return [piece for piece in pieces(character, house) if piece.row.kind == kind and piece.left]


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
    if item and _is_gear(item):
        return _campaign_row(item)
    return next(filter(None, (_row_within(line, house) for line in (*entry.tags, entry.name))), None)


def row_named(name: str, house: House) -> GearRow | None:
    """Return the gear that has just this name, as the campaign has it."""
    own = (item for item in house.items.values() if _is_gear(item) and words(item.name) == words(name))
    item = next(own, None)
    return _campaign_row(item) if item else _overridden(tables.gear_named(name), house)


def wear_down(stage: Stage, owner: str, piece: Piece) -> Piece:
    """Take a point off a piece, and return it as it now is."""
    stage.mark(owner, {WEAR + piece.key: piece.wear + 1})
    return replace(piece, wear=piece.wear + 1)


def _with_own_figures(row: GearRow | None, entry: Entry, sheet: Sheet) -> GearRow | None:
    """Let a line's own dice or points replace the table's. `Potion (1d6)` is still no weapon."""
    key, said = " ".join(words(entry.name)), set(words(" ".join((entry.name, *entry.tags))))
    skill = next((skill for skill in sheet.skills if words(skill.name) == words(entry.name)), None)
    damage = own_damage(entry, sheet) or (own_damage(skill, sheet) if skill else "")
    if damage and row is None:
        if tables.skill_named(entry.name) is tables.SKILLS[FISTS.key]:
            row = tables.FISTS
        elif skill or said & _WEAPON_WORDS or any(map(_says_damage, entry.tags)):
            row = GearRow(key, names=(entry.name,))
    if damage and row and row.kind == WEAPON:
        return replace(row, damage=damage)
    points = own_protection(entry)
    if points is not None and (row.kind == ARMOUR if row else said & _ARMOUR_WORDS):
        return replace(row or GearRow(key, ARMOUR), protection=points)
    return row


def _says_damage(tag: str) -> bool:
    found = DAMAGE.fullmatch(tag)
    return bool(found and (found["label"] or found["bonus"] or found["after"]))


def _row_within(line: str, house: House) -> GearRow | None:
    built_in, precision = tables.gear_within(line)
    own = Lexicon(((item.name, item) for item in house.items.values() if _is_gear(item)), FILLERS)
    found = max(tables.things_within(line, own), key=lambda mention: len(mention.name), default=None)
    if found and len(found.name) >= precision:
        return _campaign_row(found.thing)
    return _overridden(built_in, house)


def _overridden(row: GearRow | None, house: House) -> GearRow | None:
    """Apply the campaign's version of a row, whichever of the row's names it was defined under."""
    if row is None:
        return None
    own = (item for item in house.items.values() if _is_gear(item) and tables.gear_named(item.name) is row)
    item = next(own, None)
    return _campaign_row(item) if item else row


def _campaign_row(item: Item) -> GearRow:
    row = tables.gear_named(item.name)
    if row is None or row.kind != item.kind:
        row = GearRow(" ".join(words(item.name)), item.kind, names=(item.name,))
    return replace(row, **given(item))


def _is_gear(item: Item) -> bool:
    return item.kind in (WEAPON, SHIELD, ARMOUR)
