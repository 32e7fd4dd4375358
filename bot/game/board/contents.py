"""What the board says: the open round at a glance, who it waits on, and the buttons to play it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.game.adventures import autopilot
from bot.game.adventures.showing import SHOW
from bot.game.board.cast_lines import CastLines
from bot.game.campaigns import setup
from bot.game.characters import party
from bot.game.core import boards, pings
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.core.settings import PAUSED
from bot.game.rounds import places
from bot.game.turns import awaiting, schedule, turn_pings
from bot.store.documents import Button, Tone
from bot.store.rows import SceneRow
from rules.action import ATTACK, DEFEND
from rules.character import HEROES
from rules.common import legality
from rules.reading import choices
from rules.state import State
from rules.text import Text, Wording, listed

_MENTIONS_LIMIT = 40


@dataclass(frozen=True, slots=True)
class Call:
    """Lines that ask users to play, and the users whom they mention."""

    lines: Sequence[Wording]
    users: Sequence[int]


@dataclass(frozen=True, slots=True)
class Board:
    """A scene's board, before it is fitted into one message."""

    heading: Wording
    news: Sequence[Wording]
    cast: Sequence[Wording]
    goods: Wording
    call: Call
    hint: Wording
    alert: Call | None
    """The notification for those who have not yet been told."""
    buttons: list[list[Button]]


def board(ctx: CampaignContext, scene: SceneRow) -> Board | None:
    """Return a scene's board, unless players can see nobody in it, or the campaign has ended."""
    cast = CastLines(ctx, scene)
    if not cast.rows or ctx.campaign.ending:
        return None
    all_in = not (cast.awaited or ctx.is_on_autopilot) and awaiting.all_in(ctx, scene)
    title, status = boards.title(scene, cast.state), _status(ctx, scene, all_in)
    due = pings.reachable(ctx, turn_pings.pending(scene))
    players, narrators = _called(ctx, scene, cast, status, due)
    untold = {ctx.members[member].user_id for member in due}
    new_players, new_narrators = ([one for one in users if one in untold] for users in (players, narrators))
    # A notification may show a time as a raw code, so it has the bare status.
    alert = _call(new_players, new_narrators, status if new_narrators else "", title)
    return Board(
        listed([title, _clock(ctx, scene)], " · "),
        boards.news(scene, cast.state),
        list(cast),
        party.board_line(ctx, scene),
        _call(players, narrators, _resolves_by_itself(ctx, scene) or status),
        _hint(ctx, scene, cast),
        alert if alert.users else None,
        _buttons(ctx, scene, cast.state, all_in),
    )


def whole_cast(ctx: CampaignContext) -> Reply:
    """List everyone, when the board has no room for them all."""
    scene = ctx.scene_here
    if scene is None:
        return Reply([Text("scene-empty")])
    cast = CastLines(ctx, scene)
    return Reply(list(cast), boards.title(scene, cast.state))


def _clock(ctx: CampaignContext, scene: SceneRow) -> Wording:
    if ctx.campaign.house.on(PAUSED):
        return Text("board-paused")
    deadline = scene.pace.deadline
    if deadline is None:
        return ""
    return Text("board-was-due" if scene.pace.lapsed else "board-due", at=int(deadline.timestamp()))


def _hint(ctx: CampaignContext, scene: SceneRow, cast: CastLines) -> Wording:
    """Tell a table that has yet to act that a post will do. Months of talk need no such reminder."""
    is_timely = cast.awaited and (cast.state.fight or scene.round == 1) and not _has_acted(ctx, scene)
    if not (is_timely and setup.reads_posts(ctx)):
        return ""
    vote = scene.vote_on_ways
    return Text("posts-hint-way", way=choices.bare(vote.choices[0])) if vote else Text("posts-hint")


def _has_acted(ctx: CampaignContext, scene: SceneRow) -> bool:
    return any(row.last_action and not row.npc for row in ctx.cast(scene))


def _status(ctx: CampaignContext, scene: SceneRow, all_in: bool) -> Wording:
    """Say why the round waits on the narrators, if it does."""
    if scene.pace.dormant:
        return Text("board-waiting" if ctx.is_on_autopilot else "pacing-dormant")
    if all_in:
        return Text("board-all-in")
    return Text("board-time-up") if scene.pace.lapsed else ""


def _resolves_by_itself(ctx: CampaignContext, scene: SceneRow) -> Wording:
    if scene.pace.dormant or ctx.campaign.house.on(PAUSED):
        return ""
    when = schedule.all_in_resolution(ctx, scene)
    return Text("board-all-in-auto", at=int(when.timestamp())) if when else ""


