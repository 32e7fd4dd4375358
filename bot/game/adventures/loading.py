"""Giving a campaign its adventure: a narrator's file, or a ready-made one that plays itself."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.resources import files

from bot.formats.adventure import Game, Reading, read_adventure
from bot.game.adventures import goods, opening, showing
from bot.game.campaigns import setup
from bot.game.characters import creating
from bot.game.core import boards, journal, rights, settings
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Reply, say
from bot.game.story import votes
from bot.store import queries
from bot.store.adventures import Adventure, Bookmark, Prepared, Progress, Thing
from bot.store.documents import Button, Post, Tone
from bot.store.rows import AdventureRow, Kind, SceneRow, Status
from rules.events import Event
from rules.house import House
from rules.language.catalog import LANGUAGES
from rules.language.folding import fold
from rules.language.names import Option, pick
from rules.system import System
from rules.text import Refusal, Text

_DEADLINE = "24 h"
"""With no narrator to move things on, one silent player would hold up the rest for good."""
_HEROES_OFFERED = 4


@dataclass(frozen=True, slots=True)
class Ready:
    """An adventure that comes with a game, as `adventures/<name>.<language>.md` in its package."""

    name: str
    system: System

    def read(self, language: str) -> Reading:
        """Return it in a language."""
        return read_adventure(self._bytes(language), self.name, Game(self.system, House(), {}, language))

    def title(self, language: str) -> str:
        """Return its first line."""
        return self._bytes(language).decode().splitlines()[0].removeprefix("# ")

    @property
    def is_solo(self) -> bool:
        """Whether it is a gamebook, which has no headings."""
        return b"\n## " not in self._bytes(LANGUAGES[0])

    def _bytes(self, language: str) -> bytes:
        return (files(self.system.package) / "adventures" / f"{self.name}.{language}.md").read_bytes()


def ready_for(system: System) -> list[Ready]:
    """Return the adventures that come with a game."""
    folder = files(system.package) / "adventures"
    names = sorted(file.name for file in folder.iterdir()) if folder.is_dir() else []
    return [Ready(name.removesuffix(".en.md"), system) for name in names if name.endswith(".en.md")]


def _shelf(ctx: CampaignContext) -> Iterator[Ready]:
    for system in sorted(ctx.services.systems.values(), key=lambda one: one.key != ctx.campaign.system):
        yield from ready_for(system)


def ready_options(ctx: CampaignContext) -> list[Option]:
    """Offer the ready-made adventures, those of the campaign's game first."""
    return [
        Option(one.name, one.title(ctx.caller.language), tuple(map(one.title, LANGUAGES)), one.system.label)
        for one in _shelf(ctx)
    ]


def with_offer(ctx: CampaignContext, reply: Reply) -> Reply:
    """Add the ready-made adventures to what a new campaign's narrator is told."""
    titled = [(one, one.title(ctx.caller.language)) for one in _shelf(ctx)]
    buttons = [
        Button(Text("adventure-button-play", title=title), "adventure-play", (one.name,), Tone.MAIN)
        for one, title in titled
    ]
    each = [
        Text("adventure-offered", title=title, system=one.system.label, solo=int(one.is_solo))
        for one, title in titled
    ]
    about = [Text("adventure-offer"), *each] if buttons else []
    return replace(reply, lines=[*reply.lines, *about], controls=[*buttons, *reply.controls])


def game_of(ctx: CampaignContext) -> Game:
    """Return what a narrator's file is read against."""
    rights.require_narrator(ctx)
    return Game(ctx.system, ctx.campaign.house, ctx.campaign.bestiary, ctx.campaign.language)


