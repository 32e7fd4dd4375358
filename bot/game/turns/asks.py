"""The open round's questions about what people wrote, and the replies that put them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.game.turns import awaiting
from bot.store.documents import Ask, Asks, Button, Guess, Line, Post, Tone
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules.reading.guessing import GUESSES
from rules.reading.intents import Ballot, Pause
from rules.text import Text, Who, Wording


def of(scene: SceneRow) -> Asks:
    """Return what the open round has asked."""
    ticket = awaiting.ticket(scene)
    return scene.asks if scene.asks.ticket == ticket else Asks(ticket)


def keep(ctx: CampaignContext, scene: SceneRow, asks: Asks) -> None:
    """Make these the round's questions. Each post's reply is posted, edited or deleted to match."""
    by_message: dict[int, list[Ask]] = {}
    for ask in asks.open:
        if ask.message:
            by_message.setdefault(ask.message, []).append(ask)
    before, replies = scene.asks.replies, {}
    for message, number in before.items():
        if message not in by_message and (reply := ctx.entry(number)):
            journal.revise(ctx, reply, Post(retracted=True), "")
    for message, some in by_message.items():
        post = _reply_to(message, some)
        reply = ctx.entry(before.get(message)) or journal.publish(ctx, scene, Kind.NOTICE, post)
        if (reply.post.events, reply.post.buttons) != (post.events, post.buttons):
            journal.revise(ctx, reply, post, "")
        replies[message] = reply.number
    asks = replace(asks, replies=replies)
    scene.asks = Asks() if asks == Asks(asks.ticket) else asks  # A post that asks nothing redraws no board.


def drop(ctx: CampaignContext, scene: SceneRow, gone: Iterable[Ask]) -> None:
    """Take some questions back."""
    if ids := {ask.id for ask in gone}:
        asks = of(scene)
        keep(ctx, scene, replace(asks, open=tuple(ask for ask in asks.open if ask.id not in ids)))


def settle(ctx: CampaignContext, scene: SceneRow, line: Line) -> None:
    """Take back the questions that a line answers, however it was declared."""
    is_move = line.declaration is None
    drop(ctx, scene, (ask for ask in of(scene).open if line.actor in ask.actors and ask.is_move == is_move))


def clear(ctx: CampaignContext, scene: SceneRow) -> None:
    """Forget all that the round has asked."""
    keep(ctx, scene, Asks())


def follow(ctx: CampaignContext, scene: SceneRow) -> None:
    """After any change to a scene: the questions of a round that is over go with it, as do a vote's."""
    if scene.asks.ticket not in ("", awaiting.ticket(scene)):
        clear(ctx, scene)
    still_open = {"", *(vote.id for vote in scene.votes)}
    drop(ctx, scene, (ask for ask in scene.asks.open if _vote_of(ask) not in still_open))


def _vote_of(ask: Ask) -> str:
    return next((one.deed.vote for one in ask.guesses if isinstance(one.deed, Ballot)), "")


def about(scene: SceneRow, actor: str) -> Ask | None:
    """Return the question about a character's turn, if one is open."""
    return next((ask for ask in reversed(of(scene).open) if actor in ask.actors), None)


def rests(scene: SceneRow) -> list[Ask]:
    """Return the open requests for a rest."""
    return [ask for ask in of(scene).open if any(isinstance(one.deed, Pause) for one in ask.guesses)]


def unheard(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return those whose turn was written and not declared: it is asked about, or a fight waits for it."""
    wrote = {*of(scene).wrote, *(actor for actor, turn in scene.turns.items() if turn.posts)}
    owing = awaiting.owing_an_action(ctx, scene) if wrote else []
    return [row for row in ctx.cast(scene) if about(scene, row.id) or (row.id in wrote and row in owing)]


def buttons(asks: Sequence[Ask]) -> list[Button]:
    """Return the ways to answer one post's questions, the best guess first."""
    found = [
        Button(label_of(guess, guess.name), "guess", (ask.id, str(rank)), Tone.PLAIN if rank else Tone.MAIN)
        for ask in asks
        for rank, guess in enumerate(ask.guesses[: None if _vote_of(ask) else max(1, GUESSES // len(asks))])
    ]
    if turn := next((ask for ask in asks if ask.actors), None):
        label = Text("asked-button-other" if turn.guesses else "asked-button-choose")
        found.append(Button(label, "guess-other", (turn.id,), Tone.PLAIN if found else Tone.MAIN))
    if secret := next((ask for ask in asks if not all(event.is_public for event in ask.events)), None):
        found.append(Button(Text("bracket-button-why"), "guess-why", (secret.id,)))
    if idle := next((ask for ask in asks if not ask.is_owed), None):
        found.append(Button(Text("asked-button-drop"), "guess-none", (idle.id,)))
    return found


def label_of(guess: Guess, name: Who | None) -> Wording:
    """Return what a guess's button says, with or without its actor's name."""
    return Text("guess-for", name=name, what=guess.label) if name else guess.label


def _reply_to(message: int, asks: Sequence[Ask]) -> Post:
    said = (event for ask in asks for event in ask.events if event.is_public)
    events = tuple({event.outcome: event for event in said}.values())  # A group is asked about once.
    spoiler = any(ask.is_spoiler for ask in asks)
    return Post(events=events, buttons=tuple(buttons(asks)), reply_to=message, spoiler=spoiler)
