"""Keeping a slow table moving: who is awaited, deadlines, and when a scene next needs the clock."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.game import journal
from bot.game.table import Table
from bot.game.table_rules import ALL_IN, AT_DEADLINE, AUTO_RESOLVE, BOTH, DEADLINE, PAUSED, read_deadline
from bot.store.documents import Button, Pace, Post, Tone
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules import legality
from rules.events import Event
from rules.text import Text

GRACE = timedelta(minutes=10)
"""How long after the last declaration a round may resolve itself, so that a typo can be mended."""
_LONGEST_NOTICE = timedelta(hours=12)


def ticket(scene: SceneRow) -> str:
    """Return what a button carries to show which round it was made for."""
    return f"{scene.id}.{scene.round}.{scene.take}"


def awaited(table: Table, scene: SceneRow) -> list[CharacterRow]:
    """Return the players' characters who can act, are not away, and have not declared an action."""
    state = table.stored_state(scene)
    declared = {line.actor for line in scene.queue if line.declaration}
    return [
        row
        for row in table.cast(scene)
        if not row.npc
        and row.id not in declared
        and row.player is not None
        and not table.is_away(row.player)
        and legality.standing(table.system, state, row.id)
        and table.system.has_turn(state.cast[row.id])
    ]


def all_in(table: Table, scene: SceneRow) -> bool:
    """Say whether players have declared, and nobody is awaited."""
    players = {row.id for row in table.cast(scene) if not row.npc}
    return any(line.declaration and line.actor in players for line in scene.queue) and not awaited(
        table, scene
    )


def resolves_at_deadline(table: Table) -> bool:
    """Say whether the campaign lets a deadline resolve the round."""
    return table.campaign.house.value(AUTO_RESOLVE) in (AT_DEADLINE, BOTH)


def all_in_resolution(table: Table, scene: SceneRow) -> datetime | None:
    """Return when the round resolves itself because all are in, if it does."""
    opted_in = table.campaign.house.value(AUTO_RESOLVE) in (ALL_IN, BOTH)
    if opted_in and scene.pace.declared_at and all_in(table, scene):
        return scene.pace.declared_at + GRACE
    return None


def set_deadline(table: Table, scene: SceneRow, minutes: int | None) -> None:
    """Give the open round a deadline, with its reminder a quarter of the time before, or take it away."""
    deadline = remind_at = None
    if minutes is not None:
        span = timedelta(minutes=minutes)
        deadline = table.now + span
        remind_at = deadline - min(span / 4, _LONGEST_NOTICE)
    called = scene.pace.called and not scene.pace.lapsed
    scene.pace = Pace(deadline, remind_at, scene.pace.declared_at, called=called)


def restart_clock(table: Table, scene: SceneRow) -> None:
    """Give the open round the campaign's deadline, counted from now, if players are there to meet it."""
    length = str(table.campaign.house.value(DEADLINE))
    has_players = any(not row.npc for row in table.cast(scene))
    set_deadline(table, scene, read_deadline(length) if length and has_players else None)


def open_round(table: Table, scene: SceneRow) -> None:
    """Start a round's clock."""
    scene.pace = Pace(declared_at=table.now if scene.queue else None)
    restart_clock(table, scene)


def note_declaration(table: Table, scene: SceneRow) -> None:
    """Note that someone has just declared, which also wakes a dormant clock."""
    if scene.pace.dormant:
        open_round(table, scene)
    scene.pace = replace(scene.pace, declared_at=table.now)


def call_narrators(table: Table, scene: SceneRow, line: Text) -> None:
    """Ping the narrators, once a round. Nobody is pinged for their own doing, or while away."""
    others = tuple(m.id for m in table.narrators if m is not table.member and not table.is_away(m.id))
    if others and not scene.pace.called:
        scene.pace = replace(scene.pace, called=True)
        review = Button(Text("button-review"), "review", (ticket(scene),), Tone.MAIN)
        journal.publish(
            table, scene, Kind.NOTICE, Post(events=(Event(line),), pings=others, buttons=(review,))
        )


def follow(table: Table, scene: SceneRow) -> None:
    """After any change to a scene: ping if all are now in, and work out when it next needs the clock."""
    if table.campaign.house.on(PAUSED) or scene.channel_id is None:
        scene.due_at = None
        return
    by_itself = all_in_resolution(table, scene)
    if not scene.pace.called and all_in(table, scene):
        when = int(by_itself.timestamp()) if by_itself else 0
        call_narrators(
            table, scene, Text("all-in-auto" if by_itself else "all-in", round=scene.round, at=when)
        )
    away = {m.id: m.away_until for m in table.members.values() if m.away_until and table.is_away(m.id)}
    returns = [away.get(row.player or "") for row in table.cast(scene)]
    moments = [by_itself, scene.pace.remind_at, None if scene.pace.lapsed else scene.pace.deadline, *returns]
    scene.due_at = min(filter(None, moments), default=None)
