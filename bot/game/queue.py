"""A scene's queue: lines go in, replace each other, are withdrawn or sent back, and their posts follow."""

from dataclasses import replace

from bot.game import journal, pacing, rights, slots
from bot.game.table import Table
from bot.store import history
from bot.store.documents import Line, Post
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules import legality
from rules.events import Event
from rules.state import State
from rules.text import Refusal, Text, Wording


def line_of(scene: SceneRow, actor: str, *, move: bool = False) -> Line | None:
    """Return a character's action in the queue, or its move."""
    return next((line for line in scene.queue if line.slot == (actor, move)), None)


def prose_of(table: Table, line: Line | None) -> str:
    """Return the prose that came with a line."""
    entry = history.entry(table.ledger, table.campaign.id, line.entry) if line and line.entry else None
    return entry.prose if entry else ""


def put(
    table: Table, scene: SceneRow, row: CharacterRow, line: Line, prose: str = "", mark: str = "changed"
) -> bool:
    """Queue a line in place of the one in its slot. Return whether there was one."""
    old = line_of(scene, row.id, move=line.declaration is None)
    secret = row.hidden or bool(line.declaration and line.declaration.secret)
    if old and not prose and (old.posted or secret):  # Prose written in secret must not come out.
        prose = prose_of(table, old)
    posted = not secret and (not row.npc or bool(prose))
    post = _post(table, table.stored_state(scene), row, line)
    if old and old.posted and old.entry and posted:
        title = _title_kept(table, old, line) or Text(f"line-{mark}", title=post.title)
        journal.amend(table, scene, old.entry, replace(post, title=title), prose)
        number = old.entry
    elif posted:
        number = journal.publish(table, scene, Kind.DECLARATION, post, prose).number
    else:
        if old:
            _strike(table, scene, row, old, "withdrawn")
        unknown = rights.names_someone_hidden(table, post.events[0].outcome)
        readers = (row.player,) if row.player and not unknown else ()
        number = journal.record(table, Kind.DECLARATION, post, prose, scene=scene, readers=readers).number
    _store(scene, old, replace(line, entry=number, posted=posted))
    pacing.note_declaration(table, scene)
    return old is not None


def remove(table: Table, scene: SceneRow, row: CharacterRow, line: Line, mark: str = "withdrawn") -> None:
    """Take a line out of the queue, and mark its post."""
    scene.queue = tuple(other for other in scene.queue if other is not line)
    _strike(table, scene, row, line, mark)


def send_back(table: Table, scene: SceneRow, row: CharacterRow, line: Line, reason: Wording) -> None:
    """Take a line out of the queue, and tell its player why."""
    remove(table, scene, row, line, "sent-back")
    player = table.members.get(row.player or "")
    letter = Post(Text("sent-back-title", name=row.who), events=(Event(reason),))
    journal.send_letter(table, [player] if player else table.narrators, letter)


def recheck(table: Table, scene: SceneRow) -> None:
    """Send back the lines that a change to the scene has made illegal."""
    state, cast = table.state(scene), {row.id: row for row in table.cast(scene)}
    for line in scene.queue:
        try:
            if line.declaration:
                legality.check(table.system, state, line.declaration)
            else:
                legality.check_able(table.system, state, line.actor)
        except Refusal as refusal:
            send_back(table, scene, cast[line.actor], line, refusal.text)


def _title_kept(table: Table, old: Line, line: Line) -> Wording:
    """Giving prose to a declaration that had none does not mark it as changed."""
    same = (old.declaration, old.to) == (line.declaration, line.to)
    entry = history.entry(table.ledger, table.campaign.id, old.entry or 0) if same else None
    return entry.post.title if entry and not entry.prose else ""


def _store(scene: SceneRow, old: Line | None, line: Line) -> None:
    """Keep a replaced line's rank, so that whoever struck first still did. A new action goes last."""
    same_action = (
        old and old.declaration and line.declaration and old.declaration.action == line.declaration.action
    )
    if same_action:
        scene.queue = tuple(line if other is old else other for other in scene.queue)
    else:
        scene.queue = (*(other for other in scene.queue if other is not old), line)


def _post(table: Table, state: State, row: CharacterRow, line: Line) -> Post:
    if line.declaration is None:
        return Post(Text("line-move"), row.who, (Event(line.to),))
    title = Text("line-secret" if line.declaration.secret else "line-action")
    return Post(title, row.who, (Event(slots.summary(table, state, line.declaration)),))


def _strike(table: Table, scene: SceneRow, row: CharacterRow, line: Line, mark: str) -> None:
    if line.posted and line.entry:
        title = Text("line-action" if line.declaration else "line-move")
        post = Post(title, row.who, (Event(Text(f"line-{mark}")),))
        journal.amend(table, scene, line.entry, post, prose_of(table, line))
