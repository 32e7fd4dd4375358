"""What follows from any command in an adventure and, on autopilot, all that a narrator would do.

Every choice waits for a tap. Between two taps the bot takes so many steps and no more, whatever the file.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from bot.game.adventures import goods, opening, outcomes, ways
from bot.game.core import journal
from bot.game.core.context import CampaignContext, new_id
from bot.game.core.reply import Reply, say
from bot.game.rounds import declarations, resolving, taps
from bot.game.scenes import fights
from bot.game.story import votes
from bot.game.turns import awaiting, schedule
from bot.store import sessions
from bot.store.adventures import ALL, Bookmark, Outcome, Part, Prepared
from bot.store.documents import Button, Post
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules.action import ATTACK
from rules.common import legality
from rules.events import Event
from rules.language.catalog import Voice
from rules.round.resolution import REPEAT_LIMIT
from rules.text import Refusal, Text

UNAIDED_LIMIT = 10
"""The rounds and scenes that the bot plays in a row with no word from a player."""


def follow(ctx: CampaignContext, changed: Iterable[SceneRow]) -> bool:
    """Go on as far as nobody is needed, here and in any scene that has changed. Say if there was any."""
    if ctx.campaign.ending:
        return False
    here = ctx.scene_here
    _leave_the_seat(ctx)
    placed = {one.id: one for one in (here, *changed) if one and one.channel_id and not one.left_out}
    scenes = [one for one in placed.values() if one.bookmark or ctx.is_on_autopilot]
    for scene in scenes:
        with ctx.as_narrator(scene):
            _go_on(ctx, scene, scene is here)
    return bool(scenes)


def present(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return the heroes whose players are not away."""
    return [row for row in goods.heroes(ctx, scene) if row.player and not ctx.is_away(row.player)]


def fight_on(ctx: CampaignContext, ticket: str, *answers: str) -> Reply:
    """Attack until someone falls, for a player who has the fight to themselves."""
    scene = declarations.open_scene(ctx, ticket)
    state, heroes = ctx.state(scene), present(ctx, scene)
    if not (schedule.bot_goes_on(ctx) and state.fight and len(heroes) == 1):
        raise Refusal("fight-on-not-alone")
    last = heroes[0].last_action
    if not answers and last and last.action == ATTACK and legality.allows(ctx.system, state, last):
        reply = taps.repeat_last(ctx, ticket)
    else:
        reply = taps.tap(ctx, ticket, *(answers or [ATTACK]))
    if not (scene.queue and awaiting.all_in(ctx, scene)):  # There is a target to choose first.
        controls = [replace(one, verb="fight-on") if one.verb == "tap" else one for one in reply.controls]
        return replace(reply, controls=controls)
    with ctx.as_narrator(scene):
        opening.mark(scene, unaided=0)
        return say(Text("resolved", title=resolving.play(ctx, scene, REPEAT_LIMIT).post.title))


def resume(ctx: CampaignContext) -> Reply:
    """Try a step again that was refused."""
    scene = ctx.scene_here
    if not (scene and scene.bookmark and scene.bookmark.is_halted):
        raise Refusal("adventure-moved-on")
    scene.bookmark = replace(scene.bookmark, is_halted=False) if scene.bookmark.scene else None
    return say(Text("adventure-resumed"))


def _leave_the_seat(ctx: CampaignContext) -> None:
    """A narrator who makes a hero for a ready-made adventure wants to play it, and not to be told it."""
    if ctx.is_on_autopilot and ctx.caller.user_id:
        made = (row for row in sessions.added(ctx.session, CharacterRow) if row.owner and not row.npc)
        if any(row.owner == ctx.member.id for row in made) and ctx.prep and ctx.prep.member_id is None:
            ctx.member.seat_kept |= ctx.member.narrator
            ctx.member.narrator = False


def _go_on(ctx: CampaignContext, scene: SceneRow, is_here: bool) -> None:
    def step() -> bool:
        return _play_round(ctx, scene) or (is_here and _begin(ctx, scene)) or _step(ctx, scene)

    scene.pace = replace(scene.pace, goes_on=False)
    for number in count():
        if ctx.slow_work and _has_played(ctx):  # A write has room for one piece of heavy play.
            scene.pace = replace(scene.pace, goes_on=True)
            return
        if isinstance(goes_on := ctx.attempt((scene.channel_id, number), step), Refusal):
            _halt(ctx, scene, goes_on)
        if goes_on is not True:
            return


def _has_played(ctx: CampaignContext) -> bool:
    """A mended round does not count, since what follows from it must be seen to at once."""
    return any(entry.kind == Kind.REPORT and not entry.post.role for entry in ctx.new_entries())


def _play_round(ctx: CampaignContext, scene: SceneRow) -> bool:
    if not schedule.resolves_at_once(ctx, scene):
        return False
    opening.mark(scene, unaided=0)
    resolving.play(ctx, scene)
    return True