def _called(
    ctx: CampaignContext, scene: SceneRow, cast: CastLines, status: Wording, due: Sequence[str]
) -> tuple[list[int], list[int]]:
    """Return the players and the narrators who were pinged this round, for as long as it waits on them."""
    # A fight's start also calls those who have vanished.
    awaited = {row.player for row in cast.awaited} | {one for one in due if ctx.is_away(one)}
    pinged = dict.fromkeys([*due, *pings.reachable(ctx, boards.bulletin(scene).pings)])
    members = [ctx.members[member] for member in pinged][:_MENTIONS_LIMIT]
    return (
        [one.user_id or 0 for one in members if one.id in awaited],
        [one.user_id or 0 for one in members if status and one.narrator and one.id not in awaited],
    )


def _call(players: Sequence[int], narrators: Sequence[int], status: Wording, title: Wording = "") -> Call:
    your_move = Text("board-your-move", users=_mentions(players)) if players else ""
    return Call([your_move, listed([status, _mentions(narrators)], " · "), title], [*players, *narrators])


def _mentions(users: Iterable[int]) -> Wording:
    return listed((Text("mention-user", id=user) for user in users), " ")


def _is_threatened(ctx: CampaignContext, state: State) -> bool:
    """Say whether there is a fight, or anyone in sight to start one with."""
    return state.fight is not None or any(
        one.side != HEROES
        and not (one.hidden or one.is_neutral)
        and legality.standing(ctx.system, state, one.id)
        for one in state.cast.values()
    )


def _is_talk(scene: SceneRow, state: State) -> bool:
    """Say whether the last round was all prose, and nothing has happened since. Blows are then under More."""
    was_prose = scene.round > 1 and scene.take == 1 and scene.last_report is None
    return was_prose and not (state.fight or boards.news(scene, state))


def _buttons(ctx: CampaignContext, scene: SceneRow, state: State, all_in: bool) -> list[list[Button]]:
    """Group the buttons to fit a phone. A fight leads with blows, a calm scene with prose."""
    ticket, threatened = awaiting.ticket(scene), _is_threatened(ctx, state)
    always = [
        Button(Text("button-write"), "write", (ticket,), Tone.PLAIN if state.fight else Tone.MAIN),
        Button(Text("button-more"), "more", (ticket,)),
        *_steering(ctx, scene),
    ]
    blows = list(_blows(ctx, scene, state)) if threatened and not _is_talk(scene, state) else []
    heroes = [character for character in state.cast.values() if not character.npc]
    # With no foe about, what is done at once is left to More, unless it is all that a fallen hero has.
    in_need = [hero for hero in heroes if threatened or not ctx.system.can_act(hero)]
    others = [
        Button(action.label, "tap", (ticket, action.key))
        for action in ctx.system.actions
        if action.instant
        and any(action.is_known_to(state, hero) and action.offered(state, hero) for hero in in_need)
    ]
    others += places.buttons(scene)
    if scene.queue and all_in:
        others.append(Button(Text("button-resolve"), "resolve", (ticket, "1")))
    return [blows, always, others] if state.fight else [always, [*blows, *others]]


def _steering(ctx: CampaignContext, scene: SceneRow) -> Iterator[Button]:
    """On autopilot, what is the narrator's is left to More."""
    if scene.vote_on_ways:
        yield Button(Text("button-ways"), "ways")
    if not ctx.is_on_autopilot:
        yield Button(Text("button-review"), "review", (awaiting.ticket(scene),))
        yield from [SHOW] if scene.bookmark else []


def _blows(ctx: CampaignContext, scene: SceneRow, state: State) -> Iterator[Button]:
    ticket = awaiting.ticket(scene)
    if ctx.system.has_action(ATTACK):
        yield Button(Text("button-attack"), "tap", (ticket, ATTACK), Tone.MAIN if state.fight else Tone.PLAIN)
    if state.fight and ctx.system.has_action(DEFEND):
        yield Button(Text("button-defend"), "tap", (ticket, DEFEND))
    if state.fight and _has_acted(ctx, scene):
        yield Button(Text("button-again"), "again", (ticket,))
    is_alone = ctx.is_on_autopilot and len(autopilot.present(ctx, scene)) == 1
    if state.fight and is_alone and ctx.system.has_action(ATTACK):
        yield Button(Text("button-repeat"), "fight-on", (ticket,))
