"""Saying what each line of a sheet counts as."""

from rules.character import Character
from rules.house import House
from rules.sheet import Entry, Section
from rules.systems.basic_conan import health
from rules.systems.basic_conan.blow import damage_formula
from rules.systems.basic_conan.gear import Piece, read_piece, worn_armour
from rules.systems.basic_conan.hands import choose_weapon, weapons
from rules.systems.basic_conan.percentile import Score
from rules.systems.basic_conan.recovery import WEEK
from rules.systems.basic_conan.sheets import SKILL_POINTS, points_spent
from rules.systems.basic_conan.skills import DODGE, find_skill, is_built_in, weapon_skill
from rules.systems.basic_conan.spells import read_spell
from rules.systems.basic_conan.stats import damage_bonus
from rules.systems.basic_conan.tables import ARMOUR, GEAR, SHIELD, WEAPON
from rules.systems.basic_conan.vocabulary import say
from rules.text import Wording, listed

_DAY = WEEK // 7


def explain_entry(character: Character, section: Section, entry: Entry, house: House) -> Wording:
    """Say what a line counts as, or that it counts for nothing."""
    if section is Section.SKILLS:
        return _explain_skill(character, entry, house)
    if section is Section.SPELLS:
        spell = read_spell(entry, house)
        return (
            listed((say("score", total=spell.skill.score), spell.summary)) if spell else say("is-undefined")
        )
    piece = read_piece(character, entry, house)
    if piece is None:
        return say("is-nothing")
    if piece.row.kind == ARMOUR:
        return _explain_armour(character, piece, house)
    return _explain_arm(character, piece, house)


def sheet_remarks(character: Character, house: House) -> list[Wording]:
    """Return the numbers that a fight uses, and what is left to heal or to spend."""
    sheet, weapon = character.sheet, choose_weapon(character, house)
    sign, dice = damage_bonus(sheet)
    dodge = Score.of_skill(character, find_skill(sheet, DODGE, house), house)
    lines: list[Wording] = [
        say("remark-bonus", bonus=("+" if sign > 0 else "−") + dice) if sign else say("remark-no-bonus"),
        say("remark-weapon", weapon=weapon.label, score=weapon_skill(sheet, weapon, house).score),
        say("remark-dodge", score=dodge.working),
    ]
    if wounds := health.open_wounds(character):
        lines.append(say("remark-wounds", wounds=listed(wounds)))
    if health.alive(character) and character.track(health.DAMAGE):
        lines.append(say("remark-rest", days=-((character.track(health.RESTED) - WEEK) // _DAY)))
    if not character.npc and (spent := points_spent(sheet, house)) < SKILL_POINTS:
        lines.append(say("remark-points-left", spent=spent, budget=SKILL_POINTS, left=SKILL_POINTS - spent))
    return lines


def _explain_skill(character: Character, entry: Entry, house: House) -> Wording:
    skill = find_skill(character.sheet, entry.name, house)
    if skill.entry != entry:
        return say("is-repeat", skill=skill.label)
    armed = (w for w in weapons(character, house) if weapon_skill(character.sheet, w, house).entry == entry)
    wielded = [weapon.label for weapon in armed]
    known = is_built_in(skill.row) or house.item(entry.name) or wielded
    return listed(
        (
            say("is-skill" if known else "is-own-skill", base=skill.row.base),
            say("score", total=skill.score) if entry.sign else "",
            say("is-unscored") if entry.score is None else "",
            say("is-physical") if skill.row.physical else "",
            say("is-wielding", weapons=listed(wielded)) if wielded else "",
        )
    )


def _explain_arm(character: Character, piece: Piece, house: House) -> Wording:
    row, sheet = piece.row, character.sheet
    if not piece.left:
        return say("is-broken")
    if row.kind == WEAPON:
        score = weapon_skill(sheet, piece, house).score
        use = say("is-weapon", kind=_kind(piece), score=score, damage=damage_formula(sheet, piece))
    else:
        use = say("is-shield", kind=_kind(piece), score=find_skill(sheet, SHIELD, house).score)
    return listed(
        (
            use,
            "" if row.natural else say("is-structure", left=piece.left, full=piece.full),
            say("is-missile") if row.missile else "",
            say("is-two-handed") if row.two_handed else "",
        )
    )


def _explain_armour(character: Character, piece: Piece, house: House) -> Wording:
    worn = worn_armour(character, house)
    if worn and worn.key != piece.key:
        return say("is-spare-armour", worn=worn.label)
    penalty = say("is-heavy", penalty=piece.row.penalty) if piece.row.penalty else ""
    return listed((say("is-armour", kind=_kind(piece), protection=piece.left), penalty))


def _kind(piece: Piece) -> Wording:
    return say(f"row-{piece.row.key}" if piece.row.key in GEAR else f"kind-{piece.row.kind}")
