"""Beginning scenes, setting their cast, and letting story time pass."""

from collections.abc import Callable, Sequence

from bot.game import cast, fights, journal, naming, pacing, queue, rights, staging
from bot.game.reply import Reply, say
from bot.game.table import Table
from bot.store.documents import Post
from bot.store.rows import CharacterRow, Kind, Status
from rules.duration import DAY, HOUR, duration_text, read_duration
from rules.events import Event
from rules.names import clean_name
from rules.stage import Stage
from rules.text import Refusal, Text, listed

NIGHT = 8 * HOUR


def new(table: Table, title: str | None = None, adventure: bool = False) -> Reply:
    """Begin a fresh scene here. The players' characters stay, and the NPCs leave."""
    rights.require_narrator(table)
    scene = journal.scene_here(table)
    if table.state(scene).fight:
        fights.stop(table, scene)
    language = table.campaign.language
    events = _for_each(
        table,
        _turning(table, table.cast(scene), adventure),
        lambda stage, one: table.system.new_scene(stage, one, adventure, language),
    )
    for row in table.cast(scene):
        row.position = ""
        if row.npc:
            cast.leave(table, row)
            if not table.system.alive(row.character):
                row.status = Status.RETIRED
    scene.title, scene.last_report = clean_name(title) if title else "", None
    opening = Event(Text("adventure-begins" if adventure else "scene-begins"))
    journal.publish(
        table, scene, Kind.SCENE, Post(scene.title or Text("scene-untitled"), events=(opening, *events))
    )
    queue.recheck(table, scene)
    pacing.restart_clock(table, scene)
    scene.board_epoch += 1
    return say(Text("scene-begun"))


def _turning(table: Table, here: list[CharacterRow], adventure: bool) -> list[CharacterRow]:
    """An adventure begun where no hero stands yet, as in a fresh thread, is for all who are not fighting."""
    if not adventure or any(not row.npc for row in here):
        return here
    heroes = (row for row in table.roster() if not row.npc and row.status == Status.ACTIVE)
    return [*here, *(row for row in heroes if not cast.is_fighting(table, row))]


def add(table: Table, character: str) -> Reply:
    """Bring characters into this scene, from another or back into its fight."""
    rights.require_narrator(table)
    scene = journal.scene_here(table)
    rows = naming.several(table, character, table.roster())
    arrivals = [row for row in rows if row.scene_id != scene.id or cast.rejoin(scene, row)]
    if not arrivals:
        raise Refusal("already-here", names=listed(row.who for row in rows))
    for row in arrivals:
        rights.require_active(row)
        cast.enter(table, scene, row, by_narrator=True)
    return announce_group(table, arrivals, "enters")


def remove(table: Table, character: str) -> Reply:
    """Take characters out of this scene. They stay in the campaign."""
    rights.require_narrator(table)
    rows = naming.several(table, character, table.cast(table.scene_here))
    for row in rows:
        cast.leave(table, row)
    return announce_group(table, rows, "leaves")


def announce_group(table: Table, rows: Sequence[CharacterRow], key: str) -> Reply:
    """Tell the table about those it can see, and the narrator about all."""
    if seen := [row for row in rows if not row.hidden]:
        journal.announce(table, Text(key, names=listed(row.who for row in seen), count=len(seen)))
    hidden = Text("kept-hidden") if len(seen) < len(rows) else ""
    return say(Text(key, names=listed(row.who for row in rows), count=len(rows)), hidden)


def pass_time(table: Table, duration: str, everyone: bool = False) -> Reply:
    """Let story time pass for this cast, or for the whole campaign."""
    rights.require_narrator(table)
    minutes = read_duration(duration)
    return _let_pass(
        table, minutes, minutes >= DAY, everyone, Text("time-passes", span=duration_text(minutes))
    )


def night(table: Table, everyone: bool = False) -> Reply:
    """Let a night's sleep pass."""
    rights.require_narrator(table)
    return _let_pass(table, NIGHT, True, everyone, Text("night-passes"))


def _let_pass(table: Table, minutes: int, slept: bool, everyone: bool, headline: Text) -> Reply:
    rows = table.roster() if everyone else table.cast(table.scene_here)
    rows = [row for row in rows if row.status == Status.ACTIVE]
    for scene in filter(None, {row.scene_id: staging.scene_of(table, row) for row in rows}.values()):
        if table.state(scene).fight:
            if scene.channel_id is None:
                raise Refusal("resume-before-time")
            raise Refusal("time-in-fight", channel=scene.channel_id)
    events = _for_each(table, rows, lambda stage, one: table.system.pass_time(stage, one, minutes, slept))
    journal.tell(table, [Event(headline), *events])
    return say(headline)


def _for_each(table: Table, rows: Sequence[CharacterRow], hook: Callable[[Stage, str], None]) -> list[Event]:
    with staging.staged(table, None, rows) as stage:
        for row in rows:
            hook(stage, row.id)
    return stage.events


def repost_board(table: Table) -> Reply:
    """Have the board posted anew, at the bottom of the channel."""
    scene = table.scene_here
    if scene is None or all(row.hidden for row in table.cast(scene)):
        raise Refusal("scene-empty")
    scene.board_epoch += 1
    return say(Text("board-reposted"))
