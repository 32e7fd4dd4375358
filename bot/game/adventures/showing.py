"""The narrator's view of an adventure, and what its buttons do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.formats.adventure import outline, summary
from bot.game.adventures import goods, opening, outcomes, taking_back, ways
from bot.game.core import journal, rights, settings
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Menu, Panel, Prose, Reply
from bot.game.rolls import free_rolls
from bot.game.story import votes
from bot.store.adventures import Adventure, Bookmark, Outcome, Prepared, Table, Way
from bot.store.documents import Button, Tone
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import SceneRow
from rules.language.names import Option, pick
from rules.text import Refusal, Text, Wording, listed

SHOW = Button(Text("button-adventure"), "adventure")
_NOTES_ROOM = 30_000
_WAY_BUTTONS, _HANDOUT_BUTTONS = 12, 3


def scene_options(ctx: CampaignContext) -> list[Option]:
    """Offer a narrator the scenes, from the one after that which is open."""
    if not (ctx.member.narrator and ctx.prep):
        return []
    scenes, here = ctx.prep.adventure.scenes, opening.open_in(ctx, ctx.scene_here)
    start = scenes.index(here) + 1 if here else 0
    return [Option(_token(one.key), one.title) for one in (*scenes[start:], *scenes[:start])]


def _token(name: str) -> str:
    return f"k{journal.checksum(name):x}"


def show(ctx: CampaignContext) -> Reply:
    """Show the open scene's notes, handouts, tables and ways on or, with none open, the whole adventure."""
    rights.require_narrator(ctx)
    adventure, scene = opening.loaded(ctx).adventure, ctx.scene_here
    if not (scene and scene.bookmark and (prepared := opening.open_in(ctx, scene))):
        return overview(ctx, adventure)
    mark, tables = scene.bookmark, [*prepared.tables, *adventure.all_tables]
    hidden = listed(row.who for row in outcomes.lurking(ctx, scene, mark))
    facts = [
        Text("prepared-hidden", names=hidden) if hidden else "",
        Text("prepared-loot", things=goods.worded(prepared.loot)) if _has_loot(ctx, prepared) else "",
    ]
    panels = [
        Panel("", [_notes(prepared.notes), *facts]),
        Panel(Text("prepared-ways"), [_way_line(ctx, scene, mark, adventure, way) for way in prepared.ways]),
        *(Panel(Text("note-title", title=one.title), [Prose(one.text)]) for one in prepared.handouts),
        *map(_table_panel, prepared.tables),
    ]
    controls = [*_scene_buttons(ctx, scene, mark, prepared), *_general_controls(ctx, tables)]
    return Reply([], prepared.title, [panel for panel in panels if any(panel.lines)], controls)


def overview(ctx: CampaignContext, adventure: Adventure, warnings: Sequence[Wording] = ()) -> Reply:
    """Say what an adventure holds, and what the table will see of it."""
    here = opening.open_in(ctx, ctx.scene_here)
    first = adventure.scenes[0]
    go = Button(Text("adventure-button-open", title=first.title), "prepared", (_token(first.key),), Tone.MAIN)
    panels = [
        Panel(Text("adventure-warnings"), warnings),
        Panel(Text("adventure-scenes"), outline(adventure)),
        Panel(Text("adventure-notes"), [_notes(adventure.notes)]),
    ]
    controls = [SHOW if here else go, *_general_controls(ctx, adventure.all_tables)]
    return Reply(summary(adventure), "", [panel for panel in panels if any(panel.lines)], controls)


def _notes(text: str) -> Prose:
    return Prose(text if len(text) <= _NOTES_ROOM else text[:_NOTES_ROOM] + "…")


def _has_loot(ctx: CampaignContext, prepared: Prepared) -> bool:
    return bool(prepared.loot and prepared.cast) and prepared.key not in opening.loaded(ctx).progress.won


def _title(adventure: Adventure, key: str) -> str:
    return adventure.by_key[key].title if key in adventure.by_key else key


def _label(adventure: Adventure, way: Way) -> Wording:
    words = way.label or _title(adventure, way.to)
    return Text(f"way-after-{way.after}", label=words) if way.after else words


def _way_line(ctx: CampaignContext, scene: SceneRow, mark: Bookmark, adventure: Adventure, way: Way) -> Text:
    to, short = _title(adventure, way.to), ways.lacking(ctx, scene, way)
    terms = [
        Text("way-to", title=to) if way.label not in ("", to) else "",
        Text("way-cost", things=goods.worded(way.cost)) if way.cost else "",
        Text("way-needs", things=goods.worded(way.needs)) if way.needs else "",
        Text("way-check", test=listed([way.skill, way.difficulty], " ")) if way.skill else "",
        Text("way-else", title=_title(adventure, way.otherwise)) if way.otherwise else "",
        Text("way-lacking", things=short) if short else "",
        Text("way-failed") if way.label in mark.failed else "",
    ]
    return Text("way-line", way=listed([_label(adventure, way), *terms], " · "))


def _table_panel(table: Table) -> Panel:
    rows = [Text("prepared-row", most=most, text=text) for most, text in table.rows]
    return Panel(Text("prepared-table", name=table.name, dice=table.dice), rows)