def load(ctx: CampaignContext, reading: Reading, *, is_ready: bool = False) -> Reply:
    """Take an adventure. A new version of the same one keeps the table's place."""
    rights.require_narrator(ctx)
    new, prep, author = reading.adventure, ctx.prep, None if is_ready else ctx.member.id
    marked = [scene for scene in ctx.scenes() if scene.bookmark]
    if prep is None:
        prep = ctx.prep = ctx.add(AdventureRow(ctx.campaign.id, author, new))
    old, is_same = prep.adventure, _is_same(prep.adventure, new)
    if not is_same and prep.progress.visited and not all(s.bookmark and s.bookmark.is_over for s in marked):
        Question("adventure-replace-ask", Text("adventure-replace-confirm"), title=old.title).put_to(
            ctx.caller
        )
    keys = _new_keys(old, new) if is_same else {}
    prep.member_id, prep.adventure, prep.progress = author, new, _carried(prep.progress, keys)
    lost = [scene for scene in marked if not _keep_place(ctx, scene, keys)]
    if waits := ctx.is_on_autopilot and not prep.progress.visited:
        prep.progress = replace(prep.progress, waits=True)
    reply = showing.overview(ctx, new, reading.warnings)
    place = Text("adventure-place-lost" if lost else "adventure-place-kept") if marked and is_same else ""
    return replace(reply, lines=[*reply.lines, place, Text("adventure-waits") if waits else ""])


def _is_same(old: Adventure, new: Adventure) -> bool:
    """Gamebooks all have the same numbers, so only their title tells them apart."""
    shared = 0 if new.is_gamebook else len(old.by_key.keys() & new.by_key.keys())
    return fold(old.title) == fold(new.title) or 2 * shared > len(old.scenes)


def _new_keys(old: Adventure, new: Adventure) -> dict[str, str]:
    """A scene whose heading has changed is known by what it reads aloud."""
    by_text = {one.narration: one.key for one in new.scenes if one.narration and one.key not in old.by_key}
    found = (
        (one.key, one.key if one.key in new.by_key else by_text.get(one.narration)) for one in old.scenes
    )
    return {before: after for before, after in found if after}


def _carried(progress: Progress, keys: dict[str, str]) -> Progress:
    visited, won = (
        tuple(keys[key] for key in some if key in keys) for some in (progress.visited, progress.won)
    )
    return Progress(visited, won, tuple((keys[key], title) for key, title in progress.shared if key in keys))


def _keep_place(ctx: CampaignContext, scene: SceneRow, keys: dict[str, str]) -> bool:
    mark = scene.bookmark or Bookmark("", "")
    if mark.scene in keys:
        came_from = keys.get(mark.came_from, "")
        opening.mark(scene, scene=keys[mark.scene], came_from=came_from, is_halted=False)
    else:
        opening.withdraw_vote(ctx, scene)
        scene.bookmark = None
    return mark.scene in keys


def load_ready(ctx: CampaignContext, typed: str | None) -> Reply:
    """Take a ready-made adventure, to narrate it. With no name, offer them."""
    rights.require_narrator(ctx)
    if typed is None:
        return with_offer(ctx, say(Text("adventure-load-what")))
    name = pick(typed, ready_options(ctx), ctx.catalog, Text("what-adventure")).key
    ready = next(one for one in _shelf(ctx) if one.name == name)
    if ready.system.key != ctx.campaign.system:
        _change_game(ctx, ready.system)
    return load(ctx, ready.read(ctx.campaign.language), is_ready=True)


def _change_game(ctx: CampaignContext, system: System) -> None:
    """A campaign in which nothing has been made yet can still become one of another game."""
    campaign, house = ctx.campaign, ctx.campaign.house
    if queries.character_ids(ctx.session, campaign.id) or campaign.bestiary or house.items:
        raise Refusal("adventure-other-game", system=system.label, ours=ctx.system.label)
    if house.game and ctx.last_entry > 1:  # Its rules may have been written since.
        Question("adventure-game-ask", Text("adventure-game-confirm"), system=system.label).put_to(ctx.caller)
    general = {rule.key for rule in settings.CAMPAIGN_SETTINGS}
    campaign.system, ctx.system = system.key, system
    campaign.house = House({key: value for key, value in house.rules.items() if key in general})
    for scene in ctx.scenes():
        if (first := ctx.entry(scene.sealed_by)) and first.kind == Kind.SCENE:
            opens = Event(Text("scene-opens", system=system.label))
            journal.revise(ctx, first, replace(first.post, events=(opens,)), "")


