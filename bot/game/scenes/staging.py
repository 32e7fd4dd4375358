"""Running the rules on stored characters, and telling what changed."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from bot.game import viewer
from bot.game.context import CampaignContext
from bot.store.rows import CharacterRow, SceneRow
from rules.character import Character
from rules.events import Event
from rules.stage import Stage
from rules.state import State
from rules.text import Text, Veiled, Wording, mentions, nodes, public_side


@contextmanager
def staged(
    ctx: CampaignContext, scene: SceneRow | None, offstage: Iterable[CharacterRow] = ()
) -> Iterator[Stage]:
    """Play something outside a round, with fresh dice. The stage's events end with who changed state."""
    cast = {row.id: row.character for row in (*ctx.cast(scene), *offstage)}
    stage = Stage(State(ctx.campaign.house, cast, scene.fight if scene else None), ctx.services.fresh_dice)
    yield stage
    absorb(ctx, scene, stage.state)
    told = set(_already_told(ctx, stage))
    stage.events += changes(ctx, cast, {key: one for key, one in stage.cast.items() if key not in told})


def _already_told(ctx: CampaignContext, stage: Stage) -> Iterator[str]:
    """Yield each character whose state is given by a public line about it alone."""
    for event in stage.events:
        named = set(mentions(event.outcome))
        character = stage.cast.get(named.pop()) if event.privy is None and len(named) == 1 else None
        if character and ctx.system.condition(character, ctx.campaign.house) in nodes(event.outcome):
            yield character.id


def scene_of(ctx: CampaignContext, row: CharacterRow) -> SceneRow | None:
    """Return the scene that a character is in."""
    return ctx.scene_by_id(row.scene_id) if row.scene_id else None


def absorb(ctx: CampaignContext, scene: SceneRow | None, state: State) -> None:
    """Make the rules' new state the stored one."""
    for row in ctx.characters_read():
        if row.id in state.cast:
            row.absorb(state.cast[row.id])
    if scene:
        scene.fight = state.fight


def changes(
    ctx: CampaignContext, before: Mapping[str, Character], after: Mapping[str, Character]
) -> list[Event]:
    """Return a line for each character whose state is no longer what it was."""
    lift, house = viewer.settled(ctx, ctx.characters([*after])).disclose, ctx.campaign.house
    events = []
    for character in after.values():
        if character.id in before:
            was, now = (lift(ctx.system.condition(c, house)) for c in (before[character.id], character))
            if was != now:
                events.append(_change(character, was, now))
    return events


def _change(character: Character, was: Wording, now: Wording) -> Event:
    line: Wording = Text("state-change", name=character.who, before=was, after=now)
    if public_side(was) == public_side(now):
        line = Veiled((character.id,), line)
    return Event(line, privy=() if character.hidden else None)
