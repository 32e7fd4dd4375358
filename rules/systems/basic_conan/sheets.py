"""Making, checking and explaining a sheet, even one written for another edition of the rules."""

from collections.abc import Iterator
from dataclasses import replace

from rules.character import Character
from rules.house import House
from rules.language.catalog import Voice
from rules.sheet import Entry, Section, Sheet
from rules.stage import Stage
from rules.systems.basic_conan import health
from rules.systems.basic_conan.blow import damage_formula
from rules.systems.basic_conan.gear import Piece, pieces, read_piece, usual_row, worn_armour
from rules.systems.basic_conan.hands import choose_weapon, weapons
from rules.systems.basic_conan.percentile import Score
from rules.systems.basic_conan.skills import DODGE, Skill, find_skill, is_built_in, weapon_skill
from rules.systems.basic_conan.spells import read_spell
from rules.systems.basic_conan.stats import STATS, damage_bonus, full_pv
from rules.systems.basic_conan.tables import ARMOUR, FISTS, GEAR, SHIELD, WEAPON, SkillRow, skill_named
from rules.systems.basic_conan.vocabulary import CATALOG, say
from rules.systems.shared import alive
from rules.text import Text, Veiled, Wording, listed
from rules.typed.duration import DAY, WEEK
from rules.typed.lists import DAMAGE, distinct, read_entries, show_entry

SKILL_POINTS = 450
_SKILL_CAP = 70
_LOWEST, _HIGHEST = 8, 18
_BEYOND_HUMAN = 30


def roll_stats(stage: Stage, character: str) -> dict[str, int]:
    """Roll 2d6 + 6 for each of the seven characteristics, and tell the dice."""
    who = stage[character].who
    rolls = {stat: stage.roll(character, f"stat:{stat.key}", 2, 6) for stat in STATS}
    scores = {stat.key: roll.total + 6 for stat, roll in rolls.items()}
    lines = (say("stat-roll", stat=s.label, roll=roll.text, total=scores[s.key]) for s, roll in rolls.items())
    stage.tell(say("rolled", actor=who), *(Veiled((character,), line) for line in lines))
    return scores


def outfit(sheet: Sheet, language: str, first_hero: bool) -> Sheet:
    """Arm a hero whose player named no gear."""
    return replace(sheet, gear=sheet.gear or read_entries(Voice(CATALOG, language)(say("kit"))))


def budget(house: House) -> dict[str, Text]:
    """Say what a new hero may spend."""
    return {
        "stats": say("budget-stats", low=_LOWEST, high=_HIGHEST),
        "skills": say("budget-skills", budget=SKILL_POINTS, cap=_SKILL_CAP),
    }


def advice(sheet: Sheet, house: House) -> list[Text]:
    """Say how to spend the skill points that are left."""
    left = SKILL_POINTS - points_spent(sheet, house)
    return [say("advice", left=left, cap=_SKILL_CAP, example=say("skills-example"))] if left > 0 else []


def points_spent(sheet: Sheet, house: House) -> int:
    """Return how far the skills and spells stand above their bases."""
    return sum(max(0, skill.score - skill.row.base) for skill in _listed_skills(sheet, house))


def objections(sheet: Sheet, house: House) -> list[Text]:
    """Say how a new hero is outside the creation rules."""
    found = [
        say("objection-stat", stat=stat.label, value=sheet.stats[stat.key], low=_LOWEST, high=_HIGHEST)
        for stat in STATS
        if not _LOWEST <= sheet.stats[stat.key] <= _HIGHEST
    ]
    if high := [s.label for s in _listed_skills(sheet, house) if s.score > max(_SKILL_CAP, s.row.base)]:
        found.append(say("objection-cap", skills=listed(high), cap=_SKILL_CAP))
    if (spent := points_spent(sheet, house)) > SKILL_POINTS:
        found.append(say("objection-points", spent=spent, budget=SKILL_POINTS))
    gear = pieces(Character("", "", sheet), house)
    if beastly := [piece.label for piece in gear if piece.row.natural and piece.row != FISTS]:
        found.append(say("objection-natural", items=listed(beastly)))
    if special := [piece.label for piece in gear if _has_own_figures(piece, house)]:
        found.append(say("objection-figures", items=listed(special)))
    return found


