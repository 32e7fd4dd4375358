"""Mending the last round: correcting it with the same dice, or reopening it for a second take."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.game import journal, naming, rights
from bot.game.characters.roster import Roster
from bot.game.context import CampaignContext
from bot.game.deadlines import schedule
from bot.game.reply import Reply, say
from bot.game.rounds import declarations, resolving, slots, turns
from bot.game.rounds.slots import Typed
from bot.game.scenes import boards, cast, staging
from bot.store import history
from bot.store.documents import BeforeAfter, Button, Line, Post, RoundRecord, Snapshot, Tone
from bot.store.rows import CharacterRow, Kind, SceneRow, Status
from rules import legality
from rules.character import Character
from rules.dice.source import new_seed
from rules.events import Event
from rules.names import fold
from rules.plan import plan_round
from rules.state import Fight, State
from rules.text import Refusal, Text, Wording, listed


@dataclass(frozen=True, slots=True)
class LastRound:
    """The round that can be mended, with its opening tracks on today's sheets."""

    scene: SceneRow
    record: RoundRecord
    opening: State
    outcome: Snapshot
    rows: Mapping[str, CharacterRow]
    """Those who took part, even an NPC that has been removed since."""

    @property
    def removed(self) -> list[CharacterRow]:
        """The NPCs that have been removed since."""
        return [row for row in self.rows.values() if row.scene_id is None]


def correct(ctx: CampaignContext, character: str | None, typed: Typed) -> Reply:
    """Resolve the last round again with the same dice, after a fix to a sheet, the order or one line."""
    last = last_round(ctx)
    scene, record = last.scene, last.record
    if character:
        record = replace(record, lines=_fixed_lines(ctx, last, character, typed))
    elif typed != Typed():
        raise Refusal("correct-whose")
    record, played = resolving.run(ctx, last.opening, record)
    after = played.state
    _restore(ctx, last, after)
    can_act = ctx.system.can_act
    risen = [row for row in last.removed if can_act(after.cast[row.id]) > can_act(last.outcome.cast[row.id])]
    back = _bring_back(ctx, scene, risen)
    # A batch may now stop at another round, and the open round's seal must bear its number.
    publish = journal.publish if scene.round == record.last + 1 else journal.publish_sealed
    scene.round = record.last + 1
    differences = staging.changes(ctx, last.outcome.cast, after.cast) or [Event(Text("correct-same"))]
    post = resolving.report(record, played, [Event(Text("correct-since")), *differences])
    post = replace(post, title=Text("correct-title", title=post.title))
    entry = publish(ctx, scene, Kind.REPORT, post)
    resolving.file_report(ctx, scene, entry, record, last.opening, after)
    return resolving.receipt(entry, back)


def reopen(ctx: CampaignContext, force: bool = False) -> Reply:
    """Undo the last round and give its declarations back, to be resolved with fresh dice."""
    last = last_round(ctx)
    scene, record = last.scene, last.record
    if not force:
        confirm = Button(Text("button-reopen"), "reopen", (turns.ticket(scene),), Tone.DANGER)
        return say(
            Text("reopen-ask", title=resolving.title(record), held=len(scene.queue)), controls=[confirm]
        )
    _restore(ctx, last, last.opening)
    back = _bring_back(ctx, scene, last.removed)
    scene.held, scene.queue = scene.queue, record.lines
    scene.held_rulings, scene.rulings = scene.rulings, record.rulings
    scene.round, scene.take = record.first, record.take + 1
    scene.seed, scene.secret_seed = new_seed(), new_seed()
    scene.last_report = None
    boards.repost(scene)
    title = Text("with-take", title=Text("report-one", first=scene.round), take=scene.take)
    undone = staging.changes(ctx, last.outcome.cast, last.opening.cast)
    post = Post(title, events=(Event(Text("reopened")),), changes=tuple(undone))
    entry = journal.publish_sealed(ctx, scene, Kind.EVENT, post)
    entry.image = BeforeAfter(last.outcome, Snapshot(last.opening.cast, last.opening.fight))
    schedule.open_round(ctx, scene)
    # The narrator reopened it to change something, so it must not resolve itself before anyone has.
    scene.pace = replace(scene.pace, declared_at=None)
    return say(Text("reopen-done", title=title), back)


def reopen_by_button(ctx: CampaignContext, ticket: str) -> Reply:
    """Reopen, once the narrator has confirmed."""
    rights.require_narrator(ctx)
    declarations.open_scene(ctx, ticket)
    return reopen(ctx, force=True)


