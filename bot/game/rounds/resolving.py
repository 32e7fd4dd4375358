"""Resolving a round: the queue goes through the rules, and the next round opens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.game.characters.roster import Roster
from bot.game.core import boards, journal, party_gains, rights, staging, viewer, workload
from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.rounds import declarations, last_review, report_lines, working
from bot.game.scenes import fights
from bot.game.turns import asks, awaiting, former_prose, queue, schedule, takes
from bot.store import history
from bot.store.documents import BeforeAfter, Button, PartyChange, Post, RoundRecord, Rounds, Snapshot, Tone
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow
from rules.common.legality import is_hostile
from rules.dice.source import Dice, Draw, new_seed
from rules.events import Event
from rules.round.fight import runaways
from rules.round.plan import Plan
from rules.round.resolution import REPEAT_LIMIT, resolve_batch
from rules.state import State
from rules.system import System
from rules.text import Refusal, Text, Wording, listed


@dataclass(frozen=True, slots=True)
class Played:
    """What came of a round, or of a batch."""

    plan: Plan
    """That of the first round."""
    last: int
    state: State
    draws: tuple[Draw, ...]
    lines: tuple[Event, ...]
    fled: tuple[str, ...]
    """The NPCs who had run from the fight, if it has ended. They leave the scene."""
    gains: party_gains.Gains
    out: Mapping[str, bool]


def resolve(
    ctx: CampaignContext, narration: str | None = None, repeat: int = 1, force: bool = False
) -> Reply:
    """Resolve the open round, or ask first if someone is awaited, a line is new or there is none."""
    rights.require_narrator(ctx)
    scene = ctx.scene_here
    if scene is None or not ctx.cast(scene):
        raise Refusal("scene-empty")
    if not 1 <= repeat <= REPEAT_LIMIT:
        raise Refusal("repeat-range", limit=REPEAT_LIMIT)
    before, after = _keep_narration(scene, narration)
    return former_prose.hand_back(_ask_or_play(ctx, scene, repeat, force), [before], [after])


def _keep_narration(scene: SceneRow, typed: str | None) -> tuple[str, str]:
    """Keep a narration for the round's report, if one is given. Return the former one and the new."""
    before = scene.narration
    if typed is not None:
        scene.narration = journal.clean_prose(typed)
    return before, scene.narration


def _ask_or_play(ctx: CampaignContext, scene: SceneRow, repeat: int, force: bool) -> Reply:
    if not force and (doubts := _doubts(ctx, scene)):
        args = (awaiting.ticket(scene), str(repeat), last_review.fingerprint(ctx, scene))
        anyway = Button(Text("button-resolve-anyway"), "force", args, Tone.DANGER)
        return say(*doubts, Text("narration-kept") if scene.narration else "", controls=[anyway])
    return receipt(scene, play(ctx, scene, repeat))


def resolve_by_button(
    ctx: CampaignContext,
    ticket: str,
    repeat: str,
    seen: str = "",
    shown: str = "",
    *,
    text: str | None = None,
) -> Reply:
    """Resolve the round that a button was made for. From a review, it must be as it was reviewed."""
    rights.require_narrator(ctx)
    scene = declarations.open_scene(ctx, ticket)
    before, after = _keep_narration(scene, text)
    reply = _changed_since(ctx, scene, seen) or resolve(ctx, repeat=_count(repeat))
    return former_prose.hand_back(reply, [before], [after], shown)


def force_by_button(ctx: CampaignContext, ticket: str, repeat: str, seen: str = "") -> Reply:
    """Resolve the round that the narrator was asked about, if it is still as it was then."""
    rights.require_narrator(ctx)
    scene = declarations.open_scene(ctx, ticket)
    return _changed_since(ctx, scene, seen) or resolve(ctx, repeat=_count(repeat), force=True)


def _changed_since(ctx: CampaignContext, scene: SceneRow, seen: str) -> Reply | None:
    if seen in ("", last_review.fingerprint(ctx, scene)):
        return None
    again = Button(Text("button-review"), "queue", (awaiting.ticket(scene),), Tone.MAIN)
    return say(Text("round-changed"), Text("narration-kept") if scene.narration else "", controls=[again])


def _count(repeat: str) -> int:
    return int(repeat) if repeat.isdecimal() else 0


