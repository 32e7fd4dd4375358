"""The board: the open round at a glance, who it waits on, and the buttons to play it."""

from collections.abc import Iterable, Iterator, Sequence

from bot.game import pings
from bot.game.campaigns.settings import PAUSED
from bot.game.context import CampaignContext
from bot.game.deadlines import schedule
from bot.game.reply import Reply
from bot.game.rounds import turn_pings, turns
from bot.game.scenes import boards, places
from bot.store.documents import Button, Tone
from bot.store.rows import SceneRow
from bot.ui import markup
from bot.ui.board_cast import CastLines
from bot.ui.controls import control_rows
from bot.ui.layout import COLOUR, Alert, Page
from bot.ui.voices import public_voice
from rules import legality
from rules.action import ATTACK, DEFEND
from rules.catalog import Voice
from rules.character import HEROES
from rules.state import State
from rules.text import Text, Wording, key_of, listed

_CAST_ROOM, _NEWS_ROOM = 2000, 200
"""For all the cast's lines and for each line of news, so that the board stays one message."""
_MENTIONS_LIMIT = 40


def board(ctx: CampaignContext, scene: SceneRow) -> Page | None:
    """Draw a scene's board, unless players can see nobody in it."""
    cast, voice = CastLines(ctx, scene), public_voice(ctx)
    if not cast.rows:
        return None
    lines = list(cast)
    shown = _fitting(map(voice, lines))
    more = voice(Text("board-more", count=len(lines) - len(shown))) if len(shown) < len(lines) else ""
    news = [line for line in map(voice, boards.news(scene, cast.state)) if markup.size(line) <= _NEWS_ROOM]
    status, due = _for_narrators(ctx, scene), pings.reachable(ctx, turn_pings.pending(scene))
    players, narrators = _called(ctx, scene, cast, status, due)
    text = [
        markup.heading(voice(listed([title(scene, cast.state), _clock(ctx, scene)], " · "))),
        *map(markup.small, news),
        *shown,
        more,
        *map(voice, _calls(status, players, narrators)),
    ]
    groups = _buttons(ctx, scene, cast.state, cut_short=bool(more))
    rows = [row for group in groups for row in control_rows(group, voice)]
    untold = {ctx.members[member].user_id for member in due}
    newly = ([user for user in users if user in untold] for users in (players, narrators))
    alert = _alert(voice, title(scene, cast.state), status, *newly)
    return Page(["\n".join(filter(None, text))], rows, COLOUR, pings=[*players, *narrators], alert=alert)


def whole_cast(ctx: CampaignContext) -> Reply:
    """List everyone, when the board has no room for them all."""
    scene = ctx.scene_here
    if scene is None:
        return Reply([Text("scene-empty")])
    cast = CastLines(ctx, scene)
    return Reply(list(cast), title(scene, cast.state))


def title(scene: SceneRow, state: State) -> Wording:
    """Name the open round."""
    name: Wording = Text("board-fight" if state.fight else "board-calm", round=scene.round)
    if scene.take > 1:
        name = Text("with-take", title=name, take=scene.take)
    return listed([name, scene.title], " · ")


def _fitting(lines: Iterable[str]) -> list[str]:
    """Stop at the first line that does not fit: wording all of a large cast's effects takes long."""
    used, shown = 0, []
    for line in lines:
        used += markup.size(line) + 1
        if used > _CAST_ROOM:
            break
        shown.append(line)
    return shown


def _clock(ctx: CampaignContext, scene: SceneRow) -> Wording:
    if ctx.campaign.house.on(PAUSED):
        return Text("board-paused")
    deadline = scene.pace.deadline
    if deadline is None:
        return ""
    return Text("board-was-due" if scene.pace.lapsed else "board-due", at=int(deadline.timestamp()))


