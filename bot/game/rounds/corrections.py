"""Mending the last round: correcting it with the same dice, or reopening it for a second take."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from bot.game.characters.roster import Roster
from bot.game.core import boards, journal, naming, party_gains, rights, staging, viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Panel, Prose, Reply, say
from bot.game.rounds import declarations, last_round, report_lines, resolving
from bot.game.rounds.last_round import LastRound
from bot.game.scenes import cast, fights
from bot.game.turns import awaiting, queue, schedule, slots, takes, turn_posts
from bot.game.turns.slots import Typed
from bot.store.documents import Button, Line, Post, Role, RoundRecord, Tone
from bot.store.rows import CharacterRow, Kind
from rules.character import Character
from rules.common import extras, fallbacks
from rules.dice.source import new_seed
from rules.effect_text import badge
from rules.effects import visible
from rules.events import Event
from rules.language.folding import fold
from rules.language.names import by_key
from rules.round.plan import plan_round
from rules.state import Declaration, State
from rules.text import Refusal, Text, listed, public_side


def correct(ctx: CampaignContext, character: str | None, typed: Typed, action: str | None = None) -> Reply:
    """Resolve the last round again with the same dice, after a fix to a sheet, the order or one action."""
    last = last_round.find(ctx)
    scene, record = last.scene, last.record
    if character:
        row = naming.one(ctx, character, list(last.rows.values()))
        fixed = _fixed(ctx, last, row, typed, action)
        if row.hidden and fixed and not fixed.secret:  # It appears, and its number would give others away.
            Roster(ctx).renumber([row])
            last = last_round.find(ctx)
        record = _with_action(ctx, last, row, fixed)
    elif action or typed != Typed():
        raise Refusal("correct-whose")
    record, played = resolving.run(ctx, last.opening, record)
    after = played.state
    ending = last_round.ending(ctx, last, after)
    if _is_the_same(last, record, played):
        raise Refusal("correct-nothing")
    can_act = ctx.system.can_act
    risen = [row for row in last.removed if can_act(after.cast[row.id]) > can_act(last.outcome.cast[row.id])]
    stayed = [row for row in last.removed if row.id in last.fled and row.id not in played.fled]
    back = last_round.store(ctx, last, ending, [*risen, *stayed])
    publish = journal.publish
    if scene.round != record.last + 1:  # A batch now stops at another round, whose number the seal must bear.
        scene.round, publish = record.last + 1, journal.publish_sealed
        takes.resume(ctx, scene, record)
    party, moved = party_gains.mend(ctx, last.party, played.gains)
    since, *differences = _differences(ctx, last, after, ending, moved)
    post = resolving.report(record, played, [since, *_lost_options(ctx, last, record), *differences])
    post = replace(post, title=Text("correct-title", title=post.title), role=Role.CORRECTION)
    entry = publish(ctx, scene, Kind.REPORT, post)
    change = resolving.image(last.opening, after, party, last.handed, played.fled)
    resolving.file_report(ctx, scene, entry, record, replace(change, out=played.out))
    if last.outcome.fight and not after.fight:
        fights.wind_up(ctx, scene, played.fled)
    else:
        cast.dismiss(ctx, scene, played.fled)
    queue.recheck(ctx, scene)
    return resolving.receipt(scene, entry, back)


def reopen(ctx: CampaignContext, force: bool = False) -> Reply:
    """Undo the last round and give its declarations back, to be resolved with fresh dice."""
    last = last_round.find(ctx)
    scene, record = last.scene, last.record
    ending, told = last_round.ending(ctx, last, last.opening), takes.narrations(last.entries)
    since = _kept_since(ctx, last, ending)
    if not force:
        confirm = Button(Text("button-reopen"), "reopen", (awaiting.ticket(scene),), Tone.DANGER)
        question = Text("reopen-ask", title=resolving.title(record))
        return say(question, *since, Text("reopen-ask-narration") if told else "", controls=[confirm])
    back = last_round.store(ctx, last, ending, last.removed)
    scene.held, scene.queue = scene.queue, record.lines
    scene.held_rulings, scene.rulings = scene.rulings, record.rulings
    unposted, scene.narration = scene.narration, ""
    scene.round, scene.take = record.first, record.take + 1
    scene.seed, scene.secret_seed = new_seed(), new_seed()
    scene.last_report = None
    schedule.reopen_round(ctx, scene)
    takes.undo(ctx, scene, record)
    boards.repost(scene)
    title = Text("with-take", title=Text("report-one", first=scene.round), take=scene.take)
    party, moved = party_gains.mend(ctx, last.party)
    undone = [*staging.changes(ctx, last.outcome.cast, last.opening.cast), *moved]
    post = Post(title, events=(Event(Text("reopened")),), changes=tuple(undone), role=Role.REOPENING)
    entry = journal.publish_sealed(ctx, scene, Kind.EVENT, post)
    entry.image = resolving.image(last.outcome, last.opening, party)
    narrate = Button(Text("button-narrate"), "narration", (awaiting.ticket(scene), ""))
    panels = [Panel(Text("reopen-narration"), [Prose(prose)]) for prose in told]
    panels += [Panel(Text("reopen-next-narration"), [Prose(unposted)])] if unposted else []
    reply = say(Text("reopen-done", title=title), back, *since, controls=[narrate] if told else [])
    return replace(reply, panels=panels)


def reopen_by_button(ctx: CampaignContext, ticket: str) -> Reply:
    """Reopen, once the narrator has confirmed."""
    rights.require_narrator(ctx)
    declarations.open_scene(ctx, ticket)
    return reopen(ctx, force=True)


def _is_the_same(last: LastRound, record: RoundRecord, played: resolving.Played) -> bool:
    """Say whether a round played again has the same lines, dice, outcome and report."""
    lift = Clearance(secrets=True, open=None).event
    old, new = ([*map(lift, post.events)] for post in (last.report, resolving.report(record, played, ())))
    return record == last.record and played.state == last.outcome and old == new


def _kept_since(ctx: CampaignContext, last: LastRound, ending: State) -> list[Text]:
    """Name the effects and the arrivals that a new take has, and that the round did not have."""
    lines = []
    for row in ctx.cast(last.scene):
        old, new = last.opening.cast.get(row.id), ending.cast.get(row.id)
        if old is None or new is None or old.hidden > new.hidden:
            lines.append(Text("reopen-since-arrival", name=row.who))
        if old and new:
            gained = [effect.name for effect in new.effects if effect not in old.effects]
            ended = [one.name for key, one in by_key(old.effects).items() if key not in by_key(new.effects)]
            for key, names in (("reopen-since-effects", gained), ("reopen-since-ended", ended)):
                lines += [Text(key, name=row.who, effects=listed(names))] if names else []
    return [Text("reopen-since"), *lines, Text("reopen-since-correct")] if lines else []


def _fixed(
    ctx: CampaignContext, last: LastRound, row: CharacterRow, typed: Typed, action: str | None
) -> Declaration | None:
    """Return the action that a character should have had, or None if it should have declared none."""
    plan = plan_round(ctx.system, last.opening, last.record.queue)
    state, draft = plan.opening, plan.actions.get(row.id)
    kept: Sequence[str] = ()
    if action:
        key = slots.read_action(ctx, action, [row], declarations.WITHDRAW)
        if key == declarations.WITHDRAW.key:
            if row.id not in plan.declared:
                raise Refusal("nothing-declared", name=row.who)
            return None
        if ctx.system.action(key).instant:
            raise Refusal("correct-instant", action=ctx.system.action(key).label)
        if draft is None or draft.action != key:
            kept = draft.options if draft and typed.options is None else ()
            draft = Declaration(row.id, key, secret=bool(draft and draft.secret))
    if draft is None:
        raise Refusal("correct-no-action", name=row.who)
    fixed = extras.carried_over(ctx.system, state, slots.fill(ctx, state, draft, typed), kept)
    return fallbacks.accepted(ctx.system, state, fixed)


def _with_action(
    ctx: CampaignContext, last: LastRound, row: CharacterRow, fixed: Declaration | None
) -> RoundRecord:
    """Return the round with a character's action replaced, and have its post and Again say the same."""
    record = last.record
    old = next((line for line in record.lines if line.slot == (row.id, False)), None)
    line = old or Line(row.id, posted=not row.npc)
    new = [replace(line, declaration=fixed, posted=line.posted and not fixed.secret)] if fixed else []
    rank = record.lines.index(old) if old else len(record.lines)
    lines = (*record.lines[:rank], *new, *record.lines[rank + 1 :])
    if old and old.entry:
        turn_posts.correct(ctx, last.opening, old.entry, lines)
    if fixed and not fixed.secret:
        row.last_action = fixed.untouched()
    stands = (one for one in record.rulings if one.actor != row.id or one.action == (fixed and fixed.action))
    return replace(record, lines=lines, rulings=tuple(stands))