def _doubts(ctx: CampaignContext, scene: SceneRow) -> list[Text]:
    new = last_review.declared_since(ctx, scene)
    doubts = [Text("declared-since", names=listed(row.who for row in new), count=len(new))] if new else []
    if unheard := asks.unheard(ctx, scene):
        doubts.append(Text("wrote-undeclared", names=listed(row.who for row in unheard), count=len(unheard)))
    doubts += awaiting.what_is_awaited(ctx, scene)
    return doubts if doubts or scene.queue else [Text("queue-empty")]


def receipt(scene: SceneRow, report: EntryRow, remark: Wording = "") -> Reply:
    """Tell the narrator that it is done, and offer a form to tell what the dice gave."""
    narrate = Button(Text("button-tell-outcome"), "tell", (awaiting.ticket(scene),), Tone.MAIN)
    return say(
        Text("resolved", title=report.post.title), remark, controls=[narrate, *working.buttons(report)]
    )


def play(ctx: CampaignContext, scene: SceneRow, repeat: int = 1) -> EntryRow:
    """Resolve the open round, publish its report, and open the next."""
    announced = history.was_posted(ctx.session, ctx.campaign.id, scene.sealed_by or 0)
    record = RoundRecord(
        scene.round,
        scene.round,
        scene.take,
        repeat,
        scene.queue,
        scene.seed,
        scene.secret_seed,
        (),
        announced,
        scene.rulings,
    )
    _rename_entrants(ctx, scene)
    before = ctx.stored_state(scene)
    record, played = run(ctx, before, record)
    staging.absorb(ctx, scene, played.state)
    _remember_actions(ctx, scene, played.plan)
    _publish_entrances(ctx, scene, before)
    narration, scene.narration = scene.narration, ""
    scene.queue, scene.held = scene.held, ()
    scene.rulings, scene.held_rulings = scene.held_rulings, ()
    scene.round, scene.take = record.last + 1, 1
    scene.seed, scene.secret_seed = new_seed(), new_seed()
    # A round's lines say the states that they left. A batch leaves lines out, so it ends with its outcome.
    outcome = staging.changes(ctx, before.cast, played.state.cast) if record.last > record.first else ()
    party, news = party_gains.apply(ctx, played.gains)
    post = report(record, played, [*outcome, *news])
    entry = journal.publish_sealed(ctx, scene, Kind.REPORT, post, narration)
    change = image(before, played.state, party, fled=played.fled)
    file_report(ctx, scene, entry, record, replace(change, out=played.out))
    schedule.open_round(ctx, scene)
    if record.take > 1:
        takes.resume(ctx, scene, record)
    # Last, or a line that is sent back would take with it its author's post of the round that is over.
    if played.plan.opening.fight and not played.state.fight:
        fights.wind_up(ctx, scene, played.fled)
    queue.recheck(ctx, scene)
    return entry


def run(ctx: CampaignContext, state: State, record: RoundRecord) -> tuple[RoundRecord, Played]:
    """Put a record's lines through the rules with its seeds, and complete it with the dice drawn."""
    guarded = viewer.settled(ctx, ctx.characters([*state.cast]))
    work = partial(_play_out, ctx.system, ctx.services.seeded_dice, state, record, guarded)
    inputs = state, replace(record, announced=False), guarded
    targets = sum(len(line.declaration.targets) for line in record.lines if line.declaration)
    light = record.repeat == 1 and workload.weight(state.cast.values(), targets) <= workload.LIGHT_WEIGHT
    played = workload.play(work, inputs, ctx.slow_work, light=light)
    table = viewer.at(ctx)
    if any(map(table.unseen, ctx.characters([*state.cast]))):  # The rules know nothing of closed places.
        played = replace(played, lines=table.screened(played.lines))
    return replace(record, last=played.last, draws=played.draws), played


