"""A scene's ways on: which are open, putting them to the vote, and taking one."""

from dataclasses import dataclass, replace
from functools import partial

from bot.game.adventures import goods, opening, outcomes
from bot.game.campaigns import ending
from bot.game.core import boards, journal
from bot.game.core.context import CampaignContext, new_id
from bot.game.rolls import check_rolls
from bot.game.story import votes
from bot.game.turns import schedule
from bot.game.turns.slots import Typed
from bot.store.adventures import Bookmark, Outcome, Prepared, Way
from bot.store.documents import Button, Post, Vote
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules.checks import tally
from rules.events import Event
from rules.language.catalog import Voice
from rules.text import Refusal, Text, Wording, listed
from rules.typed.choices import CHOICE_LIMIT, MOST_CHOICES

_NOWHERE = ""
"""Where a way leads that ends the adventure."""
_KINDS = {
    Outcome.WON: (Outcome.WON, Outcome.NONE),
    Outcome.FLED: (Outcome.NONE, Outcome.LOST),
    Outcome.LOST: (Outcome.LOST,),
}


@dataclass(frozen=True, slots=True)
class Offer:
    """What the table is offered, in its own language. It tells nothing of where a way leads."""

    open: dict[str, Way]
    out_of_reach: tuple[str, ...]


def fitting(mark: Bookmark, prepared: Prepared) -> list[Way]:
    """Return the ways that fit how the fight went: the first kind that the scene has."""
    kinds = _KINDS.get(mark.outcome, (Outcome.NONE, Outcome.WON))
    return next(filter(None, ([way for way in prepared.ways if way.after is kind] for kind in kinds)), [])


def offer(ctx: CampaignContext, scene: SceneRow, mark: Bookmark, prepared: Prepared) -> Offer:
    """Return the ways that the heroes can take. If there is none left, they can turn back, or stop."""
    say, found, barred = Voice(ctx.catalog, ctx.campaign.language), dict[str, Way](), list[str]()
    ways = fitting(mark, prepared)
    for way in (one for one in ways if one.label not in mark.failed):
        choice = choice_for(say, way)
        if way.otherwise or not lacking(ctx, scene, way):
            found.setdefault(choice, way)
        elif not goods.lacking(ctx, scene, way.needs, to_pay=False):
            barred.append(choice)
    if ways and not found:
        if mark.came_from in opening.loaded(ctx).adventure.by_key:
            found[say(Text("way-back"))] = Way("", mark.came_from)
        found[say(Text("way-stop"))] = Way("", _NOWHERE)
    return Offer(dict([*found.items()][:MOST_CHOICES]), tuple(barred[:MOST_CHOICES]))


def choice_for(say: Voice, way: Way) -> str:
    """A way is offered with its price and its check, which its words make room for."""
    terms = say(listed([goods.worded(way.cost), listed([way.skill, way.difficulty], " ")]))
    label, after = way.label or say(Text("way-on")), f" ({terms[: CHOICE_LIMIT // 2]})" if terms else ""
    room = CHOICE_LIMIT - len(after)
    return (label if len(label) <= room else label[: room - 1] + "…") + after


def lacking(ctx: CampaignContext, scene: SceneRow, way: Way) -> Wording:
    """Name what a way costs or needs, and the heroes have not."""
    needed = goods.lacking(ctx, scene, way.needs, to_pay=False)
    return goods.worded(short) if (short := needed + goods.lacking(ctx, scene, way.cost, to_pay=True)) else ""


def put_to_vote(ctx: CampaignContext, scene: SceneRow, offered: Offer) -> None:
    """Post the vote on some ways, unless it is already there."""
    old, choices = scene.vote_on_ways, tuple(offered.open)
    if old and (old.choices, old.out_of_reach) == (choices, offered.out_of_reach):
        return
    opening.withdraw_vote(ctx, scene)
    votes.require_room_in(scene)
    question = Voice(ctx.catalog, ctx.campaign.language)(Text("way-question", count=len(choices)))
    author = opening.loaded(ctx).member_id or ""
    vote = Vote(new_id(), author, question, choices, (), out_of_reach=offered.out_of_reach)
    opening.mark(scene, vote=vote.id)
    votes.put(ctx, scene, vote)
    boards.repost(scene)


def take(ctx: CampaignContext, scene: SceneRow, prepared: Prepared, way: Way) -> None:
    """Pay for a way and roll its check, then open where it leads. One that fails with no `else` closes."""
    if way.to == _NOWHERE:
        end(ctx, scene)
        return
    if way.otherwise and lacking(ctx, scene, way):
        opening.open_scene(ctx, scene, way.otherwise)
        return
    if way.after is Outcome.WON:
        outcomes.win(ctx, scene, prepared)
    goods.apply(ctx, scene, lose=way.cost)
    if to := way.to if not way.skill or _passes(ctx, scene, way) else way.otherwise:
        opening.open_scene(ctx, scene, to)
    elif scene.bookmark:
        opening.withdraw_vote(ctx, scene)
        opening.mark(scene, failed=(*scene.bookmark.failed, way.label))


def _passes(ctx: CampaignContext, scene: SceneRow, way: Way) -> bool:
    """All who are on their feet roll at once, since choosing the way was their tap. Half must pass."""

    def roll(row: CharacterRow) -> check_rolls.Result:
        typed = Typed(using=way.skill, difficulty=way.difficulty or None)
        return check_rolls.roll(
            ctx, row, check_rolls.read(ctx, row, typed, None, secret=False), official=True
        )

    able = goods.able(ctx, scene)
    tries = [ctx.attempt((scene.channel_id, row.name, way), partial(roll, row)) for row in able]
    results = [one for one in tries if not isinstance(one, Refusal)]
    passes = [one.passed for one in results]
    events = [event for one in results for event in one.events]
    events += [Event(tally(passes))] if results[1:] else []
    check_rolls.publish(ctx, events or [Event(Text("way-nobody-can", test=way.skill))], secret=False)
    return any(passes) and 2 * sum(passes) >= len(passes)


def end(ctx: CampaignContext, scene: SceneRow) -> None:
    """Tell the table that the adventure is over. The campaign is not."""
    is_lost = bool(scene.bookmark and scene.bookmark.outcome in (Outcome.LOST, Outcome.FLED))
    opening.withdraw_vote(ctx, scene)
    opening.mark(scene, is_over=True)
    schedule.set_deadline(ctx, scene, None)
    scene.bulletin = replace(scene.bulletin, pings={}, put_off=())
    again = [Button(Text("adventure-button-again"), "adventure-again")] if ctx.is_on_autopilot else []
    last_word = Event(Text("adventure-lost" if is_lost else "adventure-over"))
    post = Post(Text("ending-title"), events=(last_word,), buttons=(ending.BOOK, *again))
    journal.publish(ctx, scene, Kind.NOTICE, post)
