"""Playing a text: what is sure is done, and what is not, or is refused, is asked about."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from operator import eq

from bot.game.core import journal
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Reply
from bot.game.prose import deeds
from bot.game.prose.asking import Asker
from bot.game.prose.reading import Reading, is_ballot, is_final, is_turn
from bot.game.turns import asks, awaiting, queue
from bot.store.documents import Ask, Line, Played, Post
from bot.store.rows import CharacterRow, SceneRow
from rules.common import legality
from rules.reading.intents import INTENT_LIMIT, Act, Ballot, Deed, Gift, Intent
from rules.text import Refusal, Text


class Playing:
    """One text, new or edited. `before` is what its earlier versions have played."""

    def __init__(
        self,
        ctx: CampaignContext,
        scene: SceneRow,
        reading: Reading,
        before: Played,
        message: int | None = None,
        entry: int | None = None,
    ) -> None:
        self._ctx, self._scene, self._reading, self._message = ctx, scene, reading, message
        self._asker, self._before, self._entry = Asker(ctx, scene, reading), before, entry
        self._earlier = [
            ask
            for ask in asks.of(scene).open
            if (entry and ask.entry == entry) or (message and ask.message == message)
        ]
        # An edit tries again what is still asked about, and leaves the rest as it was.
        self._settled = {*before.read} - {ask.mark for ask in self._earlier}
        self._declared, self._done = dict(before.declared), dict(before.done)
        self._withdrawn: dict[str, Act] = {}
        self.asks: list[Ask] = []
        self.receipts: list[Reply] = []

    def play(self, *, is_trusted: bool = True) -> Played:
        """Play the text, and return what an edit must know. One that is not trusted is only asked about."""
        reading = self._reading
        if not self._before.is_open_in(self._scene.round):
            late = [
                (mark, one) for mark, one in reading.shown.items() if one.words and mark not in self._settled
            ]
            self.asks += [self._asker.remark("asked-too-late", *first) for first in late[:1]]
        elif len(reading.own) > INTENT_LIMIT:
            self.asks.append(
                self._asker.remark("refused", reason=Text("bracket-too-many", limit=INTENT_LIMIT))
            )
        else:
            self._withdraw()
            self._spot_changed_rolls()
            sure = [(mark, one) for mark, one in reading.own.items() if one.is_sure and is_trusted]
            self._play_sure([(mark, one) for mark, one in sure if not self._is_before_its_card(one)])
            self._ask_the_rest()
            self._settled = {*reading.own, *reading.shown}
        self._keep_asks()
        round_number = self._before.round or self._scene.round
        return Played(round_number, tuple(sorted(self._settled)), self._declared, self._done)

    def _is_before_its_card(self, intent: Intent) -> bool:
        """A post that is older than a vote was not written for it, however late it is read or edited."""
        if not (self._message and is_ballot(intent) and (vote := self._scene.vote_on_ways)):
            return False
        card = self._ctx.entry(vote.card)
        return not (card and card.message_id and card.message_id < self._message)

    def _withdraw(self) -> None:
        """Take back what the text no longer says, unless its player has declared otherwise since."""
        for key, line in [*self._declared.items()]:
            if self._still_says(key, line):
                continue
            del self._declared[key]
            self._settled -= {mark for mark in self._reading.own if _key(mark, line) == key}
            queued = queue.line_of(self._scene, line.actor, move=line.declaration is None)
            if queued and _bare(queued) == line and (row := self._ctx.character(line.actor)):
                queue.remove(self._ctx, self._scene, row, queued)
                if line.declaration or not self._marked_turns(line.actor):
                    other = self._withdrawn.get(row.id, Act())
                    self._withdrawn[row.id] = Act(line.declaration or other.action, line.to or other.move)

    def _still_says(self, key: str, line: Line) -> bool:
        """A turn that has become doubtful stands until its question is answered."""
        if any(
            _key(mark, line) == key and one.actor in ("", line.actor)
            for mark, one in self._reading.own.items()
        ):
            return True
        return any(
            not (intent.is_sure and isinstance(act := intent.guesses[0], Act))
            or (act.action if line.declaration else act.move)
            for intent in self._marked_turns(line.actor)
        )

    def _marked_turns(self, actor: str) -> list[Intent]:
        return [
            one
            for one in self._reading.own.values()
            if one.words and is_turn(one) and one.actor in ("", actor)
        ]

    def _spot_changed_rolls(self) -> None:
        """A roll or a gift that is new, where one that was made is gone, is that one reworded or changed."""
        own, vote = self._reading.own, self._reading.outlook.vote
        for mark, deed in [*self._done.items()]:
            if isinstance(deed, Ballot) and deed.vote == vote and mark not in own:
                del self._done[mark]  # A ballot can be changed until its vote closes.
        self._settled |= {*self._done}
        for is_alike, (mark, deed) in product((eq, _is_same_kind), self._reading.at_once().items()):
            gone = [old for old, made in self._done.items() if old not in own and is_alike(made, deed)]
            if gone and self._is_new(mark):
                self._done[mark] = self._done.pop(gone[0])
                self._settled.add(mark)
                if deed != self._done[mark]:
                    key = "asked-way-taken" if isinstance(deed, Ballot) else "asked-changed"
                    self.asks.append(self._asker.remark(key, mark, own[mark]))

    def _is_new(self, mark: int) -> bool:
        return mark not in self._settled and all(ask.mark != mark for ask in self._earlier)

    def _play_sure(self, sure: Sequence[tuple[int, Intent]]) -> None:
        for spoiler in dict.fromkeys(intent.is_spoiler for _, intent in sure):
            with deeds.in_one_reply(self._ctx, self._scene, self._message, spoiler=spoiler):
                for mark, intent in sure:
                    if intent.is_spoiler == spoiler and mark not in self._settled:
                        self._play_one(mark, intent)

    def _play_one(self, mark: int, intent: Intent) -> None:
        row, deed = self._ctx.character(intent.actor) if intent.actor else None, intent.guesses[0]
        if self._asker.barred(mark, intent):
            return
        parts: Sequence[Deed] = deeds.halves(deed) if isinstance(deed, Act) else [deed]
        refused = [(part, refusal) for part in parts if (refusal := self._try(mark, row, part))]
        if not refused:
            self._settled.add(mark)
        elif refused[0][1].text.key not in deeds.LEFT_OUT:
            self._tell_refusal(mark, intent, *refused[0])

    def _tell_refusal(self, mark: int, intent: Intent, part: Deed, refusal: Refusal) -> None:
        """If only its author's secrets made it sure, a reply would tell of them: "she still has a potion"."""
        shown = self._reading.shown.get(mark)
        if shown and shown.is_sure:
            self._settled.add(mark)
            self.asks.append(
                self._asker.refused(mark, shown, refusal, is_foreseen=self._is_foreseen(part, refusal))
            )
        else:
            said = self._asker.remark("asked-refused", mark, intent, reason=refusal.text).events
            journal.send_letter(self._ctx, [self._ctx.member], Post(events=said))

    def _try(self, mark: int, row: CharacterRow | None, deed: Deed) -> Refusal | None:
        """Do a deed, unless an earlier version declared the very same, and take note of it."""
        line = Line(row.id, deed.action, deed.move) if row and isinstance(deed, Act) else None
        if line not in self._declared.values():
            outcome = self._ctx.attempt((mark, repr(deed)), partial(deeds.do, self._ctx, row, deed))
            if isinstance(outcome, Refusal):
                return outcome
            self.receipts.append(outcome)
            if is_final(deed):
                self._done[mark] = deed
            elif line and (queued := queue.line_of(self._scene, line.actor, move=line.declaration is None)):
                others = {key: one for key, one in self._declared.items() if one.slot != line.slot}
                self._declared = others | {_key(mark, line): _bare(queued)}
        return None

    def _is_foreseen(self, deed: Deed, refusal: Refusal) -> bool:
        """Say whether the table could have worked a refusal out. What a character has to give, it cannot."""
        if (action := deeds.declaration_of(deed)) is None:
            return not (isinstance(deed, Gift) or isinstance(refusal, Question))
        objection = legality.objection(self._ctx.system, self._reading.outlook.state, action)
        return objection is not None and objection.text == refusal.text

    def _ask_the_rest(self) -> None:
        reading = self._reading
        played = {
            one.actor for mark, one in reading.own.items() if is_turn(one) and self._is_played(mark, one)
        }
        for mark, intent in reading.shown.items():
            is_open = mark not in self._settled and not (is_turn(intent) and intent.actor in played)
            if is_open and (ask := self._asker.about(mark, intent)):
                self.asks.append(ask)
        for row in self._ctx.characters([*self._withdrawn]):
            if not row.hidden:
                self.asks.append(self._asker.withdrawn(row, self._withdrawn[row.id]))
        if reading.story and not played and not _actors_of(self.asks):
            self._ask_for_a_turn()

    def _is_played(self, mark: int, intent: Intent) -> bool:
        return intent.is_sure and mark in self._settled

    def _ask_for_a_turn(self) -> None:
        """Once a round. An edit keeps the question that its post had."""
        owing = awaiting.owing_an_action(self._ctx, self._scene)
        asked = {*asks.of(self._scene).asked} - _actors_of(self._earlier)
        if rows := [row for row in self._reading.signers if row in owing and row.id not in asked]:
            self.asks.append(self._asker.no_turn(rows))

    def _keep_asks(self) -> None:
        """These questions replace those about the text's earlier versions, and about earlier posts."""
        self.asks = [self._addressed(ask) for ask in self.asks]
        now, reading = asks.of(self._scene), self._reading
        kept = [
            old for old in now.open if old not in self._earlier and not any(map(old.yields_to, self.asks))
        ]
        owing = awaiting.owing_an_action(self._ctx, self._scene) if reading.story else []
        wrote = {*now.wrote, *(row.id for row in reading.signers if row in owing)}
        asked = {*now.asked, *_actors_of(self.asks)}
        now = replace(now, open=(*kept, *self.asks), wrote=tuple(sorted(wrote)), asked=tuple(sorted(asked)))
        asks.keep(self._ctx, self._scene, now)

    def _addressed(self, ask: Ask) -> Ask:
        """A question's id comes from all that it offers, so a button never does other than it says."""
        ask = replace(ask, member=self._ctx.member.id, entry=self._entry, message=self._message)
        return replace(ask, id=f"{journal.checksum(repr((awaiting.ticket(self._scene), ask))):x}")


def _actors_of(some: Collection[Ask]) -> set[str]:
    return {actor for ask in some for actor in ask.actors}


def _is_same_kind(one: Deed, other: Deed) -> bool:
    return all(isinstance(one, kind) == isinstance(other, kind) for kind in (Gift, Ballot))


def _key(mark: int, line: Line) -> str:
    return f"{mark} {'action' if line.declaration else 'move'}"


def _bare(line: Line) -> Line:
    return Line(line.actor, line.declaration and line.declaration.unruled(), line.to)
