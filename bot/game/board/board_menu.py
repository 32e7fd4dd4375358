"""The board's More button: all that a player or a narrator would otherwise need a command for."""

from dataclasses import replace

from bot.game.adventures.showing import SHOW
from bot.game.campaigns import members
from bot.game.characters import counters, creating, handing, party, reactions
from bot.game.core import pings, rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Menu, Reply, say
from bot.game.rounds import declarations, review, taps
from bot.game.scenes import directing
from bot.game.turns import queue
from bot.store.documents import Button
from bot.store.rows import CharacterRow, SceneRow, Status
from rules.action import SKILL
from rules.character import PARTY
from rules.common.counters import belongings
from rules.text import Refusal, Text


def more(ctx: CampaignContext, ticket: str) -> Reply:
    """Offer what the caller can do here. Someone with no character is offered one."""
    rights.require_running(ctx)
    scene = declarations.open_scene(ctx, ticket)
    living = [
        row
        for row in ctx.owned(ctx.member)
        if row.status != Status.RETIRED and not row.npc and ctx.system.alive(row.character)
    ]
    here = [row for row in living if row.scene_id == scene.id]
    own = _for_character(ctx, scene, ticket, here[0]) if len(here) == 1 else []
    if ctx.member.narrator:
        leave = [Button(Text("button-seat-leave"), "seat-leave")] if living and ctx.is_on_autopilot else []
        controls = [*leave, *_for_narrator(ctx, scene, ticket), *own, *_for_member(ctx), _opening("end")]
        return say(Text("direct-question"), controls=controls)
    if not living:
        return creating.offer(ctx)
    try:
        reply = taps.tap(ctx, ticket)
    except Refusal as refusal:  # Someone who cannot act can still read their sheet, or catch up.
        reply = say(refusal.text)
    return replace(reply, controls=[*reply.controls, *own, *_for_member(ctx)])


def _for_narrator(ctx: CampaignContext, scene: SceneRow, ticket: str) -> list[Button | Menu]:
    end_fight = Button(Text("button-end-fight"), "end-fight")
    calm = [_opening("direct-time"), *directing.rest_buttons(ctx), _opening("direct-scene")]
    return [
        *([SHOW] if ctx.prep else []),
        *([Button(Text("button-review"), "review", (ticket,))] if ctx.is_on_autopilot else []),
        Button(Text("button-act-for"), "tap", (ticket,)),
        Button(Text("button-tell"), "narrate"),
        _opening("direct-npc"),
        *([_opening("direct-call")] if ctx.system.has_action(SKILL) else []),
        _opening("direct-adjust"),
        *([end_fight] if ctx.state(scene).fight else calm),
        _opening("direct-deadline"),
        Button(Text("button-sheets"), "roster"),
        *review.effect_controls(ctx, scene),
        _opening("counter"),
        *([_opening("loot")] if handing.lootable(ctx) else []),
    ]


def _for_character(ctx: CampaignContext, scene: SceneRow, ticket: str, row: CharacterRow) -> list[Button]:
    move = "move" if scene.places else "move-elsewhere"
    buttons = [Button(Text("places-button-move"), move, (ticket, row.id))]
    if ctx.system.has_action(SKILL) and not ctx.state(scene).fight:
        buttons.append(_opening("check"))
    if queue.line_of(scene, row.id):
        buttons.append(Button(Text("button-withdraw"), "withdraw", (ticket, row.id, "action")))
    if belongings(row.character):
        buttons.append(_opening("give", row.id))
    if counters.spendable(ctx, row) and not ctx.member.narrator:
        buttons.append(_opening("spend", row.id))
    return [*buttons, *reactions.opening(ctx, row), Button(Text("button-sheet"), "sheet", (row.id,))]


def _for_member(ctx: CampaignContext) -> list[Button]:
    return [
        _opening("vote"),
        *([Button(Text("button-party"), "sheet", (PARTY,))] if party.has_goods(ctx) else []),
        Button(Text("button-recap"), "recap"),
        members.COME_BACK if ctx.is_away(ctx.member.id) else _opening("away"),
        pings.toggle(ctx),
        *([Button(Text("button-seat"), "seat")] if ctx.member.seat_kept else []),
        Button(Text("button-help"), "help"),
    ]


def _opening(form: str, *args: str) -> Button:
    return Button(Text(f"button-{form}"), f"{form}-form", args)
