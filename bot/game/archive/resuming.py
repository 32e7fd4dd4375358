"""Giving a place to a scene that came in a campaign file."""

from collections import defaultdict

from bot.game import journal, pacing, rights
from bot.game.reply import Reply, say
from bot.game.table import Table
from bot.store.documents import Button, Post, Tone
from bot.store.rows import Kind, SceneRow
from rules.dice.source import new_seed
from rules.events import Event
from rules.names import Option, pick
from rules.text import Refusal, Text

_NAMES_SHOWN = 3


def waiting(table: Table) -> list[Option]:
    """Return the scenes that have a cast and no place. One with no title goes by who is in it."""
    rights.require_narrator(table)
    names = defaultdict(list)
    for row in table.roster():
        names[row.scene_id].append(row.name)
    return [
        Option(
            s.id, s.title or ", ".join(names[s.id][:_NAMES_SHOWN]), note=Text("resume-round", round=s.round)
        )
        for s in table.scenes()
        if s.channel_id is None and names[s.id]
    ]


def resume(table: Table, typed: str | None = None) -> Reply:
    """Go on with a waiting scene in the caller's place, which must have no cast of its own."""
    if not (options := waiting(table)):
        raise Refusal("resume-nothing")
    if table.cast(table.scene_here):
        raise Refusal("resume-occupied")
    only = typed is None and len(options) == 1
    if typed is None and not only:
        buttons = [Button(option.label, "resume", (option.key,)) for option in options[:25]]
        return say(Text("resume-which"), controls=buttons)
    chosen = options[0] if only else pick(typed or "", options, table.catalog, Text("resume-what"))
    if table.scene_here:
        # It was read first, so it is written first, and the channel is free for the other.
        table.scene_here.channel_id = table.scene_here.board_id = None
    settle(table, table.scene_by_id(chosen.key))
    return say(Text("resume-done", scene=chosen.label))


def settle(table: Table, scene: SceneRow) -> None:
    """Put a scene in the caller's place, with new seeds, a new board and a full deadline."""
    table.scene_here, scene.channel_id = scene, table.caller.channel_id
    scene.seed, scene.secret_seed = new_seed(), new_seed()
    scene.private |= table.caller.in_private_thread
    scene.board_epoch += 1
    join = Button(Text("button-join"), "join", tone=Tone.MAIN)
    news = Event(Text("resume-notice", round=scene.round))
    post = Post(scene.title or table.campaign.name, events=(news,), buttons=(join,))
    journal.publish_sealed(table, scene, Kind.NOTICE, post)
    pacing.restart_clock(table, scene)
