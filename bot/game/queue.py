"""A scene's queue: lines go in, replace each other, are withdrawn or sent back, and their posts follow."""

from collections.abc import Mapping
from dataclasses import replace

from bot.game import journal, pacing, rights, slots
from bot.game.table import Table
from bot.store import history
from bot.store.documents import Line, Post
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow
from rules import legality
from rules.events import Event
from rules.state import State
from rules.text import Refusal, Text, Wording, listed


def line_of(scene: SceneRow, actor: str, *, move: bool = False) -> Line | None:
    """Return a character's action in the queue, or its move."""
    for line in scene.queue:
        if line.actor == actor and (line.declaration is None) == move:
            return line
    return None


def lines_by(scene: SceneRow, actor: str) -> list[Line]:
    """Return all that a character has declared, for this round or held for the next."""
    return [line for line in (*scene.queue, *scene.held) if line.actor == actor]


def entry_of(table: Table, line: Line | None) -> EntryRow | None:
    """Return the journal entry that a line was declared in."""
    return history.entry(table.ledger, table.campaign.id, line.entry) if line and line.entry else None


def prose_of(table: Table, line: Line | None) -> str:
    """Return the prose that came with a line, if the caller may read it."""
    entry = entry_of(table, line)
    return entry.prose if entry and rights.may_read(table.member, entry) else ""


def put(
    table: Table, scene: SceneRow, row: CharacterRow, line: Line, prose: str = "", mark: str = "changed"
) -> bool:
    """Queue a line in place of the one in its slot. Return whether there was one."""
    old = line_of(scene, row.id, move=line.declaration is None)
    secret = row.hidden or line.secret
    if old and not prose and (secret or not old.secret):  # Prose written in secret must not come out.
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
        author = table.member.id if table.member.id in (row.owner, row.borrower) else row.player
        readers = (author,) if author and not unknown else ()
        number = journal.record(table, Kind.DECLARATION, post, prose, scene=scene, readers=readers).number
    _store(scene, old, replace(line, entry=number, posted=posted))
    pacing.note_declaration(table, scene)
    return old is not None


def remove(table: Table, scene: SceneRow, row: CharacterRow, line: Line, mark: str = "withdrawn") -> None:
    """Take a line out of the queue, and mark its post."""
    scene.queue = tuple(other for other in scene.queue if other is not line)
    scene.held = tuple(other for other in scene.held if other is not line)
    _strike(table, scene, row, line, mark)


def send_back(table: Table, scene: SceneRow, reasons: Mapping[Line, Wording]) -> None:
    """Take lines out of the queue, and tell each player why in one letter."""
    cast = {row.id: row for row in table.cast(scene)}
    by_player: dict[str | None, list[Line]] = {}
    for line in reasons:
        remove(table, scene, cast[line.actor], line, "sent-back")
        by_player.setdefault(cast[line.actor].player, []).append(line)
    for player, lines in by_player.items():
        names = listed(dict.fromkeys(cast[line.actor].who for line in lines))
        told = (_tellable(table, reasons[line]) if player else reasons[line] for line in lines)
        letter = Post(Text("sent-back-title", name=names), events=tuple(map(Event, dict.fromkeys(told))))
        journal.send_letter(table, [table.members[player]] if player else table.narrators, letter)


def _tellable(table: Table, reason: Wording) -> Wording:
    return Text("sent-back-plain") if rights.names_someone_hidden(table, reason) else reason


def recheck(table: Table, scene: SceneRow) -> None:
    """Send back the lines that a change to the scene has made illegal."""
    state, reasons = table.state(scene), {}
    for line in scene.queue:
        try:
            _check(table, state, line)
        except Refusal as refusal:
            reasons[line] = refusal.text
    send_back(table, scene, reasons)


def _title_kept(table: Table, old: Line, line: Line) -> Wording:
    """Giving prose to a declaration that had none does not mark it as changed."""
    same = (old.declaration, old.to) == (line.declaration, line.to)
    entry = history.entry(table.ledger, table.campaign.id, old.entry or 0) if same else None
    return entry.post.title if entry and not entry.prose else ""


def _check(table: Table, state: State, line: Line) -> None:
    if line.declaration is None:
        legality.check_able(table.system, state, line.actor)
        return
    target = state.cast.get(line.declaration.target)
    if target and target.hidden and not line.secret:  # A mended round has put it back in hiding.
        raise Refusal("target-absent")
    legality.check(table.system, state, line.declaration)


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
