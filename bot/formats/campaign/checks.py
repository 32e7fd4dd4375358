"""What the records of a file must agree on, with each other and with their rule system."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain

from bot.formats.campaign.wordings import Invalid
from bot.store.bulk import Present
from bot.store.documents import Line
from bot.store.limits import CAST_LIMIT, CHARACTER_LIMIT
from bot.store.rows import CharacterRow, SceneRow, Status
from rules.action import SKILL
from rules.dice.formula import TooManyDice
from rules.house import House, Setting, Value
from rules.language.folding import fold
from rules.round.orders import ORDERABLE
from rules.sheet import Sheet
from rules.state import Declaration
from rules.system import System
from rules.text import Refusal
from rules.written import WrittenSystem

MEMBER_LIMIT = SCENE_LIMIT = 5000


def require(condition: object, where: str) -> None:
    """Refuse the file unless a condition holds."""
    if not condition:
        raise Invalid(where)


def require_distinct(keys: Iterable[Hashable], where: str) -> None:
    """Refuse the file if a key comes twice."""
    require(max(Counter(keys).values(), default=1) == 1, where)


def check_present(present: Present, system: System, settings: Sequence[Setting]) -> None:
    """Refuse a campaign with a reference that leads nowhere, or a value that play could not give."""
    house = present.campaign.house
    _check_counts(present)
    _check_house(house, system, settings)
    for npc in present.campaign.bestiary.values():
        check_sheet(npc.sheet, system, house, f"npc {npc.name}")
    members, scenes = {None, *(m.id for m in present.members)}, {None, *(s.id for s in present.scenes)}
    for row in present.characters:
        require({row.owner, row.borrower} <= members, f"character {row.name}: owner")
        require(row.scene_id in scenes, f"character {row.name}: scene_id")
        seen_in = {row.home, *(one.scene for one in row.sightings), *chain(*row.concealed.values())}
        require(seen_in <= scenes and row.scene_id in (None, row.home), f"character {row.name}: home")
        _check_character(row, system, house)
    casts = present.casts()
    for scene in present.scenes:
        _check_scene(scene, {row.id for row in casts[scene.id]}, system)
        require_distinct((vote.id for vote in scene.votes), f"scene {scene.id}: votes")
        for vote in scene.votes:
            is_cast = all(
                one in vote.voters and rank < len(vote.choices) for one, rank in vote.ballots.items()
            )
            require(is_cast and {vote.author or None, *vote.voters} <= members, f"scene {scene.id}: votes")


def _check_counts(present: Present) -> None:
    require_distinct((row.id for row in present.members), "member: id")
    require_distinct((row.user_id for row in present.members if row.user_id), "member: user_id")
    require_distinct((row.id for row in present.characters), "character: id")
    require_distinct((row.id for row in present.scenes), "scene: id")
    casts = Counter(row.scene_id for row in present.characters if row.scene_id)
    for what, count, limit in (
        (
            0,
            sum(row.status != Status.RETIRED and not row.is_party for row in present.characters),
            CHARACTER_LIMIT,
        ),
        (1, max(casts.values(), default=0), CAST_LIMIT),
        (2, len(present.members), MEMBER_LIMIT),
        (3, len(present.scenes), SCENE_LIMIT),
    ):
        if count > limit:
            raise Refusal("archive-too-many", what=what, limit=limit)


def _check_house(house: House, system: System, settings: Sequence[Setting]) -> None:
    _check_settings(house.rules, (*settings, *system.house_rules), "campaign: rules")
    kinds = {kind.key: kind for kind in system.item_kinds}
    for item in house.items.values():
        require(item.kind in kinds, f"item {item.name}: kind")
        _check_settings(item.properties, kinds[item.kind].properties, f"item {item.name}: properties")


def _check_settings(given: Mapping[str, Value], known: Sequence[Setting], where: str) -> None:
    settings = {setting.key: setting for setting in known}
    for key, value in given.items():
        require(key in settings and _could_be_typed(settings[key], value), f"{where}.{key}")


def _could_be_typed(setting: Setting, value: Value) -> bool:
    if type(value) is not type(setting.default):
        return False
    if setting.choices:
        return any(choice.key == value for choice in setting.choices)
    try:
        return value == setting.default or setting.read(str(value)) == value
    except Refusal as refusal:
        return isinstance(refusal, TooManyDice)


def check_sheet(sheet: Sheet, system: System, house: House, where: str) -> None:
    """Refuse a sheet that lacks a stat, or has one out of bounds."""
    for stat in system.stats(house):
        require(stat.key in sheet.stats or not stat.required, f"{where}: stats.{stat.key}")
        lowest = min(stat.minimum, 0)
        require(lowest <= sheet.stats.get(stat.key, 0) <= stat.maximum, f"{where}: stats.{stat.key}")


def _check_character(row: CharacterRow, system: System, house: House) -> None:
    where = f"character {row.name}"
    if row.is_party:
        is_apart = not (row.home or row.player or row.npc or row.hidden or row.concealed or row.proposed)
        require(is_apart and row.status == Status.ACTIVE, where)
    else:
        check_sheet(row.sheet, system, house, where)
    if row.proposed:
        check_sheet(row.proposed.applied_to(row.sheet), system, house, where)
    require_distinct((fold(effect.name) for effect in row.play.effects), f"{where}: effects")
    require_distinct((fold(counter.name) for counter in row.play.counters), f"{where}: counters")
    require(all(c.maximum is None or c.value <= c.maximum for c in row.play.counters), f"{where}: counters")
    require(row.orders.action in ("", *filter(system.has_action, ORDERABLE)), f"{where}: orders.action")
    require(row.orders.stance in ("", *(stance.key for stance in system.stances)), f"{where}: orders.stance")
    require(not row.last_action or _is_action_of(row.id, row.last_action, system), f"{where}: last_action")


def _check_scene(scene: SceneRow, cast: set[str], system: System) -> None:
    where = f"scene {scene.title or scene.id}"
    for name, lines in (("queue", scene.queue), ("held", scene.held)):
        require_distinct((line.slot for line in lines), f"{where}: {name}")
        require(all(line.actor in cast and _is_line(line, system) for line in lines), f"{where}: {name}")
    for call in scene.calls:
        require_distinct((check.actor for check in call.owed), f"{where}: calls")
        tests = (test for check in call.owed for test in (check.declaration, check.against) if test)
        require(all(test.actor in cast and test.action == SKILL for test in tests), f"{where}: calls")
    if fight := scene.fight:
        require_distinct(fight.first, f"{where}: fight.first")
        blows = fight.attacks.items()
        require(all(_is_action_of(one, blow, system) for one, blow in blows), f"{where}: fight.attacks")


def _is_line(line: Line, system: System) -> bool:
    return _is_action_of(line.actor, line.declaration, system) if line.declaration else bool(line.to)


def _is_action_of(actor: str, declaration: Declaration, system: System) -> bool:
    # A table's own game may have lost an action since it was declared.
    known = system.has_action(declaration.action) or isinstance(system, WrittenSystem)
    return known and declaration.actor == actor and not system.action(declaration.action).instant
