"""The story so far, as a file to read."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, starmap

from bot.formats.transcript import mentions
from bot.formats.transcript.book import Book, Hero, Style, Subject
from bot.formats.transcript.markdown import Markdown
from bot.formats.transcript.passages import STORY, Teller, new_title
from bot.formats.transcript.web import WebPage
from bot.game.archive import mentioned
from bot.game.archive.exporting import file_stem
from bot.game.archive.unmarking import Unmarker
from bot.game.core import journal, viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import File, Reply
from bot.game.run.game import Answer, Game
from bot.store import bulk, pictures, queries
from bot.store.documents import Button, Tone
from bot.store.rows import CampaignRow, CharacterRow, EntryRow, Kind, Status
from rules.language.names import Option, pick
from rules.text import Refusal, Text, Wording

WEB = Option("html", Text("transcript-web"), ("web", "page"))
MARKDOWN = Option("markdown", Text("transcript-markdown"), ("md", "text", "texte"))
FORMATS = (WEB, MARKDOWN)
_PORTRAITS_SHOWN = 40
_TO_SHARE, _FULL, _STORY_ALONE = "share", "full", "story"


@dataclass(frozen=True, slots=True)
class _Request:
    campaign: CampaignRow
    system: Text
    format: Option
    clearance: Clearance
    heroes: list[Hero]
    unmarker: Unmarker
    titles: dict[str, str]
    """Those that the scenes have now."""
    cast: list[tuple[CharacterRow, bool]]
    """Those who have a background, the players' first, and whether it is secret."""
    is_shareable: bool
    """It has no scene that is closed to someone who reads the caller's place."""


async def transcribe(
    game: Game,
    caller: Caller,
    format: str | None = None,
    secrets: bool = False,
    after: int = 0,
    volume: int = 1,
    to_share: bool = False,
    full: bool = False,
) -> Answer:
    """Tell the story in the campaign's language. What one file cannot hold goes in the next volume.

    Markdown has the dice and the bookkeeping only if it is `full`. The web page has a box for that.
    """
    request = await game.read(caller, partial(_check, format, secrets, to_share))
    campaign = request.campaign
    teller = Teller(game.services.catalog, campaign.language, secrets, request.unmarker)
    is_web = request.format is WEB
    style: Style = await in_turn(caller, WebPage, teller) if is_web else Markdown(teller, full=full)
    titles = await _titles(game, request, after)
    book = Book(
        teller,
        style,
        Subject(teller.say.typed(campaign.name), request.system, request.heroes, titles, volume),
    )
    if volume == 1:
        await _learn_names(game, caller, teller, (row.background for row, _ in request.cast))
        await in_turn(caller, book.introduce, starmap(teller.introduce, request.cast))
    async for page in bulk.Search(campaign.id, STORY).onward(game.database, after):
        readable = filter(None, (request.clearance.entry(bulk.decode(stored)) for stored in page))
        entries = await in_turn(caller, list, readable)
        await _learn_names(game, caller, teller, (entry.prose for entry in entries))
        if not await _add(game, caller, book, entries, is_web):
            break
    faces = dict.fromkeys([*(hero.who.id for hero in request.heroes), *dict(book.speakers.most_common())])
    speakers = list(faces)[:_PORTRAITS_SHOWN] if is_web else []
    portraits = await game.database.read(lambda c: pictures.portraits(c, campaign.id, speakers))
    data = await in_turn(caller, book.bind, portraits)
    suffix = (
        "-full" * (full and not is_web) + "-secrets" * secrets + (f"-{volume}" if book.is_one_of_many else "")
    )
    file = File(f"{file_stem(campaign.name)}{suffix}.{style.extension}", data)
    lines = [Text("transcript-ready", name=campaign.name)]
    lines += [Text("transcript-has-secrets")] if secrets else []
    controls, telling = [], _FULL if full else _STORY_ALONE
    edition = _TO_SHARE if to_share else str(int(secrets))
    if book.is_full:
        args = (request.format.key, edition, str(book.last_entry), str(volume + 1), telling)
        controls.append(Button(Text("transcript-volume", number=volume + 1), "transcript", args, Tone.MAIN))
        lines.append(Text("transcript-continues"))
    if not (is_web or full) and volume == 1:
        args = (request.format.key, edition, "0", "1", _FULL)
        controls.append(Button(Text("transcript-full"), "transcript", args))
    if not (secrets or request.is_shareable):
        args = (request.format.key, _TO_SHARE, "0", "1", telling)
        controls.append(Button(Text("transcript-to-share"), "transcript", args))
        lines.append(Text("transcript-has-closed"))
    return Answer(Reply(lines, controls=controls, files=[file]))