def _play_out(
    system: System,
    dice: Callable[[str], Dice],
    state: State,
    record: RoundRecord,
    guarded: Clearance,
    counted: workload.Counted,
) -> Played:
    lines = record.queue
    open_dice, secret_dice = (counted(dice(seed)) for seed in (record.seed, record.secret_seed))
    rounds = resolve_batch(system, state, lines, open_dice, secret_dice, record.first, record.repeat)
    draws = tuple(draw for result in rounds for draw in result.draws)
    room = workload.BATCH_ROOM if rounds[1:] else workload.REPORT_ROOM
    told = workload.abridged(report_lines.tell(system, rounds, guarded.disclose), room)
    last = rounds[-1]
    fled = () if last.state.fight else runaways(system, last.state, last.out)
    out = {one: how.key in system.departures for one, how in last.out.items()}
    gains = [result.party_gains for result in rounds]
    return Played(rounds[0].plan, last.number, last.state, draws, tuple(told), fled, gains, out)


def report(record: RoundRecord, played: Played, changes: Sequence[Event]) -> Post:
    """Return the post that tells a round, or a batch of them."""
    events = tuple(Event(line.outcome, line.details, line.privy) for line in played.lines)
    if not any(map(report_lines.has_line, events)):
        events += (Event(Text("report-undecided" if record.last > record.first else "report-quiet")),)
    return Post(
        title(record), events=events, changes=tuple(changes), rounds=Rounds(record.first, record.last)
    )


def title(record: RoundRecord) -> Wording:
    """Name a round, or a batch."""
    rounds = Rounds(record.first, record.last).title
    return Text("with-take", title=rounds, take=record.take) if record.take > 1 else rounds


def image(
    before: State, after: State, party: PartyChange, handed: tuple[str, ...] = (), fled: tuple[str, ...] = ()
) -> BeforeAfter:
    """Return what the journal keeps of a scene that has changed."""
    return BeforeAfter(
        Snapshot(before.cast, before.fight), Snapshot(after.cast, after.fight), handed, fled, party
    )


def file_report(
    ctx: CampaignContext, scene: SceneRow, entry: EntryRow, record: RoundRecord, change: BeforeAfter
) -> None:
    """Keep what it takes to mend a round, and deliver its secrets."""
    entry.round, entry.record, entry.image = record.first, record, change
    scene.last_report = entry.number
    boards.repost(scene)
    _deliver_secrets(ctx, scene, entry.post, record)


def _deliver_secrets(ctx: CampaignContext, scene: SceneRow, post: Post, record: RoundRecord) -> None:
    heading = Text("secrets-title", title=post.title)
    staging.tell_narrators(ctx, post.title, post.events)
    for row in ctx.cast(scene):
        theirs = tuple(replace(event, privy=None) for event in post.events if row.id in (event.privy or ()))
        if theirs and (player := ctx.members.get(_author(ctx, record, row) or "")) and not player.narrator:
            journal.send_letter(ctx, [player], Post(heading, events=theirs))


def _author(ctx: CampaignContext, record: RoundRecord, row: CharacterRow) -> str | None:
    """Return whose secret a character's action is: a loan begun or ended since does not pass it on."""
    entry = queue.entry_of(ctx, next((line for line in record.lines if line.slot == (row.id, False)), None))
    return entry.readers[0] if entry and entry.readers else row.player


def _remember_actions(ctx: CampaignContext, scene: SceneRow, plan: Plan) -> None:
    hidden = {row.id for row in ctx.cast(scene) if row.hidden}
    for row in ctx.cast(scene):
        order = plan.actions.get(row.id)
        row.played |= row.npc or bool(order and is_hostile(ctx.system, plan.state, order))
        if order and row.id in plan.declared and hidden.isdisjoint((*order.targets, order.fallback)):
            row.last_action = order.untouched()


def _rename_entrants(ctx: CampaignContext, scene: SceneRow) -> None:
    """Renumber the hidden NPCs who show themselves by acting: "Assassin 5" would give four others away.

    It must come before the round is read, since its report keeps the names.
    """
    if any(row.hidden for row in ctx.cast(scene)) and (revealed := awaiting.plan(ctx, scene).revealed):
        Roster(ctx).renumber(ctx.characters(revealed))


def _publish_entrances(ctx: CampaignContext, scene: SceneRow, before: State) -> None:
    """Post the prose of those who declared an open action while hidden, which had to wait until now."""
    for line in scene.queue:
        if line.declaration and not (line.posted or line.secret) and (prose := queue.prose_of(ctx, line)):
            journal.publish(ctx, scene, Kind.PROSE, Post(speaker=before.cast[line.actor].who), prose)
