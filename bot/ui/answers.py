"""A reply, and the journal entries that come with it, as one message that has pages if it needs them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.game.core.context import Transaction
from bot.game.core.reply import Prose, Reply
from bot.store.documents import Button
from bot.store.rows import EntryRow
from bot.ui import markup
from bot.ui.controls import control_rows
from bot.ui.layout import COLOUR, Page, Pager, Part, components_of
from bot.ui.posts import entry_parts, entry_title
from rules.language.catalog import Voice
from rules.text import Text, Wording, listed

TURN_PAGE = "page"
_TURNING_COMPONENTS, _TURNING_TEXT = 4, 100
"""The room for a page's number, and for its row of two buttons."""


@dataclass(slots=True)
class PagedAnswer:
    """The pages of one answer."""

    pages: list[Page]
    voice: Voice
    opening: int = 0
    letters: dict[int, int] = field(default_factory=dict)
    """The letters not shown yet, by their entry's number, each with the page that it ends on."""
    once_read: Callable[[Transaction], None] | None = None
    read_at: int = 0
    """The page that must be shown before `once_read` is run."""

    @property
    def length(self) -> int:
        """Its characters and its files' bytes."""
        texts = sum(len(text) for page in self.pages for text in page.texts)
        return texts + sum(len(file.data) for page in self.pages for file in page.attachments)

    def page(self, index: int, token: str) -> Page:
        """Return a page, with its number and the buttons that lead to its neighbours."""
        page, count = self.pages[index], len(self.pages)
        if count == 1:
            return page
        ahead = sum(ends_on > index for ends_on in self.letters.values())
        number = Text("page-number", page=index + 1, count=count)
        footer = listed([number, Text("page-letters", count=ahead) if ahead else ""], " · ")
        turns = [
            Button(Text(label), TURN_PAGE, (token, str(to)))
            for label, to in (("page-previous", index - 1), ("page-next", index + 1))
            if 0 <= to < count
        ]
        body = [*page.body, markup.small(self.voice(footer)), *control_rows(turns, self.voice)]
        return replace(page, body=body)

    def take_letters(self, index: int) -> tuple[int, ...]:
        """Return the letters that have been shown to their end, now that this page has."""
        shown = tuple(number for number, ends_on in self.letters.items() if ends_on <= index)
        self.letters = {number: ends_on for number, ends_on in self.letters.items() if ends_on > index}
        return shown


def lay_out(
    reply: Reply, voice: Voice, entries: Sequence[EntryRow] = (), letters: Iterable[int] = ()
) -> PagedAnswer:
    """Lay out a reply, then some entries. The reply's controls are on every page."""
    rows = control_rows(reply.controls, voice)
    pager = Pager(
        markup.heading(voice(reply.title)),
        COLOUR if reply.title or reply.panels or reply.image or entries else None,
        spare_components=components_of(rows) + len(reply.files) + _TURNING_COMPONENTS,
        spare_text=_TURNING_TEXT,
    )
    pager.add(*_said(reply.lines, voice))
    starts = []
    for panel in reply.panels:
        parts = _said(panel.lines, voice)
        starts.append(pager.add(markup.bold(voice(panel.heading)) if any(parts) else "", *parts).start)
    pager.add(markup.small(voice(reply.footer)))
    ends = {entry.number: pager.add(*_entry(entry, voice))[-1] for entry in entries}
    opening = starts[reply.opens_at] if starts and reply.opens_at is not None else 0
    pages = pager.pages
    pages[0].thumbnail, pages[opening].image, pages[opening].files = reply.thumbnail, reply.image, reply.files
    for page in pages:
        page.rows = rows
    filled = [page for page in pages if page.body or page.attachments]
    unshown = {number: ends.get(number, 0) for number in letters}
    return PagedAnswer(filled, voice, opening, unshown, reply.once_read, max(starts, default=0))


def _said(lines: Iterable[Wording | Prose], voice: Voice) -> list[Part]:
    return [line if isinstance(line, Prose) else voice(line) for line in lines]


def _entry(entry: EntryRow, voice: Voice) -> list[Part]:
    title = markup.bold(entry_title(entry.post, voice))
    return [title, *entry_parts(entry, voice), *control_rows(entry.post.buttons, voice)]
