"""Deciding together. A vote is one card, which gives way to its result."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.game.core import journal, naming, pings, rights, viewer
from bot.game.core.context import CampaignContext, new_id
from bot.game.core.reply import Reply, say
from bot.game.turns import schedule
from bot.store.documents import Button, Post, Role, Tone, Vote
from bot.store.limits import VOTES_LIMIT
from bot.store.rows import CharacterRow, Kind, SceneRow, Status
from rules.events import Event
from rules.text import Refusal, Text, Wording, listed
from rules.typed.choices import read_choices, read_question

_BUTTON_ROOM = 42
"""About the characters that a phone shows of a button's label."""


def require_room(ctx: CampaignContext) -> None:
    """Refuse a vote that cannot be held here, whatever it asks."""
    rights.require_running(ctx)
    if not (ctx.member.narrator or ctx.member.id in _players(ctx, ctx.owned(ctx.member))):
        raise Refusal("vote-not-playing")
    if ctx.scene_here:
        require_room_in(ctx.scene_here)


def require_room_in(scene: SceneRow) -> None:
    """Refuse one more vote in a scene that has all that it can hold."""
    if len(scene.votes) >= VOTES_LIMIT:
        raise Refusal("vote-limit", limit=VOTES_LIMIT)


def call(ctx: CampaignContext, question: str, choices: str) -> Reply:
    """Put a question to the players of this scene or, if it has none, to the whole table."""
    require_room(ctx)
    scene = journal.scene_to_tell(ctx)
    put(ctx, scene, Vote(new_id(), ctx.member.id, read_question(question), read_choices(choices), ()))
    return say(Text("vote-called"))


def put(ctx: CampaignContext, scene: SceneRow, vote: Vote) -> None:
    """Give a vote its voters, and post its card."""
    voters = players(ctx, scene) or _players(ctx, viewer.at(ctx).among(ctx.roster()))
    if not voters:
        raise Refusal("vote-no-voter")
    vote = replace(vote, voters=voters)
    card = replace(_card(ctx, scene, vote), pings=pings.ask(ctx, scene, voters))
    scene.votes += (_post(ctx, scene, vote, card),)


def players(ctx: CampaignContext, scene: SceneRow) -> tuple[str, ...]:
    """Return the members who play a hero in a scene."""
    return _players(ctx, ctx.cast(scene))


def _is_on_ways(scene: SceneRow, vote: Vote) -> bool:
    return bool(scene.bookmark and scene.bookmark.vote == vote.id)


def offer_again(ctx: CampaignContext) -> Reply:
    """Show the ways on to someone who has scrolled past their card."""
    if not (ctx.scene_here and (vote := ctx.scene_here.vote_on_ways)):
        raise Refusal("vote-over")
    card = _card(ctx, ctx.scene_here, vote)
    return say(card.title, *(event.outcome for event in card.events), controls=card.buttons)


def cast(ctx: CampaignContext, vote_id: str, choice: str) -> Reply:
    """Count the caller's vote, in place of their last. A narrator who has none is offered to close."""
    scene, vote = _find(ctx, vote_id)
    me, index = ctx.member.id, _index(vote, choice)
    if me not in (*vote.voters, *_players(ctx, ctx.cast(scene))):
        if ctx.member.narrator:
            return offer_closing(ctx, vote_id)
        raise Refusal("vote-not-yours")
    voters = (*dict.fromkeys((*vote.voters, me)),)
    vote = replace(vote, voters=voters, ballots={**vote.ballots, me: index})
    _keep(scene, vote)
    journal.record(ctx, Kind.AUDIT, Post("ballot", role=Role.VOTE), scene=scene)
    if _is_on_ways(scene, vote):
        schedule.wake(ctx, scene)
    if ctx.is_on_autopilot and not _has_majority(ctx, vote) and is_stuck(ctx, vote):
        return say(Text("vote-tied", choice=vote.choices[index]))
    won = "vote-carried" if vote.ballots.keys() - {me} else "vote-chosen"
    return say(Text(won if _has_majority(ctx, vote) else "vote-cast", choice=vote.choices[index]))


def offer_closing(ctx: CampaignContext, vote_id: str) -> Reply:
    """Offer a narrator to close on a choice that leads. Whoever asked the question may withdraw it."""
    _, vote = _find(ctx, vote_id)
    _require_say(ctx, vote)
    leaders = _leaders(vote) if ctx.member.narrator else []
    closings = [
        Button(Text("vote-button-choose", choice=vote.choices[one]), "vote-settle", (vote.id, str(one)))
        for one in leaders
    ]
    call_off = Button(Text("vote-button-off"), "vote-off", (vote.id,), Tone.DANGER)
    return say(Text("vote-closing", leaders=len(leaders)), controls=[*closings, call_off])