def _called(
    ctx: CampaignContext, scene: SceneRow, cast: CastLines, status: Wording, due: Sequence[str]
) -> tuple[list[int], list[int]]:
    """Return the players and the narrators who were pinged this round, for as long as it waits on them."""
    awaited = {row.player for row in cast.awaited}
    pinged = dict.fromkeys([*due, *pings.reachable(ctx, boards.bulletin(scene).pings)])
    members = [ctx.members[member] for member in pinged][:_MENTIONS_LIMIT]
    return (
        [one.user_id or 0 for one in members if one.id in awaited],
        [one.user_id or 0 for one in members if status and one.narrator and one.id not in awaited],
    )


def _calls(status: Wording, players: Sequence[int], narrators: Sequence[int]) -> list[Wording]:
    return [
        Text("board-your-move", users=_mentions(players)) if players else "",
        listed([status, _mentions(narrators)], " · "),
    ]


def _alert(
    voice: Voice, name: Wording, status: Wording, players: Sequence[int], narrators: Sequence[int]
) -> Alert | None:
    if not (players or narrators):
        return None
    if key_of(status) == "board-all-in-auto":  # A notification may show its time as a raw code.
        status = Text("board-all-in")
    lines = [*_calls(status if narrators else "", players, narrators), name]
    return Alert("\n".join(filter(None, map(voice, lines))), [*players, *narrators])


def _for_narrators(ctx: CampaignContext, scene: SceneRow) -> Wording:
    if scene.pace.dormant:
        return Text("pacing-dormant")
    if not turns.all_in(ctx, scene):
        return Text("board-time-up") if scene.pace.lapsed else ""
    by_itself = None if ctx.campaign.house.on(PAUSED) else schedule.all_in_resolution(ctx, scene)
    return Text("board-all-in-auto", at=int(by_itself.timestamp())) if by_itself else Text("board-all-in")


def _mentions(users: Iterable[int]) -> Wording:
    return listed((Text("mention-user", id=user) for user in users), " ")


def _is_threatened(ctx: CampaignContext, state: State) -> bool:
    """Say whether there is a fight, or anyone in sight to start one with."""
    return state.fight is not None or any(
        one.side != HEROES and not one.hidden and legality.standing(ctx.system, state, one.id)
        for one in state.cast.values()
    )


def _buttons(ctx: CampaignContext, scene: SceneRow, state: State, cut_short: bool) -> list[list[Button]]:
    """Group the buttons to fit a phone. A fight leads with blows, a calm scene with prose."""
    ticket, threatened = turns.ticket(scene), _is_threatened(ctx, state)
    always = [
        Button(Text("button-write"), "write", (ticket,), Tone.PLAIN if state.fight else Tone.MAIN),
        Button(Text("button-more"), "more", (ticket,)),
        Button(Text("button-review"), "review", (ticket,)),
    ]
    blows = list(_blows(ctx, scene, state)) if threatened else []
    heroes = [character for character in state.cast.values() if not character.npc]
    # With no foe about, what is done at once is left to More, unless it is all that a fallen hero has.
    in_need = [hero for hero in heroes if threatened or not ctx.system.can_act(hero)]
    others = [
        Button(action.label, "tap", (ticket, action.key))
        for action in ctx.system.actions
        if action.instant and any(action.offered(state, hero) for hero in in_need)
    ]
    others += places.buttons(scene)
    if cut_short:
        others.append(Button(Text("button-cast"), "cast"))
    if scene.queue and turns.all_in(ctx, scene):
        others.append(Button(Text("button-resolve"), "resolve", (ticket, "1")))
    return [blows, always, others] if state.fight else [always, [*blows, *others]]


def _blows(ctx: CampaignContext, scene: SceneRow, state: State) -> Iterator[Button]:
    ticket = turns.ticket(scene)
    if ctx.system.has_action(ATTACK):
        yield Button(Text("button-attack"), "tap", (ticket, ATTACK), Tone.MAIN if state.fight else Tone.PLAIN)
    if state.fight and ctx.system.has_action(DEFEND):
        yield Button(Text("button-defend"), "tap", (ticket, DEFEND))
    if state.fight and any(row.last_action and not row.npc for row in ctx.cast(scene)):
        yield Button(Text("button-again"), "again", (ticket,))