def _has_own_figures(piece: Piece, house: House) -> bool:
    return piece.entry is not None and piece.row not in (usual_row(piece.entry, house), FISTS)


def _listed_skills(sheet: Sheet, house: House) -> list[Skill]:
    """Return each skill once, however many names it is listed under, then the spells."""
    skills = (find_skill(sheet, entry.name, house) for entry in sheet.skills)
    found = list({skill.row.key: skill for skill in skills}.values())
    for entry in sheet.spells:
        spell = read_spell(entry, house)
        found.append(spell.skill if spell else Skill(SkillRow(entry.key), entry.name, entry.name, entry))
    return found


def adapt(sheet: Sheet, house: House) -> tuple[Sheet, list[Text]]:
    """Read a block as books print it: a beast has no APP, and a weapon is listed with its skill's score."""
    notes = []
    if {stat.key for stat in STATS} - set(sheet.stats) == {"app"}:
        sheet = replace(sheet, stats={**sheet.stats, "app": 0})
        notes.append(say("note-no-app"))
    if scored := [entry for entry in sheet.gear if _is_attack(entry, sheet, house)]:
        skills = distinct([*sheet.skills, *(Entry(entry.name, entry.score) for entry in scored)])
        gear = tuple(replace(entry, score=None) if entry in scored else entry for entry in sheet.gear)
        sheet = replace(sheet, skills=skills, gear=gear)
        notes.append(say("note-weapon-skills", skills=listed(f"{e.name} {e.score}" for e in scored)))
    return sheet, notes


def warnings(sheet: Sheet, house: House) -> Iterator[Text]:
    """Yield what will not count as it does in other editions."""
    # A monster can be huge. Only a scale of 100 makes it as deft, as wise and as handsome.
    high = [stat for stat in STATS if sheet.stats[stat.key] > _BEYOND_HUMAN]
    if any(stat.key in ("dex", "int", "pou", "app") for stat in high) or len(high) > 2:
        scores = listed(listed((stat.label, sheet.stats[stat.key]), " ") for stat in high)
        yield say("warning-percentile", stats=scores, pv=full_pv(sheet))
    character = Character("", "", sheet)
    wielding = {weapon_skill(sheet, weapon, house).entry for weapon in weapons(character, house)}
    unarmed = not any(piece.row.kind == WEAPON for piece in pieces(character, house))
    for entry in sheet.skills:
        skill, row = find_skill(sheet, entry.name, house), usual_row(entry, house)
        if entry.sign and skill.entry == entry:
            yield say("warning-added", entry=show_entry(entry), base=skill.row.base, score=skill.score)
        if row and row.kind == WEAPON and entry not in wielding and (unarmed or not is_built_in(skill.row)):
            yield say("warning-wields-nothing", skill=entry.name)
    for piece in pieces(character, house):
        if piece.entry and piece.entry.score is not None and piece.entry in sheet.gear:
            yield say("warning-gear-number", entry=show_entry(piece.entry))


def _is_attack(entry: Entry, sheet: Sheet, house: House) -> bool:
    if entry.score is None or entry.sign or any(skill.key == entry.key for skill in sheet.skills):
        return False
    row = usual_row(entry, house)
    return (
        row.kind != ARMOUR if row else bool(skill_named(entry.name) or any(map(DAMAGE.fullmatch, entry.tags)))
    )


def understand(character: Character, section: Section, entry: Entry, house: House) -> Wording:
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


def remarks(character: Character, house: House) -> list[Wording]:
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
    if alive(character) and character.track(health.DAMAGE):
        lines.append(say("remark-rest", days=-((character.track(health.RESTED) - WEEK) // DAY)))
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