def settle(ctx: CampaignContext, vote_id: str, choice: str) -> Reply:
    """Close a vote on a choice, if that still leads."""
    rights.require_narrator(ctx)
    scene, vote = _find(ctx, vote_id)
    if (index := _index(vote, choice)) not in _leaders(vote):
        offer = offer_closing(ctx, vote_id)
        return replace(offer, lines=[Text("vote-overtaken", choice=vote.choices[index]), *offer.lines])
    _close(ctx, scene, vote, index, Text("vote-tie-broken"))
    return say(Text("vote-settled", choice=vote.choices[index]))


def call_off(ctx: CampaignContext, vote_id: str) -> Reply:
    """Take a vote down, with no result. Its words are given back, in case it only needed mending."""
    scene, vote = _find(ctx, vote_id)
    _require_say(ctx, vote)
    drop(ctx, scene, vote)
    return say(Text("vote-called-off", question=vote.question, choices=listed(vote.choices, " | ")))


def follow(ctx: CampaignContext, scene: SceneRow) -> None:
    """After any change to a scene: a ballot, or someone's going away, may have made a majority."""
    for vote in () if ctx.campaign.ending else scene.votes:
        if _is_on_ways(scene, vote):  # Whoever has joined since comes along, so they have a say.
            vote = replace(vote, voters=(*dict.fromkeys((*vote.voters, *players(ctx, scene))),))
            _keep(scene, vote)
        if _has_majority(ctx, vote) or (ctx.is_on_autopilot and is_stuck(ctx, vote)):
            _close_on_leader(ctx, scene, vote)
            continue
        post, card = _card(ctx, scene, vote), ctx.entry(vote.card)
        if is_stuck(ctx, vote) and not vote.reported:  # An edit pings nobody.
            post = replace(post, pings=_narrators(ctx, scene))
            _keep(scene, _post(ctx, scene, replace(vote, reported=True), post))
        elif card is None:  # It came in a campaign file.
            if scene.channel_id:
                _keep(scene, _post(ctx, scene, vote, post))
        elif (card.post.events, card.post.buttons) != (post.events, post.buttons):
            journal.revise(ctx, card, post, "")


def close_overdue(ctx: CampaignContext, scene: SceneRow) -> None:
    """Close the vote on the ways on, if anyone has voted."""
    if (vote := scene.vote_on_ways) and vote.ballots:
        _close_on_leader(ctx, scene, vote)


def _close_on_leader(ctx: CampaignContext, scene: SceneRow, vote: Vote) -> None:
    leaders = _leaders(vote)
    lot = ctx.services.fresh_dice.roll([""], len(leaders))[0] if leaders[1:] else 1
    _close(ctx, scene, vote, leaders[lot - 1], Text("vote-tie-drawn"))


def awaited(ctx: CampaignContext, vote: Vote) -> list[str]:
    """Return the members who have yet to vote, but for those who are away or no longer play."""
    playing = _players(ctx, ctx.roster())
    return [one for one in vote.voters if one in playing and not (one in vote.ballots or ctx.is_away(one))]


def is_stuck(ctx: CampaignContext, vote: Vote) -> bool:
    """Say whether an open vote has had all its ballots, so that it waits on a narrator."""
    return bool(vote.ballots) and not awaited(ctx, vote)


def forget(ctx: CampaignContext, scene: SceneRow, member: str) -> None:
    """Take out a member's questions and ballots."""
    for vote in scene.votes:
        if vote.author == member:
            drop(ctx, scene, vote)
        elif member in vote.voters:
            others = {one: choice for one, choice in vote.ballots.items() if one != member}
            _keep(scene, replace(vote, voters=tuple(v for v in vote.voters if v != member), ballots=others))


def _players(ctx: CampaignContext, rows: Iterable[CharacterRow]) -> tuple[str, ...]:
    """Each has one vote, however many characters they play. A narrator has none for minding a hero."""
    heroes = (row for row in rows if not row.npc and row.status == Status.ACTIVE)
    played = ((ctx.members[row.player], row) for row in heroes if row.player)
    return tuple(dict.fromkeys(member.id for member, row in played if not naming.only_minds(member, row)))


def _narrators(ctx: CampaignContext, scene: SceneRow) -> tuple[str, ...]:
    return pings.ask(ctx, scene, (member.id for member in ctx.narrators_on_duty))


def _find(ctx: CampaignContext, vote_id: str) -> tuple[SceneRow, Vote]:
    rights.require_running(ctx)
    if (scene := ctx.scene_here) and (vote := next((one for one in scene.votes if one.id == vote_id), None)):
        return scene, vote
    raise Refusal("vote-over")


