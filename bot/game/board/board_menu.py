"""The board's More button: the other actions, and all else that a player would need a command for."""

from dataclasses import replace

from bot.game.board import bookkeeping, narrator_menu
from bot.game.characters import creating
from bot.game.core import naming, pings
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply, say
from bot.game.rounds import declarations, effect_controls, taps
from bot.game.story import slips
from bot.game.turns import queue
from bot.game.turns.slots import Typed
from bot.store.documents import Button
from bot.store.rows import CharacterRow, SceneRow, Status
from rules.action import SKILL
from rules.text import Refusal, Text


def more(ctx: CampaignContext, ticket: str) -> Reply:
    """Offer what the caller can do here. Someone with no character is offered one."""
    scene = declarations.open_scene(ctx, ticket)
    living = [
        row
        for row in ctx.owned(ctx.member)
        if row.status != Status.RETIRED and not row.npc and ctx.system.alive(row.character)
    ]
    here = [row for row in living if row.scene_id == scene.id]
    own = _for_character(ctx, scene, ticket, here[0]) if len(here) == 1 else []
    if ctx.member.narrator:
        return say(
            Text("direct-question"),
            controls=[
                *narrator_menu.buttons(ctx, scene, ticket),
                *effect_controls.controls(ctx, scene),
                *bookkeeping.narrators_buttons(ctx, scene),
                *own,
                *_for_member(ctx),
            ],
        )
    if not living:
        return creating.offer(ctx)
    try:
        reply = taps.tap(ctx, ticket)
    except Refusal as refusal:  # Someone who cannot act can still read their sheet, or catch up.
        reply = say(refusal.text)
    return replace(reply, controls=[*reply.controls, *own, *_for_member(ctx)])


def _for_character(ctx: CampaignContext, scene: SceneRow, ticket: str, row: CharacterRow) -> list[Button]:
    move = "move" if scene.places else "move-elsewhere"
    buttons = [Button(Text("places-button-move"), move, (ticket, row.id))]
    if ctx.system.has_action(SKILL) and not ctx.state(scene).fight:
        buttons.append(Button(Text("button-check"), "check-form"))
    if queue.line_of(scene, row.id):
        buttons.append(Button(Text("button-withdraw"), "withdraw", (ticket, row.id, "action")))
    buttons += bookkeeping.players_buttons(ctx, scene, row)
    return [*buttons, Button(Text("button-sheet"), "sheet", (row.id,))]


def _for_member(ctx: CampaignContext) -> list[Button]:
    if ctx.is_away(ctx.member.id):
        away = Button(Text("button-back"), "away", ("back",))
    else:
        away = Button(Text("button-away"), "away-form")
    return [
        Button(Text("button-recap"), "recap"),
        away,
        pings.toggle(ctx),
        Button(Text("button-help"), "help"),
    ]


def check_form(ctx: CampaignContext) -> Reply:
    """Ask which skill to test."""
    skills = ", ".join(entry.name for entry in naming.named_or_own(ctx, None).sheet.skills)
    box = Field("skill", Text("field-check"), hint=skills, required=True)
    return Reply(form=Form(Text("button-check"), "check", (), [box]))


def check(ctx: CampaignContext, *, skill: str) -> Reply:
    """Roll the test that the form names."""
    return slips.check(ctx, slips.Request(Typed(using=skill)))


def away_form(_ctx: CampaignContext) -> Reply:
    """Ask for how long."""
    box = Field("until", Text("field-away"), hint=Text("field-away-hint"))
    return Reply(form=Form(Text("button-away"), "away", (), [box]))
