"""Skills improve with use, from one adventure to the next."""

from dataclasses import replace

from rules.language.folding import fold
from rules.sheet import Entry, Section, Sheet
from rules.stage import Stage
from rules.systems.basic_conan.skills import Skill, find_skill, sheet_name
from rules.systems.basic_conan.spells import find_spell
from rules.systems.basic_conan.vocabulary import say
from rules.text import Veiled

_USED = "used:"


def note_success(stage: Stage, character: str, skill: Skill) -> None:
    """Remember that a hero used a skill well, unless the player rolled unasked.

    A secret success does not count: the table would learn of it when the skill improves.
    """
    if stage.official and not (stage.in_secret or stage[character].npc):
        stage.mark(character, {_USED + fold(skill.name): 1})


def award_experience(stage: Stage, character: str, language: str) -> None:
    """Give each skill that was used with success its one chance to improve."""
    sheet = stage[character].sheet
    marks = sorted(track for track in stage[character].tracks if track.startswith(_USED))
    stage.mark(character, dict.fromkeys(marks, 0))
    used: dict[tuple[Section, str], Skill] = {}
    for name in (mark.removeprefix(_USED) for mark in marks):
        spell = find_spell(sheet, name, stage.house)
        skill = spell.skill if spell else find_skill(sheet, name, stage.house)
        used[Section.SPELLS if spell else Section.SKILLS, skill.row.key] = skill
    for (section, _), skill in used.items():
        _try_to_improve(stage, character, section, skill, language)


def _try_to_improve(stage: Stage, character: str, section: Section, skill: Skill, language: str) -> None:
    hero = stage[character]
    roll = stage.roll(character, "experience", 1, 100)
    seen = say("test-seen", actor=hero.who, skill=skill.label, roll=roll.text)
    detail = Veiled((character,), say("experience-roll", seen=seen, score=skill.score), seen)
    if roll.total <= skill.score:
        stage.tell(say("experience-none", actor=hero.who, skill=skill.label), detail)
        return
    gain = stage.roll(character, "experience-gain", 1, 6)
    score = skill.score + gain.total
    stage.put(replace(hero, sheet=_with_score(hero.sheet, section, skill, score, language)))
    outcome = say("experience-gain", actor=hero.who, skill=skill.label)
    full = say("experience-scores", outcome=outcome, before=skill.score, after=score)
    stage.tell(
        Veiled((character,), full, outcome), detail, say("experience-die", actor=hero.who, roll=gain.text)
    )


def _with_score(sheet: Sheet, section: Section, skill: Skill, score: int, language: str) -> Sheet:
    entries = sheet.entries(section)
    if skill.entry is None:
        return sheet.with_entries(section, (*entries, Entry(sheet_name(skill, language), score)))
    return sheet.with_entries(
        section, tuple(replace(e, score=score, sign="") if e == skill.entry else e for e in entries)
    )