def _begin(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Open the first scene once a hero is there."""
    if scene.bookmark or not (schedule.bot_goes_on(ctx) and goods.able(ctx, scene)) or ctx.state(scene).fight:
        return False
    if ctx.prep is None or ctx.prep.progress.visited or ctx.prep.progress.waits:
        return False
    opening.open_scene(ctx, scene, ctx.prep.adventure.first.key)
    return True


def _step(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Take the adventure's next step, and say whether another may follow."""
    votes.follow(ctx, scene)
    mark = scene.bookmark
    if mark is None or mark.is_halted or (prepared := opening.open_in(ctx, scene)) is None:
        return False
    if schedule.bot_goes_on(ctx) and _spring_ambush(ctx, scene, mark):
        return True
    outcomes.judge(ctx, scene, mark, prepared)
    if scene.bookmark != mark:
        return True
    if mark.chosen:
        opening.mark(scene, chosen="", vote="", unaided=0)
        if way := ways.offer(ctx, scene, mark, prepared).open.get(mark.chosen):
            ways.take(ctx, scene, prepared, way)
        return True
    if schedule.bot_goes_on(ctx) and not mark.is_over and goods.heroes(ctx, scene):
        return _narrate(ctx, scene, mark, prepared)
    if scene.vote_on_ways and (offered := ways.offer(ctx, scene, mark, prepared)).open:
        ways.put_to_vote(ctx, scene, offered)  # What the heroes can afford may have changed.
    return False


def _spring_ambush(ctx: CampaignContext, scene: SceneRow, mark: Bookmark) -> bool:
    """Bring out the hidden after the first round or, with no other foe, at once. Not for those who fled."""
    hidden, is_due = outcomes.lurking(ctx, scene, mark), scene.last_report or not scene.fight
    if not (hidden and is_due and mark.outcome is Outcome.PENDING):
        return False
    if all(row.npc for row in outcomes.still_in(ctx, scene)):
        return False
    outcomes.bring_out(ctx, scene, hidden)
    return True


def _narrate(ctx: CampaignContext, scene: SceneRow, mark: Bookmark, prepared: Prepared) -> bool:
    for handout in opening.unshared(ctx, prepared):
        opening.share(ctx, scene, prepared, handout)
    if prepared.loot and all(one.part is Part.ALLY for one in prepared.cast):  # It is there for the taking.
        outcomes.win(ctx, scene, prepared)
    if scene.fight:
        return _fight_alone(ctx, scene, mark)
    heroes, state = goods.heroes(ctx, scene), ctx.state(scene)
    may_rise = any(
        action.instant and action.offered(state, row.character)
        for row in heroes
        if not ctx.system.can_act(row.character)
        for action in ctx.system.actions
    )
    offered = ways.offer(ctx, scene, mark, prepared)
    is_wiped_out = not (may_rise or any(ctx.system.alive(row.character) for row in heroes))
    if offered.open and is_wiped_out and mark.outcome is not Outcome.LOST:
        opening.mark(scene, outcome=Outcome.LOST)
        return True
    adventure = opening.loaded(ctx).adventure
    nexts = (adventure.by_key.get(way.to) for way in offered.open.values())
    if not offered.open or (is_wiped_out and not any(map(_is_for_the_dead, filter(None, nexts)))):
        if adventure.is_linked or not adventure.scenes[1:]:  # Or only its narrator knows what comes next.
            ways.end(ctx, scene)
        return False
    [first, *others] = offered.open.values()
    is_plain = first.after and not (others or first.cost or first.skill or may_rise or scene.vote_on_ways)
    if is_plain and (mark.fought or mark.outcome is Outcome.LOST) and mark.unaided < UNAIDED_LIMIT:
        ways.take(ctx, scene, prepared, first)
        opening.mark(scene, unaided=mark.unaided + 1)
        return True
    if votes.players(ctx, scene):
        ways.put_to_vote(ctx, scene, offered)
    return False


def _is_for_the_dead(prepared: Prepared) -> bool:
    """An ending is, and so is a scene that raises them. "You wake in a cell" is not."""
    return not prepared.ways or any(thing.amount == ALL for thing in prepared.gain)


def _fight_alone(ctx: CampaignContext, scene: SceneRow, mark: Bookmark) -> bool:
    """Play on while the players can only watch. A fight that this does not settle is lost."""
    is_due = schedule.all_in_resolution(ctx, scene)
    if is_due or scene.take > 1 or awaiting.awaited(ctx, scene) or not present(ctx, scene):
        return False
    state = ctx.state(scene)
    is_anyone_up = any(legality.standing(ctx.system, state, row.id) for row in goods.heroes(ctx, scene))
    if mark.unaided >= UNAIDED_LIMIT or not (is_anyone_up or scene.last_report):
        fights.stop(ctx, scene)
        if mark.outcome is Outcome.PENDING:
            opening.mark(scene, outcome=Outcome.LOST, fought=True)
        if not (is_anyone_up or scene.last_report):  # Going on by defeat could lead round for ever.
            ways.end(ctx, scene)
        return True
    if ctx.new_entries():  # Heavy play runs its write again, which would bring on other foes each time.
        scene.pace = replace(scene.pace, goes_on=True)
        return False
    is_theirs = any(legality.standing(ctx.system, state, row.id) for row in present(ctx, scene))
    opening.mark(scene, unaided=mark.unaided + 1)
    resolving.play(ctx, scene, 1 if is_theirs else REPEAT_LIMIT)
    return True


def _halt(ctx: CampaignContext, scene: SceneRow, refusal: Refusal) -> None:
    """Say once that the bot is stuck. The reason may name a secret, so it is for the narrators."""
    scene.pace = replace(scene.pace, goes_on=False, declared_at=None)
    if scene.bookmark and scene.bookmark.is_halted:
        return
    scene.bookmark = replace(scene.bookmark or Bookmark("", new_id()), is_halted=True)
    retry = Button(Text("adventure-button-retry"), "adventure-resume")
    journal.publish(
        ctx, scene, Kind.NOTICE, Post(events=(Event(Text("adventure-halted")),), buttons=(retry,))
    )
    reason = Text("adventure-halted-why", reason=Voice(ctx.catalog, ctx.campaign.language)(refusal.text))
    keepers = (member for member in ctx.members.values() if member.may_narrate)
    journal.send_letter(ctx, keepers, Post(events=(Event(reason),)))
