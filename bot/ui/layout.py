"""Messages, in Discord's Components V2, and how text is spread over them."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.game.core.reply import File, Prose
from bot.store.limits import TEXT_LIMIT
from bot.ui.controls import Row, action_row
from bot.ui.markup import safe_prose, size, take
from rules.language.folding import unaccented

COMPONENTS_LIMIT = 40
COLOUR = 0x8E6BBF
_FRAME_AND_PICTURES = 4
"""The components of a frame, a thumbnail with its section, and an image."""
_BESIDE_THUMBNAIL = 2
_LEAST_ROOM = 400
"""With less room than this left on a page, a long text starts on the next."""


class Divider:
    """A thin line across the message."""


Block: TypeAlias = str | Row | Divider
Part: TypeAlias = Block | Prose
"""A line of the bot's, some controls, a divider, or a user's prose."""


@dataclass(frozen=True, slots=True)
class Alert:
    """What a message's notification says, and whom it pings."""

    text: str
    users: Sequence[int] = ()


@dataclass(slots=True)
class Page:
    """One message. Discord reads each text's Markdown alone, so none can restyle another."""

    body: list[Block] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    """Controls under the message."""
    colour: int | None = None
    """With a colour, the body has a frame."""
    spoiler: bool = False
    """The frame is blurred until it is tapped. Unlike Markdown's bars, no text inside can end that."""
    thumbnail: File | None = None
    """Beside the first two texts."""
    image: File | None = None
    files: Sequence[File] = ()
    pings: Sequence[int] = ()
    """The users for whom a mention in the texts counts as one."""
    alert: Alert | None = None
    """The notification that goes with it, when it is first posted."""
    mark: int | None = None
    """The id of the first component, which no reader sees."""
    reply_to: int | None = None
    """The message that it is posted under."""

    @property
    def texts(self) -> list[str]:
        """All that there is to read."""
        return [block for block in self.body if isinstance(block, str)]

    @property
    def attachments(self) -> list[File]:
        """All that there is to upload."""
        return [file for file in (self.thumbnail, self.image, *self.files) if file]

    def without_uploads(self, note: str) -> "Page":
        """Return it with no picture or file, and with a note in their place if there is room."""
        fits = _length([*self.body, note]) <= TEXT_LIMIT
        return replace(
            self, body=[*self.body, note] if fits else self.body, thumbnail=None, image=None, files=()
        )

    def arguments(self, *, edit: bool = False) -> dict[str, Any]:
        """Return the keyword arguments to send it with, or to edit a message into it."""
        files = [
            discord.File(io.BytesIO(file.data), _file_name(file), description=file.description)
            for file in self.attachments
        ]
        arguments = {"view": self._view(), "allowed_mentions": allowing(self.pings)}
        if edit:  # A plain message takes these components only once it has no content or embed.
            return arguments | {"content": None, "embeds": [], "attachments": files}
        return arguments | ({"files": files} if files else {})

    def _view(self) -> ui.LayoutView:
        used: set[str] = set()
        items, controls = list(self._body_items(used)), list(_items(self.rows, used))
        if self.spoiler:  # A button's label could give it away.
            items, controls = [*items, *controls], []
        if self.colour is not None:
            items = [ui.Container(*items, accent_colour=self.colour, spoiler=self.spoiler)]
        items[0].id = self.mark
        view = ui.LayoutView(timeout=None)
        for item in (*items, *controls):
            view.add_item(item)
        view.stop()  # So that discord.py does not keep it: taps are matched by their template.
        return view

    def _body_items(self, used: set[str]) -> Iterator[ui.Item[Any]]:
        body = self.body
        if self.thumbnail:
            beside = [block for block in body[:_BESIDE_THUMBNAIL] if isinstance(block, str)]
            picture = ui.Thumbnail[ui.LayoutView](
                _url(self.thumbnail), description=self.thumbnail.description
            )
            yield ui.Section(*beside, accessory=picture)
            body = body[len(beside) :]
        yield from _items(body, used)
        if self.image:
            yield ui.MediaGallery(
                discord.MediaGalleryItem(_url(self.image), description=self.image.description)
            )
        yield from (ui.File(_url(file)) for file in self.files)


def allowing(users: Iterable[int]) -> discord.AllowedMentions:
    """Return what lets a message mention these users, and nobody else."""
    allowed = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, users=allowed or False, replied_user=False)


def _items(blocks: Iterable[Block], used: set[str]) -> Iterator[ui.Item[Any]]:
    """Discord refuses a message that has the same control twice, so only the first is kept."""
    for block in blocks:
        if isinstance(block, str):
            yield ui.TextDisplay(block)
        elif isinstance(block, Divider):
            yield ui.Separator()
        elif fresh := tuple(control for control in block if control.custom_id not in used):
            used.update(control.custom_id for control in fresh)
            yield action_row(fresh)


def _file_name(file: File) -> str:
    """A component finds its attachment by name, and Discord rewrites a name that is not plain ASCII."""
    return re.sub(r"[^\w.-]", "_", unaccented(file.name), flags=re.ASCII)


def _url(file: File) -> str:
    return f"attachment://{_file_name(file)}"


def components_of(blocks: Iterable[Block | Prose]) -> int:
    """Count the components that some texts and rows take."""
    return sum(1 + len(block) if isinstance(block, tuple) else 1 for block in blocks)


class Pager:
    """Fills pages, each under the same heading. The spare room is for what the caller adds to them."""

    def __init__(
        self, heading: str = "", colour: int | None = None, *, spare_components: int = 0, spare_text: int = 0
    ) -> None:
        self._top: list[Block] = [heading] if heading else []
        self._colour = colour
        self._text_limit = TEXT_LIMIT - spare_text
        self._components_limit = COMPONENTS_LIMIT - _FRAME_AND_PICTURES - spare_components
        self.pages: list[Page] = []
        self._turn()

    def add(self, *parts: Part) -> range:
        """Add some parts, on one page if any can hold them all, and return the pages that they are on.

        Lines that follow each other make one text. Prose has a text to itself.
        """
        blocks = list(_blocks(parts))
        if not self._fits([*self.pages[-1].body, *blocks]) and self._fits([*self._top, *blocks]):
            self._turn()
        places = [self._put(piece) for block in blocks for piece in self._pieces(block)]
        return range(places[0] if places else len(self.pages) - 1, len(self.pages))

    def _pieces(self, block: Block) -> Iterator[Block]:
        if not isinstance(block, str):
            yield block
            return
        while block.strip():
            if self._room() < min(size(block), _LEAST_ROOM):
                self._turn()
            piece, block = take(block, self._room())
            if piece.strip():
                yield piece

    def _put(self, block: Block) -> int:
        if self.pages[-1].body != self._top and not self._fits([*self.pages[-1].body, block]):
            self._turn()
        self.pages[-1].body.append(block)
        return len(self.pages) - 1

    def _room(self) -> int:
        return self._text_limit - _length(self.pages[-1].body)

    def _fits(self, blocks: Sequence[Block]) -> bool:
        return _length(blocks) <= self._text_limit and components_of(blocks) <= self._components_limit

    def _turn(self) -> None:
        self.pages.append(Page([*self._top], colour=self._colour))


def _blocks(parts: Iterable[Part]) -> Iterator[Block]:
    for are_lines, run in groupby(filter(None, parts), lambda part: isinstance(part, str)):
        if are_lines:
            yield "\n".join(str(line).rstrip() for line in run)
        else:
            yield from (safe_prose(part.text) if isinstance(part, Prose) else part for part in run)


def _length(blocks: Iterable[Block]) -> int:
    return sum(size(block) for block in blocks if isinstance(block, str))
