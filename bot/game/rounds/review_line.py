"""One line of the review, and the taps that change it."""

from bot.game.core import naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Later, Reply
from bot.game.rounds import reviewing
from bot.game.rounds.review import OpenRound
from bot.game.turns import slots
from bot.game.turns.slots import Typed
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow, SceneRow
from rules.action import Aim
from rules.language.catalog import Voice
from rules.state import Declaration, Slot
from rules.text import Text, listed
from rules.typed.numbers import read_number

_EDITED = (Slot.USING, Slot.STAT, Slot.DIFFICULTY, Slot.DETAIL)
"""A form has five boxes, so the last of these gives way when an action has them all."""


def line(ctx: CampaignContext, ticket: str, actor: str) -> Later:
    """Show one line, with what can be done to it."""
    scene, row = reviewing.reviewed(ctx, ticket, actor)
    open_round, args = OpenRound.of(ctx, scene), (ticket, row.id)
    order = [one for group in ctx.system.groups(open_round.state) for one in group]
    buttons = []
    declaration = open_round.plans.get(row.id)
    if ruled := reviewing.waiting_ruling(ctx, scene, row) or declaration:
        waiving = Text("button-unwaive" if ruled.waived else "button-waive")
        buttons += [Button(Text("button-edit"), "line-form", args), Button(waiving, "line-waive", args)]
    # To set an order starts the fight for all to see, which would give an ambush away.
    fight = ctx.state(scene).fight
    if fight and order[0] != row.id:
        buttons.append(Button(Text("button-earlier"), "line-shift", (*args, "up")))
    if fight and order[-1] != row.id:
        buttons.append(Button(Text("button-later"), "line-shift", (*args, "down")))
    if row.id in open_round.plan.declared:
        buttons.append(Button(Text("button-send-back"), "line-note", args, Tone.DANGER))
    if row.id in open_round.queue.moves:
        buttons.append(Button(Text("button-send-move-back"), "line-note", (*args, "move"), Tone.DANGER))
    buttons.append(Button(Text("button-whole-queue"), "queue", (ticket,), Tone.MAIN))
    return lambda: Reply(panels=[open_round.panel(row.id)], controls=buttons)


def edit_form(ctx: CampaignContext, ticket: str, actor: str) -> Reply:
    """Offer the parts of a line that its action has, or only a modifier for an action yet to come."""
    scene, row = reviewing.reviewed(ctx, ticket, actor)
    if ruling := reviewing.waiting_ruling(ctx, scene, row):
        fields = [_modifier(ruling.modifier)]
    else:
        _, _, declaration = reviewing.planned(ctx, ticket, actor)
        fields = [*_parts(ctx, scene, row, declaration)[:4], _modifier(declaration.modifier)]
    return Reply(form=Form(Text("form-line", name=row.who), "line-edit", (ticket, row.id), fields))


def _modifier(value: int) -> Field:
    return Field("modifier", Text("field-modifier"), f"{value:+}" if value else "", "+2, -1")


def _parts(ctx: CampaignContext, scene: SceneRow, row: CharacterRow, declaration: Declaration) -> list[Field]:
    state, action = ctx.state(scene), ctx.system.action(declaration.action)
    words = Voice(ctx.catalog, ctx.caller.language, privileged=True)
    fields = []
    if action.takes_target(state, declaration) is not Aim.NONE:
        targets = naming.options(ctx, ctx.cast(scene))
        fields.append(Field("target", Text("field-target"), declaration.target, options=targets))
    for slot in _EDITED:
        options = action.options(state, row.character, slot)
        if slot in action.free_text:
            now = words(slots.slot_label(ctx, state, declaration, slot))
            fields.append(Field(slot, Text(f"field-{slot}"), now, listed(option.label for option in options)))
        elif options:
            fields.append(Field(slot, Text(f"field-{slot}"), getattr(declaration, slot), options=options))
    return fields


def edit(ctx: CampaignContext, ticket: str, actor: str, *, modifier: str, **parts: str) -> Later:
    """Apply the form, and show the line again."""
    number = read_number(
        modifier.strip() or "0", Text("field-modifier"), -slots.MODIFIER_LIMIT, slots.MODIFIER_LIMIT
    )
    typed = Typed(*(parts.get(name) for name in ("target", *Slot)), modifier=number)  # type: ignore[arg-type,misc]
    reviewing.edit(ctx, ticket, actor, typed)
    return line(ctx, ticket, actor)


def waive(ctx: CampaignContext, ticket: str, actor: str) -> Later:
    """Waive a line's roll or restore it, and show the line again."""
    reviewing.waive(ctx, ticket, actor)
    return line(ctx, ticket, actor)


def shift(ctx: CampaignContext, ticket: str, actor: str, direction: str) -> Later:
    """Move a line, and show it again."""
    reviewing.shift(ctx, ticket, actor, -1 if direction == "up" else 1)
    return line(ctx, ticket, actor)


def note_form(ctx: CampaignContext, ticket: str, actor: str, what: str = "action") -> Reply:
    """Ask why a line is sent back."""
    _, row = reviewing.reviewed(ctx, ticket, actor)
    note = Field("note", Text("field-note"), long=True)
    return Reply(form=Form(Text("form-line", name=row.who), "line-return", (ticket, row.id, what), [note]))


def send_back(ctx: CampaignContext, ticket: str, actor: str, what: str = "action", *, note: str) -> Reply:
    """Send a line back."""
    reviewing.send_back(ctx, ticket, actor, note, move=what == "move")
    return Reply(
        [Text("sent-back-done")], controls=[Button(Text("button-whole-queue"), "queue", (ticket,), Tone.MAIN)]
    )