def _differences(
    ctx: CampaignContext, last: LastRound, after: State, ending: State, party: list[Event]
) -> list[Event]:
    """Say what a correction changes. What is for narrators alone has no bearing on what the table reads."""
    lines = [*staging.changes(ctx, last.outcome.cast, after.cast), *party]
    for one, course in last.courses.items():
        lines += _other_differences(course.now, ending.cast[one], viewer.at(ctx).unseen(last.rows[one]))
    is_seen = any(report_lines.has_line(replace(line, outcome=public_side(line.outcome))) for line in lines)
    return [Event(Text("correct-since")), *lines, *([] if is_seen else [Event(Text("correct-unchanged"))])]


def _lost_options(ctx: CampaignContext, last: LastRound, record: RoundRecord) -> Iterator[Event]:
    """Name the options that an action no longer has, since a typed list replaces the old one."""
    fixed = {line.actor: line.declaration for line in record.lines if line.declaration}
    for old in (line.declaration for line in last.record.lines if line.declaration):
        if (new := fixed.get(old.actor)) and (lost := [key for key in old.options if key not in new.options]):
            actor = last.opening.cast[old.actor]
            names = listed(slots.option_labels(ctx, last.opening, replace(old, options=lost)))
            privy = () if old.secret or new.secret or actor.npc else None
            yield Event(Text("correct-without", name=actor.who, options=names), privy=privy)


def _other_differences(old: Character, new: Character, unseen: Collection[str]) -> Iterator[Event]:
    privy = () if new.hidden else None
    if old.position != new.position:
        place = Text("correct-place", name=new.who, place=new.position)
        yield Event(place if new.position else Text("correct-no-place", name=new.who), privy=privy)
    was, now = (
        listed(badge(effect) for effect in visible(one.effects) if fold(effect.name) not in unseen)
        or Text("correct-no-effect")
        for one in (old, new)
    )
    if was != now:
        yield Event(Text("state-change", name=new.who, before=was, after=now), privy=privy)
