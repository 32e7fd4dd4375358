"""The narrator's view of an adventure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.formats.adventure import outline, summary
from bot.game.adventures import goods, opening, outcomes, taking_back, ways
from bot.game.core import journal, rights, settings
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Menu, Panel, Prose, Reply
from bot.store.adventures import Adventure, Bookmark, Outcome, Prepared, Table, Way
from bot.store.documents import Button, Tone
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import SceneRow
from rules.language.catalog import Voice
from rules.language.names import Option
from rules.text import Text, Wording, listed
from rules.typed.choices import CHOICE_LIMIT

SHOW = Button(Text("button-adventure"), "adventure")
_NOTES_ROOM, _PREVIEW_ROOM = 30_000, 100_000
_WAY_BUTTONS, _HANDOUT_BUTTONS, _SCENES_LISTED = 12, 3, 100


def scene_options(ctx: CampaignContext) -> list[Option]:
    """Offer a narrator the scenes, from the one after that which is open."""
    if not (ctx.member.narrator and ctx.prep):
        return []
    scenes, here = ctx.prep.adventure.scenes, opening.open_in(ctx, ctx.scene_here)
    start = scenes.index(here) + 1 if here else 0
    return [Option(token(one.key), one.title) for one in (*scenes[start:], *scenes[:start])]


def token(name: str) -> str:
    """Return what a button calls a scene, a way, a handout or a table."""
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
        "" if goods.heroes(ctx, scene) else Text("prepared-no-hero"),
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
    first, rest = adventure.first, len(adventure.scenes) - _SCENES_LISTED
    more = Text("adventure-more-scenes", count=rest) if rest > 0 else ""
    go = Button(Text("adventure-button-open", title=first.title), "prepared", (token(first.key),), Tone.MAIN)
    panels = [
        Panel(Text("adventure-warnings"), warnings),
        Panel(
            Text("adventure-scenes"),
            [*outline(replace(adventure, scenes=adventure.scenes[:_SCENES_LISTED])), more],
        ),
        Panel(Text("adventure-notes"), [_notes(adventure.notes)]),
    ]
    preview = Button(Text("adventure-button-preview"), "adventure-preview")
    controls = [SHOW if here else go, preview, *_general_controls(ctx, adventure.all_tables)]
    return Reply(summary(adventure), "", [panel for panel in panels if any(panel.lines)], controls)


def preview(ctx: CampaignContext) -> Reply:
    """Show a narrator every word of her file that can reach the table, before any does."""
    rights.require_narrator(ctx)
    adventure, say = opening.loaded(ctx).adventure, Voice(ctx.catalog, ctx.campaign.language)
    panels, room = list[Panel](), _PREVIEW_ROOM
    for one in adventure.scenes:
        if room < 0:
            return Reply([Text("preview-cut", title=one.title)], Text("preview-title"), panels)
        names = [
            *one.places,
            *(extras.name for extras in one.cast),
            goods.worded(one.gain + one.lose + one.loot),
        ]
        lines: list[Wording | Prose] = [*map(Prose, one.narration), listed(names)]
        for handout in one.handouts:
            lines += [Text("note-title", title=handout.title), Prose(handout.text)]
        lines += [Text("way-line", way=ways.choice_for(say, way)) for way in one.ways if way.label]
        panels.append(Panel(one.title if adventure.shows_titles else Text("scene-untitled"), lines))
        room -= sum(len(line.text) if isinstance(line, Prose) else CHOICE_LIMIT for line in lines)
    return Reply([], Text("preview-title"), panels)


def _notes(text: str) -> Prose:
    return Prose(text if len(text) <= _NOTES_ROOM else text[:_NOTES_ROOM] + "…")


def _has_loot(ctx: CampaignContext, prepared: Prepared) -> bool:
    return bool(prepared.loot) and prepared.key not in opening.loaded(ctx).progress.won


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
    lows = [None, *(most + 1 for most, _ in table.rows)]
    rows = [
        Text(
            "prepared-row", totals=most if low == most else f"{low}–{most}" if low else f"≤ {most}", text=text
        )
        for low, (most, text) in zip(lows, table.rows, strict=False)
    ]
    return Panel(Text("prepared-table", name=table.name, dice=table.dice), rows)


def _scene_buttons(
    ctx: CampaignContext, scene: SceneRow, mark: Bookmark, prepared: Prepared
) -> Iterator[Button]:
    adventure, fitting = opening.loaded(ctx).adventure, ways.fitting(mark, prepared)
    is_fighting = mark.outcome is Outcome.PENDING and scene.fight
    for way in prepared.ways[:_WAY_BUTTONS]:
        tone = Tone.MAIN if way in fitting and not is_fighting else Tone.PLAIN
        yield Button(_label(adventure, way), "way", (mark.visit, token(repr(way))), tone)
    following = adventure.scenes[adventure.scenes.index(prepared) + 1 :]
    if following and not adventure.is_linked:
        label = Text("adventure-button-open", title=following[0].title)
        yield Button(label, "prepared", (token(following[0].key),), Tone.MAIN)
    if fitting and not (is_fighting or scene.vote_on_ways):
        yield Button(Text("adventure-button-vote"), "ways-vote", (mark.visit,))
    for one in opening.unshared(ctx, prepared)[:_HANDOUT_BUTTONS]:
        yield Button(
            Text("adventure-button-share", title=one.title), "handout", (mark.visit, token(one.title))
        )
    if _has_loot(ctx, prepared) and not is_fighting:
        yield Button(Text("adventure-button-loot"), "adventure-loot", (mark.visit,))
    if outcomes.lurking(ctx, scene, mark):
        yield Button(Text("adventure-button-reveal"), "ambush", (mark.visit,))
    if taking_back.is_possible(ctx, scene, mark):
        yield Button(Text("adventure-button-take-back"), "take-back", (mark.visit,))


def _general_controls(ctx: CampaignContext, tables: Sequence[Table]) -> list[Button | Menu]:
    named = {one.name: Option(token(one.name), one.name, note=one.dice) for one in tables}
    state = "off" if ctx.is_on_autopilot else "on"
    return [
        Menu(Text("adventure-menu-scenes"), "prepared", (), scene_options(ctx)[:CHOICES_LIMIT]),
        Menu(Text("adventure-menu-tables"), "prepared-table", (), [*named.values()][:CHOICES_LIMIT]),
        Button(Text(f"adventure-button-autopilot-{state}"), "setting", (settings.AUTOPILOT.key, state)),
    ]