def _scene_buttons(
    ctx: CampaignContext, scene: SceneRow, mark: Bookmark, prepared: Prepared
) -> Iterator[Button]:
    adventure, fitting = opening.loaded(ctx).adventure, ways.fitting(mark, prepared)
    is_fighting = mark.outcome is Outcome.PENDING and scene.fight
    for way in prepared.ways[:_WAY_BUTTONS]:
        tone = Tone.MAIN if way in fitting and not is_fighting else Tone.PLAIN
        yield Button(_label(adventure, way), "way", (mark.visit, _token(repr(way))), tone)
    following = adventure.scenes[adventure.scenes.index(prepared) + 1 :]
    if following and not any(one.ways for one in adventure.scenes):  # Its scenes simply follow each other.
        label = Text("adventure-button-open", title=following[0].title)
        yield Button(label, "prepared", (_token(following[0].key),), Tone.MAIN)
    if fitting and not (is_fighting or votes.on_ways(scene)):
        yield Button(Text("adventure-button-vote"), "ways-vote", (mark.visit,))
    for one in opening.unshared(ctx, prepared)[:_HANDOUT_BUTTONS]:
        yield Button(
            Text("adventure-button-share", title=one.title), "handout", (mark.visit, _token(one.title))
        )
    if outcomes.lurking(ctx, scene, mark):
        yield Button(Text("adventure-button-reveal"), "ambush", (mark.visit,))
    if taking_back.is_possible(ctx, scene, mark):
        yield Button(Text("adventure-button-take-back"), "take-back", (mark.visit,))


def _general_controls(ctx: CampaignContext, tables: Sequence[Table]) -> list[Button | Menu]:
    named = {one.name: Option(_token(one.name), one.name, note=one.dice) for one in tables}
    state = "off" if ctx.is_on_autopilot else "on"
    return [
        Menu(Text("adventure-menu-scenes"), "prepared", (), scene_options(ctx)[:CHOICES_LIMIT]),
        Menu(Text("adventure-menu-tables"), "prepared-table", (), [*named.values()][:CHOICES_LIMIT]),
        Button(Text(f"adventure-button-autopilot-{state}"), "setting", (settings.AUTOPILOT.key, state)),
    ]


def open_scene(ctx: CampaignContext, typed: str | None = None) -> Reply:
    """Open a scene here, by default the first."""
    rights.require_narrator(ctx)
    rights.require_running(ctx)
    scenes = opening.loaded(ctx).adventure.scenes
    token = pick(typed, scene_options(ctx), ctx.catalog, Text("what-prepared")).key if typed else None
    scene = journal.scene_here(ctx)
    with taking_back.noted(ctx, scene):
        opening.open_scene(ctx, scene, next(one.key for one in scenes if token in (None, _token(one.key))))
    return show(ctx)


def _visited(ctx: CampaignContext, visit: str) -> tuple[SceneRow, Bookmark, Prepared]:
    """Return the scene that a button was made for, if it is still open."""
    rights.require_narrator(ctx)
    rights.require_running(ctx)
    scene = ctx.scene_here
    if scene and (mark := scene.bookmark) and mark.visit == visit and (open_ := opening.open_in(ctx, scene)):
        return scene, mark, open_
    raise Refusal("adventure-moved-on")


def take_way(ctx: CampaignContext, visit: str, token: str) -> Reply:
    """Take a way on for the table."""
    scene, _, prepared = _visited(ctx, visit)
    if (way := next((one for one in prepared.ways if _token(repr(one)) == token), None)) is None:
        raise Refusal("adventure-moved-on")
    if not way.otherwise and (short := ways.lacking(ctx, scene, way)):
        Question("way-ask", Text("way-confirm"), things=short).put_to(ctx.caller)
    with taking_back.noted(ctx, scene):
        ways.take(ctx, scene, prepared, way)
    return show(ctx)


def put_to_vote(ctx: CampaignContext, visit: str) -> Reply:
    """Let the table choose its way on."""
    scene, mark, prepared = _visited(ctx, visit)
    if not (offered := ways.offer(ctx, scene, mark, prepared)).open:
        raise Refusal("adventure-moved-on")
    ways.put_to_vote(ctx, scene, offered)
    return _after(ctx, Text("ways-put"))


def share(ctx: CampaignContext, visit: str, token: str) -> Reply:
    """Give the table a handout."""
    scene, _, prepared = _visited(ctx, visit)
    for handout in opening.unshared(ctx, prepared):
        if _token(handout.title) == token:
            opening.share(ctx, scene, prepared, handout)
            return _after(ctx, Text("handout-shared", title=handout.title))
    raise Refusal("handout-had")


def reveal(ctx: CampaignContext, visit: str) -> Reply:
    """Bring the scene's hidden foes out."""
    scene, mark, _ = _visited(ctx, visit)
    if not (hidden := outcomes.lurking(ctx, scene, mark)):
        raise Refusal("adventure-moved-on")
    return _after(ctx, *outcomes.bring_out(ctx, scene, hidden).lines)


def take_back(ctx: CampaignContext, visit: str) -> Reply:
    """Take back the scene that was just opened."""
    taking_back.take_back(ctx, visit)
    return _after(ctx, Text("taken-back"))


def roll_table(ctx: CampaignContext, token: str) -> Reply:
    """Roll on a table, for the narrator's eyes."""
    rights.require_narrator(ctx)
    for table in opening.loaded(ctx).adventure.all_tables:
        if _token(table.name) == token:
            return free_rolls.roll_at_table(ctx, table.name, secret=True)
    raise Refusal("adventure-moved-on")


def _after(ctx: CampaignContext, *news: Wording | Prose) -> Reply:
    reply = show(ctx)
    return replace(reply, lines=[*news, *reply.lines])