async def _titles(game: Game, request: _Request, after: int) -> dict[str, str]:
    """Return each scene's title as it was at an entry. One that was begun anew no longer has its first.

    That is on its first post, which bears a thread's name, or else the campaign's.
    """
    titles, first, earlier = dict(request.titles), dict[str, str](), dict[str, str]()
    async for page in bulk.Search(request.campaign.id, [Kind.SCENE]).onward(game.database):
        for entry in filter(None, (request.clearance.entry(bulk.decode(stored)) for stored in page)):
            scene, posted = entry.scene_id or "", entry.post.title
            if entry.post.retracted:
                continue
            if (title := new_title(entry)) is not None:
                titles[scene] = first.get(scene, "")
                earlier |= {scene: title} if entry.number <= after else {}
            elif isinstance(posted, str) and posted != request.campaign.name:
                first[scene] = posted
    return titles | earlier


async def _learn_names(game: Game, caller: Caller, teller: Teller, texts: Iterable[str]) -> None:
    if unknown := mentions.found_in("\n".join(texts)) - teller.say.names.keys():
        names = await game.read(caller, partial(mentioned.names, unknown))
        teller.say.names |= {mention: names.get(mention, "") for mention in unknown}


async def _add(game: Game, caller: Caller, book: Book, entries: list[EntryRow], with_pictures: bool) -> bool:
    """Add entries while there is room. Pictures are large, so each is read when its turn comes."""
    runs = groupby(entries, lambda entry: with_pictures and entry.post.illustrated and entry.number)
    for pictured, run in runs:
        some = list(run)
        find = partial(pictures.illustration, campaign=some[0].campaign_id, entry=some[0].number)
        picture = await game.database.read(find) if pictured else None
        if not await in_turn(caller, book.add, some, picture.webp if picture else None):
            return False
    return True


async def next_volume(
    game: Game, caller: Caller, format: str, edition: str, after: str, volume: str, telling: str = _FULL
) -> Answer:
    """Go on from where the last volume ended, or start the full edition, or the copy that is fit to share."""
    start, number = journal.entry_number(after), journal.entry_number(volume) or 1
    secrets, to_share = edition == "1", edition == _TO_SHARE
    return await transcribe(game, caller, format, secrets, start, number, to_share, telling == _FULL)


def _check(format: str | None, secrets: bool, to_share: bool, transaction: Transaction) -> _Request:
    ctx = transaction.context()
    if secrets and not ctx.member.narrator:
        raise Refusal("transcript-secrets-refused")
    chosen = pick(format, FORMATS, ctx.catalog, Text("transcript-what")) if format else WEB
    table = viewer.at(ctx)
    view = table if to_share else viewer.of(ctx)
    rows = ctx.characters(queries.hero_ids(ctx.session, ctx.campaign.id))
    heroes = view.among(row for row in rows if row.status != Status.PENDING and (secrets or not row.hidden))
    npcs = view.among(
        row for row in ctx.roster() if row.npc and row.background and row.status == Status.ACTIVE
    )
    cast = []
    for row in (*(row for row in heroes if row.background and _took_part(row)), *npcs):
        is_secret = not viewer.has_open_scores(ctx, view.seen(row))
        if secrets or not is_secret:
            cast.append((row, is_secret))
    closed, common = view.clearance(ctx.scene_places).closed, table.clearance(ctx.scene_places)
    clearance = replace(common, secrets=secrets, closed=closed)
    sheets = [table.sheet(row) for row in heroes]
    return _Request(
        ctx.campaign,
        ctx.system.label,
        chosen,
        clearance,
        [Hero(row.who, _fate(ctx, view.seen(row)), _took_part(row)) for row in heroes],
        Unmarker(ctx.system, ctx.campaign.house, ctx.campaign.language, sheets),
        {scene.id: scene.title for scene in ctx.scenes() if scene.id not in closed},
        cast,
        closed >= common.closed,
    )


def _took_part(row: CharacterRow) -> bool:
    return row.status == Status.ACTIVE or row.played


def _fate(ctx: CampaignContext, row: CharacterRow) -> Wording:
    if not ctx.system.alive(row.character):
        return Text("transcript-died")
    return Text("transcript-left") if row.status == Status.RETIRED else ""
