"""The creation rules, and what a sheet says about itself."""

from collections.abc import Iterator

from rules.action import ATTACK, DEFEND
from rules.character import Character
from rules.house import House
from rules.sheet import Entry, Section, Sheet
from rules.state import Declaration, State
from rules.systems.forum import kit
from rules.systems.forum.attack import Attack
from rules.systems.forum.defence import Defend
from rules.systems.forum.health import KNOCKED_OUT, WOUND_AGE, can_act, wound_of
from rules.systems.forum.magic import DRAINED
from rules.systems.forum.medicine import FIRST_AID_WINDOW, FirstAid
from rules.systems.forum.potions import strength
from rules.systems.forum.recovery import time_to_next_level
from rules.systems.forum.settings import DIFFICULTY, POINTS, property_of
from rules.systems.forum.stats import potentials
from rules.systems.forum.vocabulary import Kind
from rules.systems.shared import DEAD
from rules.text import Text, Wording, listed
from rules.typed.duration import duration_text

LOWEST, HIGHEST = 3, 10
SKILL_LIMIT = 6


def budget(house: House) -> dict[str, Text]:
    """Say what a new hero may spend."""
    return {
        "stats": Text("forum-budget-stats", points=house.number(POINTS), low=LOWEST, high=HIGHEST),
        "skills": Text("forum-budget-skills", limit=SKILL_LIMIT),
    }


def advice(sheet: Sheet, house: House) -> list[Text]:
    """Point out the points that a new hero has not spent."""
    points = house.number(POINTS)
    left = points - sum(sheet.stats.get(stat.key, 0) for stat in potentials(house))
    return [Text("forum-unspent", left=left, points=points)] if left > 0 else []


def objections(sheet: Sheet, house: House) -> Iterator[Text]:
    """Yield each way in which a new sheet is outside the creation rules."""
    scores = [(stat, sheet.stats[stat.key]) for stat in potentials(house) if stat.key in sheet.stats]
    if (spent := sum(score for _, score in scores)) > house.number(POINTS):
        yield Text("forum-over-budget", spent=spent, limit=house.number(POINTS))
    for stat, score in scores:
        if not LOWEST <= score <= HIGHEST:
            yield Text("forum-out-of-range", stat=stat.label, score=score, low=LOWEST, high=HIGHEST)
    if len(sheet.skills) > SKILL_LIMIT:
        yield Text("forum-too-many-skills", count=len(sheet.skills), limit=SKILL_LIMIT)


def understand(character: Character, section: Section, entry: Entry, house: House) -> Wording:
    """Say what a line counts as."""
    kinds = sorted(kit.meaning(house, section, entry))
    if section is Section.SKILLS:
        plain = Text("forum-is-skill", stat=kit.usual_potential(house, entry).label)
        notes = [Text(f"forum-is-{kind}") for kind in kinds] or [plain]
        if kinds and (tagged := kit.tagged_potential(house, entry)):
            notes.append(Text("forum-is-rolled-with", stat=tagged.label))
    elif section is Section.GEAR:
        figures: dict[str, Wording] = {"bonus": kit.bonus(house, entry), "levels": strength(house, entry)}
        notes = [Text(f"forum-is-{kind}", **figures) for kind in kinds] or [Text("forum-is-nothing")]
    else:
        threshold = int(property_of(kit.defined(house, section, entry), DIFFICULTY))
        notes = [Text(f"forum-is-{kinds[0] if kinds else 'spell'}", threshold=threshold)]
        if not kit.skills(character, Kind.MAGIC):
            notes.append(Text("forum-is-without-magic"))
    return listed([*notes, "" if entry.score is None else Text("forum-is-scoreless")])


def remarks(character: Character, house: House) -> Iterator[Wording]:
    """Yield the default rolls, and what time will change."""
    if character.track(DEAD):
        return
    if can_act(character):
        alone = State(house, {character.id: character})
        yield Text("forum-remark-attack", roll=Attack().formula(alone, Declaration(character.id, ATTACK)))
        yield Text("forum-remark-defence", roll=Defend().formula(alone, Declaration(character.id, DEFEND)))
    if wound_of(character):
        yield Text("forum-remark-mending", time=duration_text(time_to_next_level(character)))
        if not FirstAid().obstacle(character):
            left = FIRST_AID_WINDOW - character.track(WOUND_AGE)
            yield Text("forum-remark-first-aid", time=duration_text(left))
    if character.track(KNOCKED_OUT):
        yield Text("forum-remark-waking", time=duration_text(character.track(KNOCKED_OUT)))
    if character.track(DRAINED):
        yield Text("forum-remark-drained")