def last_round(ctx: CampaignContext) -> LastRound:
    """Return the round that can be mended, or refuse with what has changed since."""
    rights.require_narrator(ctx)
    scene = ctx.scene_here
    entry = scene and history.entry(ctx.session, ctx.campaign.id, scene.last_report or 0)
    if entry and not entry.image:
        raise Refusal("archive-mend-imported")
    if not (scene and entry and entry.record and entry.image):
        raise Refusal("mend-nothing")
    before, after = entry.image.before, entry.image.after
    rows = {row.id: row for row in ctx.characters(list(after.cast))}
    removed = {row.id for row in rows.values() if row.npc and row.status == Status.RETIRED}
    for character in (character for character in after.cast.values() if character.id not in removed):
        row = rows.get(character.id)
        if row is None or row.status == Status.RETIRED:
            raise Refusal("mend-retired", name=character.who)
        if row.scene_id != scene.id:
            raise Refusal("mend-left", name=character.who)
        if row.play.tracks != character.tracks:
            raise Refusal("mend-tracks", name=character.who)
    for row in rows.values():
        _require_same_gear(row, after.cast[row.id], entry.image.handed)
    if _comparable(scene.fight, removed) != _comparable(after.fight, removed):
        raise Refusal("mend-fight")
    rewound = {one: _rewound(rows[one], before.cast[one], after.cast[one]) for one in before.cast}
    opening_fight = before.fight
    if scene.fight and after.fight and _order(scene.fight) != _order(after.fight):
        opening_fight = replace(before.fight or Fight(), first=scene.fight.first, imposed=scene.fight.imposed)
    return LastRound(scene, entry.record, State(ctx.campaign.house, rewound, opening_fight), after, rows)


def _require_same_gear(row: CharacterRow, then: Character, handed: Collection[str]) -> None:
    """A gift is no fix to a sheet: the round was not fought with it."""
    for item in (*then.sheet.gear, *row.sheet.gear):
        if item.key in handed and row.sheet.held(item) != then.sheet.held(item):
            raise Refusal("mend-gift", name=row.who, item=item.name)


def _restore(ctx: CampaignContext, last: LastRound, state: State) -> None:
    """Store the mended state, with what the table has done since the round: reveals, effects and counters."""
    present = [(row, row.play) for row in ctx.cast(last.scene) if row.id in last.outcome.cast]
    staging.absorb(ctx, last.scene, state)
    for row, now in present:
        row.play = row.play.with_changes(last.outcome.cast[row.id].play, now)


def _bring_back(ctx: CampaignContext, scene: SceneRow, npcs: Sequence[CharacterRow]) -> Wording:
    """Put removed NPCs in the scene again, and say so. One whose name has been taken gets the next number."""
    if not npcs:
        return ""
    for row in npcs:
        roster = Roster(ctx)
        if any(fold(other.name) == fold(row.name) for other in roster.rows):
            [row.name] = roster.numbered(naming.stem(row.name)[0], 1, hidden=row.play.hidden)
        row.status = Status.ACTIVE
        cast.enter(ctx, scene, row, by_narrator=True)
    return Text("mend-back", names=listed(row.who for row in npcs), count=len(npcs))


def _order(some: Fight) -> tuple[tuple[str, ...], bool]:
    return some.first, some.imposed


def _comparable(some: Fight | None, removed: Collection[str]) -> Fight | None:
    """Leave out what may change before a round is mended: the order, and those who were removed."""
    if some is None:
        return None
    out = {one: how for one, how in some.out.items() if one not in removed}
    return replace(some, first=(), imposed=False, out=out, had_two_sides=False)


def _rewound(row: CharacterRow, before: Character, after: Character) -> Character:
    """Orders given and reveals made since are for the rounds to come, so they must not rewrite this one."""
    sheet = row.sheet.rewound(before.sheet, after.sheet)
    return replace(row.character, sheet=sheet, orders=before.orders).with_play(before.play)


def _fixed_lines(ctx: CampaignContext, last: LastRound, character: str, typed: Typed) -> tuple[Line, ...]:
    row = naming.one(ctx, character, list(last.rows.values()))
    lines, declared = last.record.lines, last.record.queue
    plan = plan_round(ctx.system, last.opening, declared)
    state, planned = plan.opening, plan.actions.get(row.id)
    if planned is None:
        raise Refusal("nothing-declared", name=row.who)
    fixed = slots.fill(ctx, state, planned, typed)
    legality.check(ctx.system, state, fixed)
    if planned not in declared.actions:
        return (*lines, Line(row.id, fixed))
    return tuple(replace(line, declaration=fixed) if line.declaration == planned else line for line in lines)