def play_ready(ctx: CampaignContext, name: str) -> Reply:
    """Set a ready-made adventure going, with the bot as its narrator."""
    rights.require_running(ctx)
    before = ctx.prep.adventure if ctx.prep and ctx.is_on_autopilot else None
    load_ready(ctx, name)
    adventure = opening.loaded(ctx).adventure
    setup.change(ctx, settings.AUTOPILOT, True)
    if not (adventure.is_gamebook or ctx.campaign.house.value(settings.DEADLINE)):
        setup.change(ctx, settings.DEADLINE, _DEADLINE)
    if adventure != before and not opening.loaded(ctx).progress.visited:
        _invite(ctx, journal.scene_here(ctx))
    return say(Text("adventure-under-way"), Text("adventure-seat"))


def play_again(ctx: CampaignContext) -> Reply:
    """Begin a finished adventure afresh. A ready-made one takes back what it gave."""
    rights.require_running(ctx)
    scene = ctx.scene_here
    if not (scene and scene.bookmark and scene.bookmark.is_over and ctx.is_on_autopilot):
        raise Refusal("adventure-moved-on")
    if not (ctx.member.narrator or ctx.member.id in votes.players(ctx, scene)):
        raise Refusal("vote-not-yours")
    opening.close(ctx, scene, scene.bookmark)
    prep = opening.loaded(ctx)
    if prep.member_id is None:  # Last time's keys would open this time's doors.
        found = (one for each in prep.adventure.scenes for one in _given(prep.progress, each))
        goods.apply(ctx, scene, lose=[one for one in found if not goods.is_gauge(ctx, scene, one)])
    prep.progress = Progress()
    if goods.able(ctx, scene):
        return say(Text("adventure-begun-again"))
    _invite(ctx, scene)
    return say(Text("adventure-under-way"))


def _given(progress: Progress, prepared: Prepared) -> Iterator[Thing]:
    yield from prepared.gain if prepared.key in progress.visited else ()
    yield from prepared.loot if prepared.key in progress.won else ()


def _invite(ctx: CampaignContext, scene: SceneRow) -> None:
    """Post the card from which each player takes a hero. A narrator's own title and pitch stay hers."""
    prep, language = opening.loaded(ctx), ctx.campaign.language
    pregens = ctx.system.pregens[:_HEROES_OFFERED]
    buttons = [Button(one.names[language], "hero", (one.key,), Tone.MAIN) for one in pregens]
    buttons.append(Button(Text("adventure-button-own"), "join"))
    title, pitch = (prep.adventure.title, prep.adventure.pitch) if prep.member_id is None else ("", "")
    post = Post(title, events=(Event(Text("adventure-invitation")),), buttons=tuple(buttons))
    journal.publish(ctx, scene, Kind.NOTICE, post, pitch)
    boards.repost(scene)


def take_hero(ctx: CampaignContext, pregen: str) -> Reply:
    """Join at one tap, with a ready-made hero under its own name. If that is taken, ask for another."""
    rights.require_running(ctx)
    theirs = (row for row in ctx.owned(ctx.member) if row.status != Status.RETIRED and not row.npc)
    if any(ctx.system.can_act(row.character) for row in theirs):
        return creating.offer(ctx)
    name = next((one.names[ctx.campaign.language] for one in ctx.system.pregens if one.key == pregen), None)
    if name is None:
        raise Refusal("adventure-moved-on")
    try:
        creating.check_newcomer(ctx, name)
    except Refusal:
        return creating.ask_name(ctx, pregen)
    reply = creating.adopt(ctx, pregen, name=name)
    row = ctx.character(ctx.member.playing or "")
    if row is None or row.status != Status.ACTIVE:
        return reply
    sheet = Button(Text("button-sheet"), "sheet", (row.id,))
    return say(Text("adventure-hero-taken", name=row.who), controls=[sheet])
