"""A scene's named places and its map. They change no rule, and a move can still go anywhere."""

import re
from collections.abc import Sequence
from itertools import chain

from bot.game.core import boards, journal, naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, File, Form, Menu, Reply, say
from bot.game.rounds import declarations
from bot.game.turns import awaiting
from bot.store.documents import Button, Post
from bot.store.limits import CHOICES_LIMIT, PLACES_LIMIT
from bot.store.rows import CharacterRow, IllustrationRow, Kind, SceneRow
from rules.language.folding import fold
from rules.language.names import Option, clean_name
from rules.text import Refusal, Text, listed
from rules.typed.lists import split_list

_NONE = "-"
_ARTICLE = re.compile(r"^(?:(?:to|on|onto|at|vers|sur|a|au|aux) )?(?:(?:the|le|la|les|l) )?")


def set_places(ctx: CampaignContext, names: str | None = None, webp: bytes | None = None) -> Reply:
    """Name the scene's places, or post its map. With neither, offer the names in a form."""
    rights.require_narrator(ctx)
    if names is None and webp is None:
        named = "\n".join(ctx.scene_here.places if ctx.scene_here else ())
        box = Field("names", Text("places-field"), named, Text("places-hint"), long=True)
        return Reply(form=Form(Text("places-form"), "places", (), [box]))
    scene = journal.scene_here(ctx)
    if names is not None and names.strip() == _NONE:
        scene.places, scene.map_entry = (), None
    elif names is not None:
        scene.places = _read_names(names)
    if webp:
        entry = journal.publish(ctx, scene, Kind.PROSE, Post(Text("places-map"), illustrated=True))
        ctx.add(IllustrationRow(ctx.campaign.id, entry.number, webp))
        scene.map_entry = entry.number
        boards.repost(scene)
    said = Text("places-set", names=listed(scene.places, " · ")) if scene.places else Text("places-none")
    return say(Text("places-map-posted") if webp else "", said if names is not None else "")


def _read_names(typed: str) -> tuple[str, ...]:
    """Read one place a line or, if there is a single line, a list."""
    lines = [line for line in typed.splitlines() if line.strip()]
    names: dict[str, str] = {}
    for name in map(clean_name, lines if len(lines) > 1 else split_list(typed)):
        names.setdefault(fold(name), name)
    if len(names) > PLACES_LIMIT:
        raise Refusal("list-too-long", limit=PLACES_LIMIT)
    return tuple(names.values())


def by_place(scene: SceneRow, rows: Sequence[CharacterRow]) -> dict[str, list[CharacterRow]]:
    """Group characters under the named places that have any. Those who are elsewhere come first, under ""."""
    groups: dict[str, list[CharacterRow]] = {name: [] for name in ("", *scene.places)}
    for row in rows:
        groups[_named(scene, row.play.position)].append(row)
    return {name: group for name, group in groups.items() if group}


def _named(scene: SceneRow, typed: str) -> str:
    """Return the named place that some words stand for, if any: "to the bridge" and "bridge" both do."""
    wanted = fold(typed)
    exact = (name for name in scene.places if fold(name) == wanted)
    alike = (name for name in scene.places if _ARTICLE.sub("", fold(name)) == _ARTICLE.sub("", wanted))
    return next(chain(exact, alike), "")


def options(ctx: CampaignContext) -> list[Option]:
    """Offer this scene's named places."""
    return [Option(name, name) for name in (ctx.scene_here.places if ctx.scene_here else ())]


def buttons(scene: SceneRow) -> list[Button]:
    """Return what the board gains from places and a map."""
    if scene.places:
        return [Button(Text("places-button-move"), "move", (awaiting.ticket(scene),))]
    return [Button(Text("places-map"), "map")] if scene.map_entry else []


def show_map(ctx: CampaignContext) -> Reply:
    """Show the scene's map."""
    if not (image := _map(ctx)):
        raise Refusal("places-no-map")
    return Reply(image=image)


def offer(ctx: CampaignContext, ticket: str, actor: str | None = None) -> Reply:
    """Ask where to go, under the map. Someone who acts for several characters is first asked who."""
    scene = declarations.open_scene(ctx, ticket)
    theirs = [row for row in ctx.cast(scene) if rights.controls(ctx, row)]
    if actor is None and len(theirs) > 1:
        who = [*naming.crowds(ctx, theirs), *naming.options(ctx, theirs)][:CHOICES_LIMIT]
        menu = Menu(Text("choose"), "move-who", (ticket,), who)
        return Reply([Text("places-menu-who")], controls=[menu], image=_map(ctx))
    rows = naming.actors(ctx, actor or (theirs[0].id if theirs else None))
    actor = actor or rows[0].id
    present = by_place(scene, viewer.of(ctx).among(ctx.cast(scene)))
    where = [
        Option(name, name, note=listed(row.who for row in present.get(name, ()))) for name in scene.places
    ]
    menu = Menu(Text("places-menu-where"), "move-to", (ticket, actor), where)
    elsewhere = Button(Text("places-button-elsewhere"), "move-elsewhere", (ticket, actor))
    question = Text("places-where", names=listed(row.who for row in rows))
    return Reply([question], controls=[menu, elsewhere] if where else [elsewhere], image=_map(ctx))


def ask_elsewhere(ctx: CampaignContext, ticket: str, actor: str) -> Reply:
    """Ask for a move in the player's own words."""
    box = Field("to", Text("places-field-elsewhere"), required=True)
    return Reply(form=Form(Text("places-button-move"), "move-to", (ticket, actor), [box]))


def go(ctx: CampaignContext, ticket: str, actor: str, to: str) -> Reply:
    """Declare the move that was chosen, unless its round is over."""
    declarations.open_scene(ctx, ticket)
    return move(ctx, to, actor)


def move(ctx: CampaignContext, to: str, character: str | None = None) -> Reply:
    """Declare a move. The first place that a narrator gives someone sets the scene, and counts at once."""
    place = _named(ctx.scene_here, to) if ctx.scene_here else ""
    rows = naming.actors(ctx, character) if place and ctx.member.narrator else []
    if not rows or any(row.play.position or row not in ctx.cast(ctx.scene_here) for row in rows):
        return declarations.move(ctx, place or to, character)
    for row in rows:
        row.change_play(position=place)
    return say(Text("places-placed", names=listed(row.who for row in rows), place=place))


def _map(ctx: CampaignContext) -> File | None:
    number = ctx.scene_here.map_entry if ctx.scene_here else None
    row = ctx.session.get(IllustrationRow, (ctx.campaign.id, number)) if number else None
    return File("map.webp", row.webp) if row else None