def _index(vote: Vote, choice: str) -> int:
    if choice not in map(str, range(len(vote.choices))):
        raise Refusal("button-unknown")
    return int(choice)


def _require_say(ctx: CampaignContext, vote: Vote) -> None:
    if not (ctx.member.narrator or ctx.member.id == vote.author):
        raise Refusal("vote-close-refused")


def _leaders(vote: Vote) -> list[int]:
    counts = Counter(vote.ballots.values())
    return sorted(choice for choice, count in counts.items() if count == max(counts.values()))


def _needed(ctx: CampaignContext, vote: Vote) -> int:
    """A ballot still counts if its voter goes away afterwards."""
    return (len(vote.ballots) + len(awaited(ctx, vote))) // 2 + 1


def _has_majority(ctx: CampaignContext, vote: Vote) -> bool:
    return max(Counter(vote.ballots.values()).values(), default=0) >= _needed(ctx, vote)


def _keep(scene: SceneRow, vote: Vote) -> None:
    scene.votes = tuple(vote if one.id == vote.id else one for one in scene.votes)


def drop(ctx: CampaignContext, scene: SceneRow, vote: Vote) -> None:
    """Take a vote down, and its card."""
    scene.votes = tuple(one for one in scene.votes if one.id != vote.id)
    if card := ctx.entry(vote.card):
        journal.retract(ctx, card)


def _close(ctx: CampaignContext, scene: SceneRow, vote: Vote, choice: int, if_tied: Text) -> None:
    drop(ctx, scene, vote)
    if scene.bookmark and _is_on_ways(scene, vote):
        scene.bookmark = replace(scene.bookmark, chosen=vote.choices[choice])
    if vote.choices[1:]:  # Turning the page is no decision.
        outcome = Text("vote-result", question=vote.question, choice=vote.choices[choice])
        tally = listed([*_tally(vote), if_tied if _leaders(vote)[1:] else ""], " · ")
        is_plain = _is_on_ways(scene, vote) and len({*vote.ballots.values()}) == 1
        result = Event(outcome, () if is_plain else (tally,))
        post = Post(events=(result,), pings=_narrators(ctx, scene), role=Role.DECISION)
        journal.publish_for(ctx, vote.author, scene, Kind.EVENT, post)


def _tally(vote: Vote) -> Iterator[Text]:
    for choice, count in Counter(vote.ballots.values()).most_common():
        yield Text("vote-tally", choice=vote.choices[choice], count=count)


def _post(ctx: CampaignContext, scene: SceneRow, vote: Vote, post: Post) -> Vote:
    """Put the card at the bottom of the channel."""
    if card := ctx.entry(vote.card):
        journal.retract(ctx, card)
    return replace(vote, card=journal.publish_for(ctx, vote.author, scene, Kind.NOTICE, post).number)


def _card(ctx: CampaignContext, scene: SceneRow, vote: Vote) -> Post:
    """Each choice has a line as well as a button, since a phone cuts a long label.

    An adventure has a card in each scene, so that one does without whatever its buttons say already.
    """
    lines: list[Wording] = []
    is_brief = _is_on_ways(scene, vote) and max(map(len, vote.choices)) <= _BUTTON_ROOM
    for index, choice in enumerate(vote.choices):
        users = (ctx.members[one].user_id or 0 for one, theirs in vote.ballots.items() if theirs == index)
        voters = [Text("vote-voter", id=user) for user in users]
        if voters or not is_brief:
            lines.append(Text("vote-line", choice=choice, count=len(voters), voters=listed(voters, " ")))
    barred = (Text("vote-out-of-reach", choice=choice) for choice in vote.out_of_reach)
    events = (*map(Event, lines), Event("", (*barred, *_footer(ctx, vote))))
    buttons = [
        Button(one, "ballot", (vote.id, str(rank)), Tone.MAIN) for rank, one in enumerate(vote.choices)
    ]
    if not (ctx.is_on_autopilot and _is_on_ways(scene, vote)):
        buttons.append(Button(Text("vote-button-close"), "vote-close", (vote.id,)))
    title = Text("vote-title", question=vote.question)
    return Post(title, events=events, buttons=tuple(buttons), role=Role.VOTE)


def _footer(ctx: CampaignContext, vote: Vote) -> list[Wording]:
    needs = Text("vote-needs", count=_needed(ctx, vote))
    if not ctx.is_on_autopilot:
        return [Text("vote-stuck") if is_stuck(ctx, vote) else needs]
    if _needed(ctx, vote) == 1:
        return []
    return [listed([needs, Text("vote-lot") if vote.choices[1:] else ""], " · ")]
