"""What a narrator does with her adventure: each is one tap, and answers with her view of it."""

from dataclasses import replace

from bot.game.adventures import opening, outcomes, showing, taking_back, ways
from bot.game.core import journal, rights
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Prose, Reply
from bot.game.rolls import free_rolls
from bot.store.adventures import Bookmark, Prepared
from bot.store.rows import SceneRow
from rules.language.names import pick
from rules.text import Refusal, Text, Wording


def open_scene(ctx: CampaignContext, typed: str | None = None) -> Reply:
    """Open a scene here, by default the first."""
    rights.require_narrator(ctx)
    rights.require_running(ctx)
    adventure = opening.loaded(ctx).adventure
    token = pick(typed, showing.scene_options(ctx), ctx.catalog, Text("what-prepared")).key if typed else None
    prepared = next((one for one in adventure.scenes if showing.token(one.key) == token), adventure.first)
    scene = journal.scene_here(ctx)
    with taking_back.noted(ctx, scene):
        opening.open_scene(ctx, scene, prepared.key)
    return showing.show(ctx)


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
    if (way := next((one for one in prepared.ways if showing.token(repr(one)) == token), None)) is None:
        raise Refusal("adventure-moved-on")
    if not way.otherwise and (short := ways.lacking(ctx, scene, way)):
        Question("way-ask", Text("way-confirm"), things=short).put_to(ctx.caller)
    with taking_back.noted(ctx, scene):
        ways.take(ctx, scene, prepared, way)
    return showing.show(ctx)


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
        if showing.token(handout.title) == token:
            opening.share(ctx, scene, prepared, handout)
            return _after(ctx, Text("handout-shared", title=handout.title))
    raise Refusal("handout-had")


def give_loot(ctx: CampaignContext, visit: str) -> Reply:
    """Give the loot of a scene that had no fight, or whose fight nobody won."""
    scene, _, prepared = _visited(ctx, visit)
    outcomes.win(ctx, scene, prepared)
    return _after(ctx, Text("loot-given"))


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
        if showing.token(table.name) == token:
            return free_rolls.roll_at_table(ctx, table.name, secret=True)
    raise Refusal("adventure-moved-on")


def _after(ctx: CampaignContext, *news: Wording | Prose) -> Reply:
    reply = showing.show(ctx)
    return replace(reply, lines=[*news, *reply.lines])
