"""Dice rolled at once, outside the round: checks and free rolls."""

from collections.abc import Iterable
from dataclasses import replace

from bot.game import cast, journal, naming, rights, slots, staging
from bot.game.reply import Reply, say
from bot.game.slots import Typed
from bot.game.table import Table, Visit
from bot.store import history
from bot.store.documents import Button, Post, Tone
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow
from rules import legality
from rules.action import SKILL
from rules.dice import rolling
from rules.dice.tree import Request
from rules.dice.wording import roll_lines
from rules.events import Event
from rules.state import Declaration, Slot
from rules.text import Refusal, Text, Wording, listed

_CALLS_SHOWN = 5


def check(
    table: Table, typed: Typed, secret: bool = False, character: str | None = None, call: bool = False
) -> Reply:
    """Roll one test now or, for a narrator who calls for it, give its player a button."""
    if call:
        rights.require_narrator(table)
    replies = []
    for row in naming.actors(table, character):
        # A narrator's secret test, made from another channel, must not show by moving its subject there.
        in_place = staging.scene_of(table, row) if table.member.narrator and (secret or row.hidden) else None
        scene = in_place or journal.scene_here(table)
        cast.enter(table, scene, row)
        state = table.state(scene)
        declaration = slots.fill(table, state, Declaration(row.id, SKILL, secret=secret or row.hidden), typed)
        legality.check(table.system, state, declaration)
        if not table.member.narrator and (
            state.fight or table.system.action(SKILL).needs_turn(state, declaration)
        ):
            raise Refusal("check-in-fight" if state.fight else "check-needs-turn")
        replies.append(
            _call(table, scene, row, declaration)
            if call
            else _roll(table, scene, row, declaration, table.member.narrator)
        )
    return Reply(
        [line for reply in replies for line in reply.lines],
        entries=tuple(n for reply in replies for n in reply.entries),
    )


def _call(table: Table, scene: SceneRow, row: CharacterRow, declaration: Declaration) -> Reply:
    if row.npc:
        raise Refusal("call-npc", name=row.who)
    state = table.state(scene)
    test = listed(
        slots.slot_label(table, state, declaration, slot) for slot in (Slot.USING, Slot.STAT, Slot.DIFFICULTY)
    )
    call = journal.record(table, Kind.AUDIT, Post(called=declaration), scene=scene, readers=())
    button = Button(Text("button-roll"), "answer", (str(call.number),), Tone.MAIN)
    post = Post(events=(Event(Text("check-called", name=row.who, test=test)),), buttons=(button,))
    if declaration.secret:
        journal.send_letter(table, [m for m in table.members.values() if m.id == row.player], post)
    else:
        journal.publish(table, scene, Kind.NOTICE, post)
    return say(Text("check-call-sent", name=row.who))


def open_calls(table: Table, entries: Iterable[EntryRow]) -> list[Button]:
    """Return the buttons of the secret tests that the caller has yet to roll: a letter shows only once."""
    letters = (entry for entry in entries if table.member.id in (entry.readers or ()))
    buttons = (button for letter in letters for button in letter.post.buttons if button.verb == "answer")
    calls = {
        b: history.entry(table.ledger, table.campaign.id, journal.entry_number("".join(b.args)))
        for b in buttons
    }
    return [button for button, call in calls.items() if call and call.post.called][-_CALLS_SHOWN:]


def answer(table: Table, number: str) -> Reply:
    """Roll the test that the narrator called for, once."""
    call = history.entry(table.ledger, table.campaign.id, journal.entry_number(number))
    declaration = call.post.called if call else None
    if call is None or declaration is None:
        raise Refusal("check-answered")
    [row] = naming.actors(table, declaration.actor)
    scene = staging.scene_of(table, row)
    if scene is None or scene.id != call.scene_id:
        raise Refusal("check-answered")
    legality.check(table.system, table.state(scene), declaration)
    call.post = replace(call.post, called=None)
    return _roll(table, scene, row, declaration, official=True)


def _roll(
    table: Table, scene: SceneRow, row: CharacterRow, declaration: Declaration, official: bool
) -> Reply:
    threat = table.state(scene).fight
    with staging.staged(table, scene) as stage:
        stored, stage.fight, stage.official = stage.fight, threat, official
        stage.frozen = stage.state
        table.system.action(SKILL).perform(stage, declaration)
        stage.fight = stored
    row.played = True
    events = tuple(replace(event, privy=None) for event in stage.events)
    post = Post(Text("check-title", number=_next_number(table)), events=events)
    if not declaration.secret:
        journal.publish(table, scene, Kind.ROLL, post)
        return say(
            *(event.outcome for event in events), *(line for event in events for line in event.details)
        )
    entry = journal.record(table, Kind.ROLL, post, scene=scene, readers=(table.member.id,))
    _tell_narrators(table, post)
    return Reply([Text("kept-secret")], entries=(entry.number,))


def roll(visit: Visit, request: Request, secret: bool = False) -> Reply:
    """Roll some dice. In a campaign the roll is numbered and kept."""
    dice = visit.services.fresh_dice
    lines: list[Wording] = [*roll_lines(rolling.roll(request, lambda sides: dice.roll([""], sides)[0]))]
    if request.comment:
        lines.insert(0, Text("roll-comment", comment=request.comment))
    table = visit.table_here
    if table is None:
        return say(*lines)
    title = Text("roll-title", number=_next_number(table))
    try:
        roller = naming.own(table)
    except Refusal:
        roller = None
    post = Post(title, roller.who if roller else None, tuple(map(Event, lines)))
    journal.record(
        table, Kind.ROLL, post, scene=table.scene_here, readers=(table.member.id,) if secret else None
    )
    if secret:
        _tell_narrators(table, post)
    return say(*lines, Text("roll-number-secret" if secret else "roll-number", title=title))


def _next_number(table: Table) -> int:
    table.campaign.rolls += 1
    return table.campaign.rolls


def _tell_narrators(table: Table, post: Post) -> None:
    others = [narrator for narrator in table.narrators if narrator is not table.member]
    journal.send_letter(table, others, replace(post, title=Text("secrets-title", title=post.title)))
