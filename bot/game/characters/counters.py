"""Money, experience, arrows: the narrator sets them, and players spend their own."""

from bot.game.characters.telling import tell_scenes
from bot.game.core import closed_places, naming, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.turns import slots
from bot.store.rows import CharacterRow
from rules.character import Counter
from rules.common import counters
from rules.events import Event
from rules.language.folding import fold
from rules.text import Refusal, Text, Wording, for_owner, listed

_REMOVE = ("remove", "supprimer", "retirer")


def count(ctx: CampaignContext, character: str, name: str, value: str, reason: str | None = None) -> Reply:
    """Set, change or remove a counter of one character or several."""
    why = slots.free_text(reason or "")
    lines = [(row, _change(ctx, row, name, value)) for row in naming.actors(ctx, character)]
    news = [
        (row, Event(_because(line, why), privy=None if viewer.has_open_scores(ctx, row) else ()))
        for row, line in lines
    ]
    tell_scenes(ctx, news, on_board=not ctx.member.narrator)
    return say(*(event.outcome for _, event in news))


def _change(ctx: CampaignContext, row: CharacterRow, name: str, value: str) -> Wording:
    before = row.character
    if not viewer.of(ctx).sees_scores(row):
        raise Refusal("narrator-only")
    removing = fold(value) in _REMOVE
    after = counters.remove_counter(before, name) if removing else counters.set_counter(before, name, value)
    if not (ctx.member.narrator or counters.only_spends(before, after)):
        raise Refusal("counter-only-spend")
    row.absorb(after)
    old, new = (counters.counter_named(character, name) for character in (before, after))
    if old and new:
        line = Text("counter-changed", name=row.who, counter=new.name, before=figure(old), after=figure(new))
        if closed_places.total_of(name) not in viewer.at(ctx, staging.scene_of(ctx, row)).unseen(row):
            return line
        is_step = not value.strip()[:1].isdecimal()
        told = f"{new.value - old.value:+}".replace("-", "−") if is_step else figure(new)
        return for_owner(
            row.id, line, Text("counter-made", name=row.who, counter=listed((new.name, told), " "))
        )
    if new:
        return Text("counter-made", name=row.who, counter=counters.counter_text(new))
    return Text("counter-removed", name=row.who, counter=old.name if old else name)


def figure(counter: Counter) -> Wording:
    """Put a counter's value into words: `30`, `3/10`."""
    return counter.value if counter.maximum is None else listed((counter.value, counter.maximum), "/")


def _because(line: Wording, reason: str) -> Wording:
    return Text("adjust-because", change=line, reason=reason) if reason else line
