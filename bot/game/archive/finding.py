"""Searching for some words in all of a campaign that the caller may read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from bot.game.core import viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import Caller, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import Panel, Prose, Reply, say
from bot.game.run.game import Answer, Game
from bot.game.story import notes, recap, telling
from bot.game.story.excerpts import excerpt
from bot.store import bulk, searching, story
from bot.store.documents import Post, Rounds
from bot.store.rows import EntryRow, Kind
from rules.language.folding import fold_prose
from rules.language.names import one_line
from rules.text import Refusal, Text, Who, Wording, listed, nodes, public_side

TYPED_LIMIT, COUNT_LIMIT = 100, 200
_FIRST_SHOWN, _LAST_SHOWN, _EVENTS_SHOWN = 5, 20, 2


async def search(game: Game, caller: Caller, *, find: str) -> Answer:
    """Show the passages that hold every word: all of them or, if they are many, the first and the latest."""
    typed = one_line(find)
    finder = await game.read(caller, partial(_prepare, typed))

    async def gather(count: int, *, backward: bool = False) -> list[EntryRow]:
        found: list[EntryRow] = []
        async for page in searching.pages(game.database, finder.campaign, backward=backward):
            if numbers := await in_turn(caller, searching.sift, page, finder.words):
                read = partial(searching.entries, campaign=finder.campaign, numbers=numbers)
                likely = await game.database.read(read)
                hits = finder.among(reversed(likely) if backward else likely)
                found += await in_turn(caller, list, islice(hits, count - len(found)))
            if len(found) == count:
                break
        return found[::-1] if backward else found

    found = await gather(COUNT_LIMIT + 1)
    first, last = found[:_FIRST_SHOWN], found[_FIRST_SHOWN:][-_LAST_SHOWN:]
    if len(found) > COUNT_LIMIT:
        last = await gather(_LAST_SHOWN, backward=True)
    return await game.answer(caller, partial(_show, finder, typed, len(found), first, last))


@dataclass(frozen=True, slots=True)
class _Finder:
    campaign: int
    clearance: Clearance
    words: Sequence[searching.Word]

    def among(self, likely: Iterable[bulk.Stored]) -> Iterator[EntryRow]:
        """Yield the entries that hold every word, in what the reader may be told of them."""
        for stored in likely:
            if not self.clearance.allows(stored["kind"], story.readers_of(stored), stored["scene_id"]):
                continue  # Not worth decoding.
            entry = self.clearance.entry(bulk.decode(stored))
            if entry and self._stands(entry) and self._holds_all(entry):
                yield entry

    def is_in(self, wording: Wording) -> bool:
        """Say whether a line holds any of the words."""
        return any(word.in_text.search(fold_prose(text)) for text in _typed(wording) for word in self.words)

    def _stands(self, entry: EntryRow) -> bool:
        """A narrator's letters are copies, which no edit reaches. One with a button only points elsewhere."""
        post = entry.post
        is_copy = entry.kind == Kind.LETTER and bool(self.clearance.secrets or post.buttons)
        return not (post.retracted or post.void or is_copy)

    def _holds_all(self, entry: EntryRow) -> bool:
        missing = self.words
        for text in map(fold_prose, _texts(entry)):
            if not (missing := [word for word in missing if not word.in_text.search(text)]):
                return True
        return False


def _prepare(typed: str, transaction: Transaction) -> _Finder:
    ctx = transaction.context()
    if len(typed) > TYPED_LIMIT:
        raise Refusal("find-too-long", limit=TYPED_LIMIT)
    if not (words := searching.words_of(typed)):
        raise Refusal("find-empty")
    clearance = viewer.of(ctx).clearance(ctx.scene_places)
    return _Finder(ctx.campaign.id, clearance, words)


def _texts(entry: EntryRow) -> Iterator[str]:
    post = entry.post
    yield telling.prose_of(entry)
    outcomes = (event.outcome for event in (*post.events, *post.changes))
    for wording in (post.speaker or "", post.title, *post.notes, *outcomes):
        yield from _typed(wording)


def _typed(wording: Wording) -> Iterator[str]:
    """Yield the names in a line, and what people typed for it. A veil that is still there hides the rest."""
    for node in nodes(public_side(wording)):
        if isinstance(node, str | Who):
            yield node.name if isinstance(node, Who) else node


def _show(
    finder: _Finder,
    typed: str,
    count: int,
    first: Sequence[EntryRow],
    last: Sequence[EntryRow],
    transaction: Transaction,
) -> Reply:
    ctx, shown = transaction.context(), [*first, *last]
    if not count:
        return say(Text("find-nothing", typed=typed), controls=[recap.FIND])
    scenes = {one.scene_id: ctx.scene_by_id(one.scene_id) for one in shown if one.scene_id}
    panels = []
    for entry in shown:
        scene = scenes.get(entry.scene_id or "")
        place = scene.channel_id if scene and scene is not ctx.scene_here and entry.readers is None else None
        when = Text("recap-date", at=int(entry.at.timestamp()))
        name = telling.heading(_titled(entry), ctx.campaign.guild_id, scene, Text("find-event"))
        line = [Text("recap-name", name=name), when, Text("mention-channel", id=place) if place else ""]
        panels.append(Panel("", [listed(line, " · "), *_quoted(finder, entry)]))
    if count > len(shown):
        panels.insert(len(first), Panel("", [Text("find-skipped", count=len(last))]))
    total = (
        Text("find-countless", limit=COUNT_LIMIT) if count > COUNT_LIMIT else Text("find-count", count=count)
    )
    numbers = {entry.number for entry in shown}
    menu = notes.menu(ctx, [note for note in notes.readable(ctx) if note.entry.number in numbers])
    return Reply([total], Text("find-title", typed=typed), panels, [*menu, recap.FIND])


def _titled(entry: EntryRow) -> EntryRow:
    if entry.kind != Kind.REPORT or not entry.round:
        return entry
    return replace(entry, post=Post(Rounds(entry.round, entry.round).title))


def _quoted(finder: _Finder, entry: EntryRow) -> list[Wording | Prose]:
    """Quote the prose that holds the words, or else the events. A secret has no post, so it is whole."""
    prose, events = telling.prose_of(entry), (*entry.post.events, *entry.post.changes)
    named = [event for event in events if finder.is_in(event.outcome)]
    lines = telling.lines(entry, (named or (() if prose else events))[:_EVENTS_SHOWN])
    if entry.readers is not None and entry.kind != Kind.NOTE:
        return [Prose(prose), *lines]
    return [excerpt(prose, [word.in_text for word in finder.words]), *([] if finder.is_in(prose) else lines)]
