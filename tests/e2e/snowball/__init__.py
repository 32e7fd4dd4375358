"""A fourth game, which the bot has never heard of: throw under your Aim, until someone is too cold."""

from rules.action import ATTACK, SKILL, Action, Aim, Pass
from rules.character import Gauge
from rules.house import Setting
from rules.sheet import Stat
from rules.state import Slot
from rules.system import System
from rules.text import Refusal, Text, Veiled

AIM, WARMTH = Stat("aim", Text("snowball-aim")), Stat("warmth", Text("snowball-warmth"))
SLUSH = Setting("slush", Text("snowball-slush"), note=Text("snowball-slush.about"), default=1, low=1, high=3)
CHILL = "chill"


def warmth(character):
    return max(0, character.sheet.stats[WARMTH.key] - character.track(CHILL))


def try_stat(stage, declaration, stat):
    """Roll 1d6 at or under a stat. Return whether it succeeds, and the arithmetic."""
    actor = stage[declaration.actor]
    roll, score = stage.roll(actor.id, stat, 1, 6), actor.sheet.stats[stat] + declaration.modifier
    success = declaration.waived or roll.total <= score
    stage.settle(Text("snowball-yes" if success else "snowball-no"))
    return success, Veiled((actor.id,), Text("snowball-under", roll=roll.text, score=score), roll.text)


class Throw(Action):
    key = ATTACK
    aim = Aim.REQUIRED

    def hostile(self, state, declaration):
        return True

    def perform(self, stage, declaration):
        hit, working = try_stat(stage, declaration, AIM.key)
        actor, target = stage[declaration.actor], stage[declaration.target]
        stage.mark(target.id, {CHILL: target.track(CHILL) + hit * stage.house.number(SLUSH)})
        stage.tell(Text("snowball-throws", actor=actor.who, target=target.who, hit=int(hit)), working)


class Dare(Action):
    key = SKILL
    needs = (Slot.USING,)

    def options(self, state, actor, slot):
        return (AIM, WARMTH) if slot is Slot.USING else ()

    def perform(self, stage, declaration):
        success, working = try_stat(stage, declaration, declaration.using)
        stage.tell(Text("snowball-dares", actor=stage[declaration.actor].who, success=int(success)), working)


class Cocoa(Action):
    key = "cocoa"
    instant = True

    def offered(self, state, actor):
        return not warmth(actor)

    def check(self, state, declaration):
        if warmth(state.cast[declaration.actor]):
            raise Refusal("snowball-not-frozen")

    def perform(self, stage, declaration):
        stage.mark(declaration.actor, {CHILL: 0})
        stage.tell(Text("snowball-thaws", actor=stage[declaration.actor].who))


class Snowball(System):
    key = "snowball"
    package = __name__
    actions = (Throw(), Dare(), Pass(), Cocoa())
    house_rules = (SLUSH,)

    def stats(self, house):
        return (AIM, WARMTH)

    def understand(self, character, section, entry, house):
        return Text("snowball-for-show")

    def gauges(self, character, house):
        high = character.sheet.stats[WARMTH.key]
        return [Gauge(CHILL, Text("snowball-chill"), value=high - warmth(character), high=high)]

    def condition(self, character, house):
        look = "frozen" if not warmth(character) else "damp" if character.track(CHILL) else "dry"
        return Text(f"snowball-{look}")

    def can_act(self, character):
        return warmth(character) > 0

    def alive(self, character):
        return True

    def initiative(self, character):
        return character.sheet.stats[AIM.key]

    def pass_time(self, stage, character, minutes, night):
        if night:
            stage.mark(character, {CHILL: 0})


SYSTEM = Snowball()
