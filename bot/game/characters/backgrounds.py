"""Who a character is, in its player's words. Whoever may know its scores may read it."""

from bot.game.core import closed_places, journal, naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Panel, Prose, Reply
from bot.store.documents import Button
from bot.store.rows import CharacterRow
from rules.text import Refusal, Text

_REMOVE = "-"


def buttons(ctx: CampaignContext, row: CharacterRow) -> list[Button]:
    """Return the sheet's button, which leads to the background or, if there is none, to its form."""
    if row.background and viewer.of(ctx).sees_scores(row):
        return [Button(Text("background-label"), "background", (row.id,))]
    return [Button(Text("background-label"), "background-edit", (row.id,))] if rights.owns(ctx, row) else []


def show(ctx: CampaignContext, character: str) -> Reply:
    """Show a background."""
    row = naming.anywhere(ctx, character)
    if not viewer.of(ctx).sees_scores(row):
        raise Refusal("background-secret", name=row.who)
    edit = Button(Text("background-button-edit"), "background-edit", (row.id,))
    lines = [Prose(row.background) or Text("background-none", name=row.who)]
    controls = [edit] if rights.owns(ctx, row) else []
    return Reply(lines, Text("background-title", name=row.who), controls=controls)


def open_form(ctx: CampaignContext, character: str) -> Reply:
    """Offer a background in a box that takes paragraphs."""
    row = naming.editable(ctx, character)
    box = Field("text", Text("background-label"), row.background, long=True)
    return Reply(form=Form(row.name, "background-save", (row.id,), [box]))


def submit_form(ctx: CampaignContext, character: str, *, text: str) -> Reply:
    """Save the form's background. An emptied box removes it."""
    return change(ctx, naming.editable(ctx, character), text)


def change(ctx: CampaignContext, row: CharacterRow, typed: str) -> Reply:
    """Set a background. Give back one that is lost by it, in case that was a mistake."""
    closed_places.ask_before_renaming(ctx, row)
    former, said = row.background, put(row, typed)
    lost = [Panel(Text("background-former"), [Prose(former)])] if former not in row.background else []
    return Reply([said], panels=lost)


def put(row: CharacterRow, typed: str) -> Text:
    """Set a background, with no approval, and say so."""
    prose = journal.clean_prose(typed)
    row.background = "" if prose == _REMOVE else prose
    return Text("background-saved" if row.background else "background-removed")
