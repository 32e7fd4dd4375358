"""A scene's queue: lines go in, replace each other, are withdrawn or sent back, and their posts follow."""

from collections.abc import Mapping
from dataclasses import replace

from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext
from bot.game.turns import asks, schedule
from bot.game.turns.turn_posts import TurnPost
from bot.store import history
from bot.store.documents import Line, Post, Role
from bot.store.rows import CharacterRow, EntryRow, SceneRow
from rules.common import fallbacks, legality
from rules.events import Event
from rules.state import State
from rules.text import Refusal, Text, Wording, listed, mentions


def line_of(scene: SceneRow, actor: str, *, move: bool = False) -> Line | None:
    """Return a character's action in the queue, or its move."""
    for line in scene.queue:
        if line.actor == actor and (line.declaration is None) == move:
            return line
    return None


def lines_by(scene: SceneRow, actor: str) -> list[Line]:
    """Return all that a character has declared, for this round or held for the next."""
    return [line for line in (*scene.queue, *scene.held) if line.actor == actor]


def entry_of(ctx: CampaignContext, line: Line | None) -> EntryRow | None:
    """Return the journal entry that a line was declared in."""
    return ctx.entry(line.entry) if line else None


def prose_of(ctx: CampaignContext, line: Line) -> str:
    """Return the prose that came with a line, unless it was written in secret."""
    entry = entry_of(ctx, line)
    return entry.prose if entry and entry.post.role is not Role.SECRET else ""


def put(
    ctx: CampaignContext,
    scene: SceneRow,
    row: CharacterRow,
    line: Line,
    prose: str | None = None,
    mark: Wording = "",
) -> bool:
    """Queue a line in place of the one in its slot, and say if another stood there. None keeps the prose."""
    old, post = line_of(scene, row.id, move=line.declaration is None), TurnPost(ctx, scene, row)
    _store(scene, old, line)
    post.write(prose, mark)
    asks.settle(ctx, scene, line)
    schedule.note_declaration(ctx, scene)
    return old is not None and (old.declaration, old.to) != (line.declaration, line.to)


def remove(ctx: CampaignContext, scene: SceneRow, row: CharacterRow, line: Line) -> None:
    """Take a line out of the queue, and out of its post."""
    post = TurnPost(ctx, scene, row)
    scene.queue = tuple(other for other in scene.queue if other is not line)
    scene.held = tuple(other for other in scene.held if other is not line)
    post.drop(line)


def send_back(
    ctx: CampaignContext, scene: SceneRow, reasons: Mapping[Line, Wording], *, by_narrator: bool = False
) -> None:
    """Take lines out of the queue, and tell each player why in one letter."""
    cast = {row.id: row for row in ctx.cast(scene)}
    by_player: dict[str | None, list[Line]] = {}
    for line in reasons:
        remove(ctx, scene, cast[line.actor], line)
        by_player.setdefault(cast[line.actor].player, []).append(line)
    for line in reasons:
        if line_of(scene, line.actor) is None:
            TurnPost(ctx, scene, cast[line.actor]).mark_sent_back(line)
    for player, lines in by_player.items():
        names = listed(dict.fromkeys(cast[line.actor].who for line in lines))
        why = [reasons[line] for line in lines]
        told = [_tellable(ctx, scene, reason) for reason in why] if player else why
        # A reason that cannot be told passes for the narrator's, or the letter would show that there is one.
        role = Role.OBJECTION if by_narrator or told != why else Role.NONE
        letter = Post(
            Text("sent-back-title", name=names), events=tuple(map(Event, dict.fromkeys(told))), role=role
        )
        only_moves = not any(line.declaration for line in lines)  # Else the board pings them, as awaited.
        journal.send_letter(ctx, [ctx.members[player]] if player else ctx.narrators, letter, ping=only_moves)


def _tellable(ctx: CampaignContext, scene: SceneRow, reason: Wording) -> Wording:
    return reason if viewer.at(ctx, scene).may_hear(reason) else Text("sent-back-plain")


def has_unread_note(ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> bool:
    """Say whether a narrator has sent a character's line back this round, unknown to the caller."""
    if row.player != ctx.member.id or not ctx.member.inbox:
        return False
    return any(
        (letter.scene_id, letter.round) == (scene.id, scene.round)
        and row.id in mentions(letter.post.title)
        and letter.post.role is Role.OBJECTION
        for letter in history.entries(ctx.session, ctx.campaign.id, ctx.member.inbox)
    )


def settle(ctx: CampaignContext, scene: SceneRow) -> None:
    """Turn to its fallback each action that has lost its target. Its post stays as it was declared."""
    if any(line.declaration and line.declaration.fallback for line in scene.queue):
        state = ctx.state(scene)
        scene.queue = tuple(
            replace(
                line, declaration=line.declaration and fallbacks.settled(ctx.system, state, line.declaration)
            )
            for line in scene.queue
        )


def recheck(ctx: CampaignContext, scene: SceneRow) -> None:
    """Send back the lines that a change to the scene has made illegal, unless they have a fallback."""
    settle(ctx, scene)
    state, reasons = ctx.state(scene), {}
    for line in scene.queue:
        try:
            _check(ctx, state, line)
        except Refusal as refusal:
            reasons[line] = refusal.text
    send_back(ctx, scene, reasons)


def _check(ctx: CampaignContext, state: State, line: Line) -> None:
    if line.declaration is None:
        legality.check_able(ctx.system, state, line.actor)
        return
    target = state.cast.get(line.declaration.target)
    if target and target.hidden and not line.secret:  # A mended round has put it back in hiding.
        raise Refusal("target-absent")
    legality.check(ctx.system, state, line.declaration)


def _store(scene: SceneRow, old: Line | None, line: Line) -> None:
    """Keep a replaced line's rank, so that whoever struck first still did. A new action goes last."""
    same_action = (
        old and old.declaration and line.declaration and old.declaration.action == line.declaration.action
    )
    if same_action:
        scene.queue = tuple(line if other is old else other for other in scene.queue)
    else:
        scene.queue = (*(other for other in scene.queue if other is not old), line)
