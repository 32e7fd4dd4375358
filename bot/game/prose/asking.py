"""Making the questions about a text. Nothing here reads more than its author's readers are shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from bot.game.core.context import CampaignContext, Question
from bot.game.prose import deeds
from bot.game.prose.reading import Reading, is_ballot, is_turn
from bot.game.scenes import cast
from bot.game.turns import awaiting, queue
from bot.store.documents import Ask, Guess
from bot.store.rows import CharacterRow, SceneRow, Status
from rules.common import legality
from rules.events import Event
from rules.language.folding import fold
from rules.language.names import one_line
from rules.reading.guessing import GUESSES
from rules.reading.intents import Act, Ballot, Calling, Deed, Gift, Intent, Pause, Roll, Switch, Withdrawal
from rules.text import Refusal, Text, Wording, listed

_QUOTED = 60
"""In characters."""


@dataclass(frozen=True, slots=True)
class Asker:
    """Makes the questions about one text."""

    ctx: CampaignContext
    scene: SceneRow
    reading: Reading

    def about(self, mark: int, intent: Intent) -> Ask | None:
        """Ask about an intent that was not played, unless it is prose and the answer would not matter."""
        rows = self._actors(intent)
        if not intent.words:
            question = Text("asked-prose", names=self._names(rows))
            return self._ask(mark, intent, question) if self._matters(intent) else None
        key = {Pause: "asked-rest", Calling: "asked-call"}.get(type(intent.guesses[0]), "asked-marked")
        question = Text("asked-ways" if intent.is_vague and is_ballot(intent) else key, words=_quoted(intent))
        if intent.objections:
            question = Text("asked-objection", words=_quoted(intent), reason=listed(intent.objections, " "))
        return self.barred(mark, intent) or self._ask(mark, intent, question)

    def barred(self, mark: int, intent: Intent) -> Ask | None:
        """Say so if anyone can see that an intent's character cannot play here. Dice need no character."""
        is_dice = isinstance(intent.guesses[0], Roll)
        row = self.ctx.character(intent.actor) if intent.actor and not is_dice else None
        reason = row and self._obstacle(row, takes_turn=is_turn(intent))
        return self.remark("asked-refused", mark, intent, reason=reason) if reason else None

    def refused(self, mark: int, intent: Intent, reason: Refusal, *, is_foreseen: bool) -> Ask:
        """Say why an intent was refused. A reason that the table could not have foreseen is kept from it."""
        guesses = intent.guesses[0 if isinstance(reason, Question) else 1 :]  # A tap can confirm a question.
        is_told = is_foreseen or not self.reading.in_public
        said = reason.text if is_told else Text("bracket-secret-reason")
        ask = self._ask(mark, intent, Text("asked-refused", words=_quoted(intent), reason=said), guesses)
        secret = () if is_told else (Event(Text("refused", reason=reason.text), privy=()),)
        return replace(ask, events=(*ask.events, *secret))

    def remark(self, key: str, mark: int = 0, intent: Intent | None = None, **args: Wording) -> Ask:
        """Say something that calls for no answer."""
        words = {"words": _quoted(intent)} if intent else {}
        said = (Event(Text(key, **words, **args)),)
        return Ask(mark, said, is_spoiler=bool(intent and intent.is_spoiler))

    def withdrawn(self, row: CharacterRow, act: Act) -> Ask:
        """Say that an edit took a turn back, and offer it again."""
        said = Text("asked-withdrawn", name=row.who)
        return self._ask(0, Intent(row.id, [act]), said)

    def no_turn(self, rows: Sequence[CharacterRow]) -> Ask:
        """Ask for the action that a fight awaits."""
        question = Text("asked-nothing", names=self._names(rows))
        return self._ask(0, Intent(rows[0].id if len(rows) == 1 else "", ()), question)

    def _obstacle(self, row: CharacterRow, *, takes_turn: bool) -> Text | None:
        ctx = self.ctx
        if row.status != Status.ACTIVE:
            key = "bracket-pending" if row.status == Status.PENDING else f"character-is-{row.status}"
            return Text(key, name=row.who)
        if row.scene_id != self.scene.id:
            return Text("bracket-elsewhere", name=row.who) if cast.is_busy(ctx, row) else None
        try:
            if takes_turn:
                legality.check_able(ctx.system, ctx.state(self.scene), row.id)
        except Refusal as refusal:
            return refusal.text
        return None

    def _matters(self, intent: Intent) -> bool:
        """Say whether prose gives an owed turn, a first blow, a gift, a reaction or a change of mind."""
        state = self.reading.outlook.state
        for guess in self._guesses(intent, intent.guesses[:1]):
            if (row := self.ctx.character(guess.actor) if guess.actor else None) is None:
                continue
            action, line = deeds.declaration_of(guess.deed), queue.line_of(self.scene, row.id)
            if self._obstacle(row, takes_turn=True) or not legality.has_turn(self.ctx.system, row.character):
                continue
            if isinstance(guess.deed, Withdrawal):
                return bool(queue.lines_by(self.scene, row.id))
            if isinstance(guess.deed, Gift | Switch):
                return True
            if line is None:
                return bool(state.fight or (action and legality.is_hostile(self.ctx.system, state, action)))
            if isinstance(guess.deed, Act) and self._differs(row, guess.deed):
                return not intent.is_vague
        return False

    def _differs(self, row: CharacterRow, act: Act) -> bool:
        """What a post leaves out is no difference. A secret action always differs, or this would tell it."""
        line, move = queue.line_of(self.scene, row.id), queue.line_of(self.scene, row.id, move=True)
        if act.move and not (move and fold(act.move) == fold(move.to)):
            return True
        new, old = act.action, line and line.declaration
        if not (new and old):
            return False
        parts = ((new.action, old.action), (new.targets, old.targets), (new.using, old.using or new.using))
        has_more = not {*new.options} <= {*old.options}
        return old.secret or has_more or any(said and said != declared for said, declared in parts)

    def _ask(self, mark: int, intent: Intent, said: Text, guesses: Sequence[Deed] | None = None) -> Ask:
        offered = tuple(self._guesses(intent, intent.guesses if guesses is None else guesses))
        rows = self._actors(intent) if is_turn(intent) else []
        owing = awaiting.owing_an_action(self.ctx, self.scene)
        is_owed = any(row in owing for row in rows)
        only_moves = bool(intent.guesses) and not any(map(deeds.declaration_of, intent.guesses))
        actors, is_move = tuple(row.id for row in rows), only_moves and not is_owed
        line = listed([said, *(self._standing(row) for row in rows if len(rows) == 1)], " ")
        kept = offered if is_ballot(intent) else offered[:GUESSES]
        return Ask(mark, (Event(line),), kept, actors, is_move, is_owed, intent.is_spoiler)

    def _standing(self, row: CharacterRow) -> Wording:
        """Say what holds until the question is answered, as the board does."""
        lines = [line for line in self.scene.queue if line.actor == row.id and not (line.secret or row.npc)]
        turn = [deeds.label(self.ctx, self.reading.outlook.state, deeds.as_act(line)) for line in lines]
        return Text("asked-standing", turn=listed(turn, " · ")) if turn else ""

    def _guesses(self, intent: Intent, some: Iterable[Deed]) -> Iterator[Guess]:
        """Give each deed its actor. One that names none is offered for each whose text it may be."""
        state, signers = self.reading.outlook.state, [row.id for row in self.reading.signers]
        for deed in some:
            action = deeds.declaration_of(deed)
            known = action.actor if action else intent.actor
            for actor in [known] if known or isinstance(deed, Roll | Calling | Pause | Ballot) else signers:
                name = state.cast[actor].who if actor and [actor] != signers else None
                yield Guess(actor, deed, deeds.label(self.ctx, state, deed), name)

    def _actors(self, intent: Intent) -> list[CharacterRow]:
        guessed = dict.fromkeys(guess.actor for guess in self._guesses(intent, intent.guesses))
        return self.ctx.characters([intent.actor] if intent.actor else [*filter(None, guessed)]) or [
            *self.reading.signers
        ]

    def _names(self, rows: Sequence[CharacterRow]) -> Wording:
        return listed((row.who for row in rows), " / ")


def _quoted(intent: Intent) -> str:
    return shorten(one_line(intent.words), _QUOTED, placeholder="…")
