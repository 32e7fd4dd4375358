"""The buttons of a question about what someone wrote."""

from dataclasses import replace

from bot.game.core import naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Later, Reply, say
from bot.game.prose import deeds
from bot.game.prose.reading import is_final
from bot.game.rounds import review, taps
from bot.game.turns import asks, awaiting, slots
from bot.store.documents import Ask, Guess
from bot.store.rows import CharacterRow, SceneRow
from rules.common import legality
from rules.reading.intents import Act, Ballot, Deed
from rules.state import Declaration
from rules.text import Refusal, Text


def take(ctx: CampaignContext, ask_id: str, rank: str, *answers: str, typed: str = "") -> Reply:
    """Play the guess that was tapped. If it lacks something, taps ask for that first."""
    return _take(ctx, ("guess", ask_id, rank), answers, typed)


def take_in_review(
    ctx: CampaignContext, ask_id: str, rank: str, *answers: str, typed: str = ""
) -> Reply | Later:
    """Do the same for a narrator, and show the review again."""
    reply = _take(ctx, ("guess-review", ask_id, rank), answers, typed)
    is_open = ctx.scene_here and any(ask.id == ask_id for ask in asks.of(ctx.scene_here).open)
    return reply if is_open else review.review(ctx)


def other(ctx: CampaignContext, ask_id: str) -> Reply:
    """Go on with the usual taps."""
    scene, ask = _find(ctx, ask_id)
    return taps.tap(ctx, awaiting.ticket(scene), actor=ask.actors[0] if len(ask.actors) == 1 else "")


def why(ctx: CampaignContext, ask_id: str) -> Reply:
    """Give the reasons that the table may not read."""
    scene, ask = _find(ctx, ask_id)
    return say(*(event.outcome for one in _with(scene, ask) for event in one.events if not event.is_public))


def dismiss(ctx: CampaignContext, ask_id: str) -> Reply:
    """Take back a post's questions, but for one about a turn that is owed."""
    scene, ask = _find(ctx, ask_id)
    asks.drop(ctx, scene, (one for one in _with(scene, ask) if not one.is_owed))
    return say(Text("asked-dropped"))


def _find(ctx: CampaignContext, ask_id: str) -> tuple[SceneRow, Ask]:
    scene = ctx.scene_here
    ask = next((ask for ask in asks.of(scene).open if ask.id == ask_id), None) if scene else None
    if scene is None or ask is None:
        raise Refusal("asked-over")
    if not (ctx.member.narrator or ask.member == ctx.member.id):
        raise Refusal("asked-not-yours")
    return scene, ask


def _with(scene: SceneRow, ask: Ask) -> list[Ask]:
    return [one for one in asks.of(scene).open if (one.member, one.message) == (ask.member, ask.message)]


def _take(ctx: CampaignContext, button: tuple[str, str, str], answers: tuple[str, ...], typed: str) -> Reply:
    scene, ask = _find(ctx, button[1])
    guess = {str(rank): one for rank, one in enumerate(ask.guesses)}.get(button[2])
    if guess is None:
        raise Refusal("button-unknown")
    if isinstance(guess.deed, Ballot) and ask.member != ctx.member.id:
        raise Refusal("asked-not-your-ballot")
    row = naming.actors(ctx, guess.actor)[0] if guess.actor else None
    action, deed = deeds.declaration_of(guess.deed), guess.deed
    parts: list[Deed] = [*deeds.halves(deed)] if isinstance(deed, Act) else [deed]
    with deeds.in_one_reply(ctx, scene, ask.message, spoiler=ask.is_spoiler):
        if row and action and _lacks_something(ctx, scene, row, action):
            first = taps.complete(ctx, scene, row, deeds.fit_to_store(action), button, answers, typed)
            if first.form or any(control.verb == button[0] for control in first.controls):
                return first
        else:
            first = deeds.do(ctx, row, parts[0])
        rest = [line for part in parts[1:] for line in deeds.do(ctx, row, part).lines]
    asks.drop(ctx, scene, [ask])
    _note(ctx, ask, guess)
    return replace(first, lines=[*first.lines, *rest])


def _lacks_something(ctx: CampaignContext, scene: SceneRow, row: CharacterRow, action: Declaration) -> bool:
    state = ctx.state(scene)
    state = replace(state, cast={**state.cast, row.id: row.character})
    if objection := legality.objection(ctx.system, state, action):
        return objection.text.key in deeds.LEFT_OUT
    return not action.using and len(slots.stock(ctx, state, action)) > 1


def _note(ctx: CampaignContext, ask: Ask, guess: Guess) -> None:
    """Have the post remember a roll or a gift, so that no edit makes it again."""
    entry = ctx.entry(ask.entry) if is_final(guess.deed) else None
    if entry and (origin := entry.post.origin) and origin.played:
        played = replace(origin.played, done={**origin.played.done, ask.mark: guess.deed})
        entry.post = replace(entry.post, origin=replace(origin, played=played))
