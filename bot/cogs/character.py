"""/character: making, reading and keeping sheets."""

import asyncio
from functools import partial
from typing import Annotated

from discord import Attachment, HTTPException, Interaction, User, app_commands

from bot.cogs.options import AnyCharacter, Name, OwnCharacter, suggest
from bot.formats.portrait import MEGABYTE, PORTRAIT_LIMIT, shrink
from bot.formats.sheets import FILE_LIMIT
from bot.game.characters import (
    approving,
    creating,
    editing,
    exporting,
    importing,
    joining,
    keeping,
    suggestions,
)
from bot.game.characters.sheets import TypedSheet
from bot.game.game import Answer, Game
from bot.game.table import Caller, Visit
from bot.ui import characters
from bot.ui.responder import at_table, read, respond, write
from bot.ui.verbs import Verb
from rules.text import Refusal

Pregen = Annotated[str, suggest(suggestions.pregens)]
Side = Annotated[str, suggest(suggestions.sides)]
Played = Annotated[str, suggest(suggestions.played)]
Waiting = Annotated[str, suggest(suggestions.waiting)]
Readable = Annotated[str, suggest(suggestions.readable)]
Format = Annotated[str, suggest(lambda table, filled: exporting.FORMAT_OPTIONS)]

group = app_commands.Group(name="character", description="…", guild_only=True)


@group.command()
async def create(
    interaction: Interaction,
    name: Name,
    stats: str | None = None,
    skills: str | None = None,
    gear: str | None = None,
    spells: str | None = None,
    pregen: Pregen | None = None,
    portrait: Attachment | None = None,
) -> None:
    """Make a character."""

    async def work(game: Game, caller: Caller) -> Answer:
        typed = TypedSheet(stats, skills, gear, spells)
        request = creating.Request(name, typed, pregen, await _read_portrait(portrait))
        return await game.answer(caller, at_table(creating.create, request), writes="character create")

    await respond(interaction, work)


@group.command()
async def show(interaction: Interaction, character: AnyCharacter | None = None) -> None:
    """Show a sheet."""
    await read(interaction, characters.sheet, character)


@group.command()
async def edit(
    interaction: Interaction,
    character: OwnCharacter | None = None,
    name: Name | None = None,
    stats: str | None = None,
    skills: str | None = None,
    gear: str | None = None,
    spells: str | None = None,
    portrait: Attachment | None = None,
    side: Side | None = None,
    remove_portrait: bool = False,
) -> None:
    """Change a character."""

    async def work(game: Game, caller: Caller) -> Answer:
        typed = TypedSheet(stats, skills, gear, spells)
        change = editing.Change(typed, name, side, await _read_portrait(portrait), remove_portrait)
        return await game.answer(caller, at_table(editing.edit, character, change), writes="character edit")

    await respond(interaction, work)


@group.command(name="list")
async def list_all(interaction: Interaction) -> None:
    """List the campaign's characters."""
    await read(interaction, characters.roster)


@group.command()
async def use(interaction: Interaction, character: Played) -> None:
    """Choose one's character."""
    await write(interaction, keeping.use, character)


@group.command()
async def lend(
    interaction: Interaction,
    to: User | None = None,
    character: OwnCharacter | None = None,
    permanent: bool = False,
) -> None:
    """Lend a character, or end a loan."""

    async def work(game: Game, caller: Caller) -> Answer:
        if to and to.bot:
            raise Refusal("lend-bot")
        loan = at_table(keeping.lend, to.id if to else None, character, permanent)
        return await game.answer(caller, loan, writes="character lend")

    await respond(interaction, work)


@group.command()
async def retire(interaction: Interaction, character: OwnCharacter | None = None) -> None:
    """Retire a character."""
    await write(interaction, keeping.retire, character)


@group.command()
async def approve(
    interaction: Interaction, character: Waiting | None = None, refuse: bool = False, note: str | None = None
) -> None:
    """Approve or refuse a sheet, or a change to one."""
    await write(interaction, approving.decide, character, refuse, note)


@group.command(name="import")
async def import_sheets(interaction: Interaction, file: Attachment) -> None:
    """Read sheets from a file."""

    async def work(game: Game, caller: Caller) -> Answer:
        table = await game.read(caller, Visit.table)
        data = await _download(file, FILE_LIMIT, "sheet-file-too-big")
        upload = await asyncio.to_thread(
            importing.unpack, data, file.filename, table.system, table.campaign.house
        )
        return await game.answer(caller, at_table(importing.preview, upload), writes="character import")

    await respond(interaction, work)


@group.command()
async def export(
    interaction: Interaction,
    character: Readable | None = None,
    format: Format | None = None,
    everyone: bool = False,
) -> None:
    """Write sheets to a file."""
    await read(interaction, exporting.export, character, format, everyone)


async def _read_portrait(upload: Attachment | None) -> bytes | None:
    if upload is None:
        return None
    return await asyncio.to_thread(shrink, await _download(upload, PORTRAIT_LIMIT, "portrait-too-big"))


async def _download(upload: Attachment, limit: int, too_big: str) -> bytes:
    if upload.size > limit:
        raise Refusal(too_big, limit=limit // MEGABYTE)
    try:
        return await upload.read()
    except HTTPException:
        raise Refusal("character-upload-lost") from None


COMMANDS = [group]
VERBS = {
    "join": Verb(joining.offer),
    "pregen": Verb(joining.ask_name),
    "adopt": Verb(joining.adopt, writes=True, replaces=True),
    "guide": Verb(creating.open_form),
    "create": Verb(creating.submit_form, writes=True, replaces=True),
    "sheet": Verb(characters.sheet),
    "edit": Verb(editing.open_form),
    "rewrite": Verb(editing.submit_form, writes=True),
    "approve": Verb(approving.decide_by_button, writes=True),
    "refuse": Verb(partial(approving.decide_by_button, refuse=True), writes=True),
    "unretire": Verb(keeping.bring_back, writes=True, replaces=True),
    "import": Verb(importing.confirm, writes=True, replaces=True),
}
