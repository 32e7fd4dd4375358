"""Giving a text to the reader twice: with all that its author knows, and with what the table is shown."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.game.core import journal, rights, viewer
from bot.game.core.context import CampaignContext
from bot.store.rows import CharacterRow, SceneRow
from rules.character import Character
from rules.reading.intents import Act, Ballot, Deed, Intent, Outlook, Switch
from rules.reading.reader import read
from rules.sheet import Sheet
from rules.state import Declaration


class Reading:
    """What a text asks for. Each intent is under a mark, which stays the same as long as its words do."""

    def __init__(
        self,
        ctx: CampaignContext,
        scene: SceneRow,
        text: str,
        story: str,
        signers: Sequence[CharacterRow],
        *,
        in_public: bool,
    ) -> None:
        """`story` is the text without its asides. `signers` are whose it may be, unless it narrates."""
        rows = [row for row in (*ctx.cast(scene), *signers) if not row.hidden]
        theirs = {
            row.id: row for row in rows if rights.controls(ctx, row) and (row in signers or _plays(ctx, row))
        }
        self.text, self.story, self.in_public = text, story, in_public
        self.signers = [row for row in signers if row.id in theirs]
        speaker = self.signers[0].id if len(self.signers) == 1 else ""
        table, author = viewer.at(ctx, scene), viewer.of(ctx)
        seen = {row.id: table.seen(row).character for row in rows}
        state = ctx.state(scene)
        self.outlook = Outlook(
            ctx.system,
            replace(state, cast=seen | {one: author.sheet(row) for one, row in theirs.items()}),
            ctx.campaign.language,
            speaker,
            [one for one in theirs if one != speaker],
            _called(scene),
            [*ctx.member.saved_rolls],
            scene.places,
            {
                one: row.last_action
                for one, row in theirs.items()
                if row.last_action and _is_open(row.last_action, seen)
            },
            {
                line.actor: line.declaration.unruled()
                for line in scene.queue
                if line.actor in theirs
                and line.posted
                and line.declaration
                and _is_open(line.declaration, seen)
            },
            narrates=ctx.member.narrator and not signers,
        )
        vote = scene.vote_on_ways
        if vote and ctx.member.id in vote.voters and not all(row.npc for row in signers):
            self.outlook = replace(self.outlook, vote=vote.id, ways=vote.choices)
        self.own = self.shown = _marked(read(text, self.outlook))
        """What is played comes from `own`. What is said comes from `shown`, and from its `outlook`."""
        if in_public:
            cast = seen | {one: _as_shown(table, row) for one, row in theirs.items()}
            self.outlook = replace(self.outlook, state=replace(state, cast=cast), saved_rolls=())
            self.shown = _marked(read(text, self.outlook))

    def at_once(self) -> dict[int, Deed]:
        """Return the marked rolls, gifts and ballots."""
        marked = {mark: one.guesses[0] for mark, one in self.own.items() if one.words}
        return {mark: deed for mark, deed in marked.items() if is_final(deed)}


def is_final(deed: Deed) -> bool:
    """Say whether a deed is done once and for all, so that no edit of its post may do it again."""
    return not isinstance(deed, Act | Switch)


def is_turn(intent: Intent) -> bool:
    """Say whether an intent is an action or a move. The question for a missing turn has no guess."""
    return not intent.guesses or isinstance(intent.guesses[0], Act)


def is_ballot(intent: Intent) -> bool:
    """Say whether an intent is a choice among the ways on."""
    return bool(intent.guesses) and isinstance(intent.guesses[0], Ballot)


def mark_of(words: str, time: int = 1) -> int:
    """Return the mark of an intent whose words a post has for the first time, or for a later one."""
    return journal.checksum(f"{time} {words}")


def _plays(ctx: CampaignContext, row: CharacterRow) -> bool:
    """A narrator who names a player's hero tells of it, and does not act for it."""
    return row.npc or ctx.member.id in (row.owner, row.borrower)


def _is_open(action: Declaration, seen: Collection[str]) -> bool:
    """Say whether an action can be shown: it is no secret, and at nobody who is gone."""
    return not action.secret and {*action.targets, action.fallback} <= {*seen, ""}


def _as_shown(table: viewer.Viewer, row: CharacterRow) -> Character:
    """A sheet is shown with no state of play, which would put the fallen back on their feet."""
    is_up = table.ctx.system.can_act(row.character)
    character = table.sheet(row) if is_up else table.seen(row).character
    is_known = is_up and table.sees_scores(row)
    return character if is_known else replace(character, sheet=Sheet(character.sheet.stats))


def _called(scene: SceneRow) -> dict[str, list[str]]:
    skills: dict[str, list[str]] = {}
    for check in (check for call in scene.calls for check in call.owed if not check.secret):
        skills.setdefault(check.actor, []).append(check.declaration.using)
    return skills


def _marked(intents: Iterable[Intent]) -> dict[int, Intent]:
    """Two rolls can have the same words. Prose has none, so its best guess stands for them."""
    found, times = {}, Counter[str]()
    for intent in intents:
        words = intent.words or repr((intent.actor, intent.guesses[:1]))
        times[words] += 1
        found[mark_of(words, times[words])] = intent
    return found
