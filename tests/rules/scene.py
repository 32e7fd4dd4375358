"""A scene in any system, with scripted dice, for the mechanisms that the core gives them all."""

from dataclasses import replace

import pytest

from rules import lasting
from rules.character import FOES, Character
from rules.common import legality
from rules.effect_text import TypedEffect, badge, read_effect
from rules.effects import visible
from rules.house import House, Item
from rules.language.catalog import LANGUAGES, Voice
from rules.language.folding import fold
from rules.odds.review import queue_odds
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import Declaration, Fight, State
from rules.text import Refusal
from tests.rules.scripted import ScriptedDice


def kid(name, npc=False, aim=3, warmth=5):
    """Make a snowball thrower."""
    one = Character(name, name, Sheet({"aim": aim, "warmth": warmth}))
    return replace(one, side=FOES, npc=True) if npc else one


class Scene:
    """A fight, in the order that the cast is given."""

    def __init__(self, system, *cast, fight=True):
        self.system, self.events = system, ()
        order = Fight(tuple(one.id for one in cast), imposed=True)
        self.state = State(House(), {one.id: one for one in cast}, order if fight else None)

    def __getitem__(self, name):
        return self.state.cast[name]

    def say(self, wording, language="en"):
        return {one: Voice(self.system.catalog, one, privileged=True)(wording) for one in LANGUAGES}[language]

    def define(self, name, kind, **typed):
        """Define an item, reading each property as `/item define` does."""
        [known] = [{p.key: p for p in one.properties} for one in self.system.item_kinds if one.key == kind]
        item = Item(name, kind, {key: known[key].read(str(value)) for key, value in typed.items()})
        self.state = replace(self.state, house=House(items={**self.state.house.items, fold(name): item}))

    def affect(self, who, name, **typed):
        effect = read_effect(self.system, self.state.house, self[who], TypedEffect(name, **typed))
        return self.run(lasting.add_effect, who, effect)

    def run(self, function, *args, dice=()):
        script = ScriptedDice(dice)
        stage = Stage(self.state, script)
        self.returned = function(self.system, stage, *args)
        return self._keep(stage, script)

    def play(self, *actions, dice=(), secret_dice=()):
        """Resolve a round in which the others pass, and return what the table reads."""
        for action in actions:
            legality.check(self.system, self.state, action)
        scripts = ScriptedDice(dice), ScriptedDice(secret_dice)
        return self._keep(resolve(self.system, self.state, self._queue(actions), *scripts), *scripts)

    def odds(self, *actions):
        """Return each actor's verdicts by target, and keep what each leaves out."""
        found = queue_odds(self.system, self.state, self._queue(actions))
        self.left_out = {actor: self.say(odds.left_out) for actor, odds in found.items()}
        return {
            (actor, target): {self.say(verdict): chance for verdict, chance in each.verdicts.items()}
            for actor, odds in found.items()
            for target, each in odds.by_target.items()
        }

    def refusal(self, function, *args, **kwargs):
        with pytest.raises(Refusal) as refusal:
            function(*args, **kwargs)
        return self.say(refusal.value.text)

    def badges(self, who, narrator=False):
        effects = self[who].effects
        return [self.say(badge(effect)) for effect in (effects if narrator else visible(effects))]

    def gauge(self, who):
        return self.system.gauges(self[who], self.state.house)[0].value

    @property
    def secrets(self):
        return self._read(event for event in self.events if event.privy is not None)

    def _queue(self, actions):
        idle = [one for one in self.state.cast if all(action.actor != one for action in actions)]
        up = [one for one in idle if legality.standing(self.system, self.state, one)]
        return Queue([*actions, *(Declaration(one, "pass") for one in up)])

    def _read(self, events):
        return "\n".join(
            self.say(line) for event in events for line in (event.remarked(event.outcome), *event.details)
        )

    def _keep(self, result, *scripts):
        assert not any(script.faces for script in scripts)
        self.state, self.events = result.state, result.events
        return self._read(event for event in self.events if event.privy is None)
