"""A forum scene to play tests on, with scripted dice."""

from dataclasses import replace

import pytest

from rules.character import FOES, HEROES, Character
from rules.common import legality
from rules.house import House, Item
from rules.language.catalog import LANGUAGES, Voice
from rules.language.folding import fold
from rules.odds.chances import chances
from rules.round.plan import Queue, plan_round
from rules.round.resolution import resolve
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import Declaration, Fight, State
from rules.systems.forum import SYSTEM
from rules.text import Refusal
from rules.typed.entries import read_entries
from tests.rules.scripted import ScriptedDice

NONE, CONTUSION, LIGHT, MODERATE, SERIOUS, COMA = range(6)
HOUR, DAY = 60, 1440


def person(name, skills="", gear="", spells="", npc=False, wound=NONE, **stats):
    """Make a character with 7 in every potential not given."""
    scores = dict.fromkeys(["physique", "action", "sensoriel", "mental"], 7) | stats
    sheet = Sheet(scores, *map(read_entries, (skills, gear, spells)))
    return Character(name, name, sheet, FOES if npc else HEROES, npc).with_tracks({"wound": wound})


def act(actor, action, target="", **slots):
    return Declaration(actor, action, target, **slots)


def item(name, kind, **properties):
    return Item(name, kind, properties)


def say(wording, privileged=True):
    """Return the English of a wording, having made sure that the French exists."""
    english, french = (Voice(SYSTEM.catalog, one, privileged=privileged)(wording) for one in LANGUAGES)
    assert bool(english) == bool(french)
    return english


def lines(events, privileged=True):
    return [
        text
        for e in events
        for line in (e.remarked(e.outcome), *e.details)
        if (text := say(line, privileged))
    ]


class Table:
    def __init__(self, *cast, fight=False, items=(), **rules):
        house = House(rules, {fold(one.name): one for one in items})
        self.state = State(house, {one.id: one for one in cast}, Fight() if fight else None)

    def __getitem__(self, name):
        return self.state.cast[name]

    def play(self, *actions, dice=(), secret_dice=()):
        """Resolve a round that uses exactly these dice, and return what the narrator reads."""
        for action in actions:
            legality.check(SYSTEM, self.state, action)
        scripts = ScriptedDice(dice), ScriptedDice(secret_dice)
        self.result = resolve(SYSTEM, self.state, Queue(actions), *scripts)
        assert not scripts[0].faces + scripts[1].faces
        self.state = self.result.state
        return lines(self.result.events)

    def refusal(self, action):
        with pytest.raises(Refusal) as refusal:
            legality.check(SYSTEM, self.state, action)
        return say(refusal.value.text)

    def formula(self, action):
        return say(SYSTEM.action(action.action).formula(self.state, action))

    def odds(self, action, *others):
        planned = plan_round(SYSTEM, self.state, Queue([action, *others])).actions
        return {say(v): p for v, p in chances(SYSTEM, self.state, planned, action).verdicts.items()}

    def wait(self, minutes, night=False):
        return self._on_stage(
            lambda stage, one: SYSTEM.pass_time(stage, one, minutes, night), self.state.cast
        )

    def adjust(self, name, gauge, value):
        self._on_stage(lambda stage, one: SYSTEM.adjust(stage, one, gauge, value), [name])

    def end_fight(self):
        self._on_stage(SYSTEM.leave_fight, self.state.cast)
        self.state = replace(self.state, fight=None)

    def put(self, character):
        self.state = replace(self.state, cast={**self.state.cast, character.id: character})

    def gauge(self, name, key):
        return next(gauge.value for gauge in SYSTEM.gauges(self[name], self.state.house) if gauge.key == key)

    def wound(self, name):
        return self.gauge(name, "wound")

    def remarks(self, name):
        return [say(line) for line in SYSTEM.remarks(self[name], self.state.house)]

    def _on_stage(self, hook, names):
        stage = Stage(self.state, ScriptedDice([]))
        for name in names:
            hook(stage, name)
        self.state = stage.state
        return lines(stage.events)
