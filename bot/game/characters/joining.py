"""The Join button: a first character in a few taps."""

from dataclasses import replace

from bot.game.characters import creating, sheets, templates
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Form, Menu, Reply, say
from bot.store.documents import Button, Tone
from bot.store.rows import Status
from rules.language.names import Option
from rules.sheet import Sheet
from rules.text import Text, listed


def offer(ctx: CampaignContext) -> Reply:
    """Offer the pregens, and a character of one's own."""
    own = Text("join-button-roll" if ctx.system.rolls_stats else "join-button-guide")
    controls: list[Button | Menu] = [Button(own, "guide", (creating.NO_DRAFT,), Tone.MAIN)]
    controls.append(Button(Text("import-button-paste"), "paste-sheet"))
    if pregens := [_described(option, sheet) for option, sheet in templates.pregens(ctx).items()]:
        controls.insert(0, Menu(Text("join-menu"), "pregen", (), pregens))
    playing = [row.who for row in ctx.owned(ctx.member) if row.status != Status.RETIRED]
    already = Text("join-already", names=listed(playing)) if playing else ""
    invitation = Text("join-offer" if pregens else "join-offer-own", system=ctx.system.label)
    return say(invitation, already, controls=controls)


def ask_name(ctx: CampaignContext, pregen: str) -> Reply:
    """Ask what a pregen is to be called."""
    option, _ = templates.take(ctx, templates.pregens(ctx), pregen, Text("what-pregen"))
    box = sheets.name_box(str(option.label))
    return Reply(form=Form(Text("character-form-title"), "adopt", (option.key,), [box]))


def adopt(ctx: CampaignContext, pregen: str, *, name: str) -> Reply:
    """Make a character from a pregen."""
    return creating.create(ctx, creating.Request(name, pregen=pregen))


def _described(option: Option, sheet: Sheet) -> Option:
    return replace(option, note=listed(entry.name for entry in (*sheet.skills, *sheet.gear)[:4]))
