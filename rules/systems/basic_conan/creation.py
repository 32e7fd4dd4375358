"""Making a hero: 2d6 + 6 for each characteristic, and 450 points of skills."""

from dataclasses import replace

from rules.character import Character
from rules.house import House
from rules.language.catalog import Voice
from rules.sheet import Sheet
from rules.stage import Stage
from rules.systems.basic_conan.gear import Piece, pieces, usual_row
from rules.systems.basic_conan.skills import Skill, find_skill
from rules.systems.basic_conan.spells import read_spell
from rules.systems.basic_conan.stats import STATS
from rules.systems.basic_conan.tables import FISTS, SkillRow
from rules.systems.basic_conan.vocabulary import CATALOG, say
from rules.text import Text, Veiled, listed
from rules.typed.entries import read_entries

SKILL_POINTS = 450
_SKILL_CAP = 70
_LOWEST, _HIGHEST = 8, 18


def roll_characteristics(stage: Stage, character: str) -> dict[str, int]:
    """Roll the seven characteristics, and tell the dice."""
    who = stage[character].who
    rolls = {stat: stage.roll(character, f"stat:{stat.key}", 2, 6) for stat in STATS}
    scores = {stat.key: roll.total + 6 for stat, roll in rolls.items()}
    lines = (say("stat-roll", stat=s.label, roll=roll.text, total=scores[s.key]) for s, roll in rolls.items())
    stage.tell(say("rolled", actor=who), *(Veiled((character,), line) for line in lines))
    return scores


def give_kit(sheet: Sheet, language: str) -> Sheet:
    """Arm a hero whose player named no gear."""
    return replace(sheet, gear=sheet.gear or read_entries(Voice(CATALOG, language)(say("kit"))))


def state_budget() -> dict[str, Text]:
    """Say what a new hero may spend."""
    return {
        "stats": say("budget-stats", low=_LOWEST, high=_HIGHEST),
        "skills": say("budget-skills", budget=SKILL_POINTS, cap=_SKILL_CAP),
    }


def advise(sheet: Sheet, house: House) -> list[Text]:
    """Say how to spend the skill points that are left."""
    left = SKILL_POINTS - points_spent(sheet, house)
    return [say("advice", left=left, cap=_SKILL_CAP, example=say("skills-example"))] if left > 0 else []


def points_spent(sheet: Sheet, house: House) -> int:
    """Return how far the skills and spells stand above their bases."""
    return sum(max(0, skill.score - skill.row.base) for skill in _listed_skills(sheet, house))


def find_objections(sheet: Sheet, house: House) -> list[Text]:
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
