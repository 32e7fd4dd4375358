"""Deadlines, absences, and what happens to a scene when its time comes."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.game import journal, pacing, resolving, rights, staging
from bot.game.reply import Reply, say
from bot.game.table import Table
from bot.game.table_rules import DEADLINE, PAUSED, read_deadline
from bot.store.documents import Button, Pace, Post
from bot.store.rows import Kind, SceneRow
from rules.duration import read_duration
from rules.events import Event
from rules.names import fold
from rules.text import Refusal, Text, listed

UNTIL_BACK = datetime(9000, 1, 1, tzinfo=UTC)
_DOWNTIME = timedelta(minutes=15)
_BACK = {"off", "back", "non", "retour", "de retour", "fin"}
_ISO_DATE = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)")
_SLASHED_DATE = re.compile(r"(\d\d?)[/.](\d\d?)(?:[/.](\d{4}))?")


def set_deadline(table: Table, when: str) -> Reply:
    """Give the open round a deadline, or take it away."""
    rights.require_narrator(table)
    scene, minutes = journal.scene_here(table), read_deadline(when)
    pacing.set_deadline(table, scene, minutes)
    deadline = scene.pace.deadline
    line = (
        Text("deadline-set", round=scene.round, at=int(deadline.timestamp()))
        if deadline
        else Text("deadline-off")
    )
    journal.announce(table, line, kind=Kind.NOTICE)
    always = Button(Text("button-every-round"), "setting", (DEADLINE.key, DEADLINE.tidy(when) or "off"))
    differs = table.campaign.house.value(DEADLINE) != DEADLINE.tidy(when)
    paused = Text("deadline-paused") if table.campaign.house.on(PAUSED) else ""
    return say(line, paused, controls=[always] if differs else [])


def away(table: Table, until: str | None = None) -> Reply:
    """Stop being awaited, until a date or until back. With no date, someone who is away is back."""
    member = table.member
    back = fold(until) in _BACK if until else table.is_away(member.id)
    member.away_until = None if back else _read_return(table, until) if until else UNTIL_BACK
    for row in table.owned(member):
        if scene := staging.scene_of(table, row):
            scene.revision += 1
    if member.away_until is None:
        return say(Text("away-over"))
    key = "away-open" if member.away_until == UNTIL_BACK else "away-until"
    return say(
        Text(key, at=int(member.away_until.timestamp())),
        controls=[Button(Text("button-back"), "away", ("back",))],
    )


def _read_return(table: Table, typed: str) -> datetime:
    try:
        if found := _ISO_DATE.fullmatch(typed.strip()):
            moment = datetime(int(found["year"]), int(found["month"]), int(found["day"]), tzinfo=UTC)
        elif found := _SLASHED_DATE.fullmatch(typed.strip()):
            moment = _slashed_date(table, int(found[1]), int(found[2]), found[3])
        else:
            moment = table.now + timedelta(minutes=read_duration(typed))
    except (ValueError, Refusal):
        raise Refusal("away-unreadable", typed=typed[:60]) from None
    if not table.now < moment < UNTIL_BACK:
        raise Refusal("away-past", typed=typed[:60])
    return moment


def _slashed_date(table: Table, day: int, month: int, year: str | None) -> datetime:
    """French puts the day first. English does it both ways, so only a date that reads one way is taken."""
    if table.caller.language != "fr" and day != month and day <= 12:
        if month <= 12:
            raise ValueError("The day cannot be told from the month")
        day, month = month, day
    moment = datetime(int(year or table.now.year), month, day, tzinfo=UTC)
    return moment if year or moment > table.now else moment.replace(year=moment.year + 1)


def tick(table: Table) -> None:
    """Do what is due in a scene. However long the bot was down, that is one post at most."""
    scene = table.scene_here
    if scene is None or scene.due_at is None or scene.due_at > table.now:
        return
    scene.revision += 1
    pace, by_itself = scene.pace, pacing.all_in_resolution(table, scene)
    if by_itself and by_itself <= table.now:
        resolving.play(table, scene)
    elif pace.deadline and pace.deadline <= table.now and not pace.lapsed:
        _lapse(table, scene, after_downtime=table.now - pace.deadline > _DOWNTIME)
    elif pace.deadline and pace.remind_at and pace.remind_at <= table.now:
        scene.pace = replace(pace, remind_at=None)
        _remind(table, scene, pace.deadline)


def _remind(table: Table, scene: SceneRow, deadline: datetime) -> None:
    if waiting := pacing.awaited(table, scene):
        line = Text(
            "reminder",
            names=listed(row.who for row in waiting),
            round=scene.round,
            at=int(deadline.timestamp()),
        )
        players = tuple(dict.fromkeys(row.player for row in waiting if row.player))
        journal.publish(table, scene, Kind.NOTICE, Post(events=(Event(line),), pings=players))


def _lapse(table: Table, scene: SceneRow, *, after_downtime: bool) -> None:
    """Nobody could declare while the bot was down, so it does not resolve over their heads afterwards."""
    unfair = after_downtime and bool(pacing.awaited(table, scene))
    if pacing.resolves_at_deadline(table) and not unfair:
        silent = not scene.queue
        resolving.play(table, scene)
        if silent:
            scene.pace = Pace(dormant=True)
            pacing.call_narrators(table, scene, Text("pacing-dormant"))
        return
    scene.pace = replace(scene.pace, remind_at=None, lapsed=True)
    pacing.call_narrators(
        table, scene, Text("deadline-missed" if unfair else "deadline-passed", round=scene.round)
    )
