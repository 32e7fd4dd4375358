"""A four-round fight with a blessing, poison, cover, a stun, a fireball and one hero shielding another.

Every die shows its middle face (3 on a d6, 50 on a d100), so each figure can be worked out from the rules.
"""

from dataclasses import dataclass, field
from unittest.mock import patch

import pytest

from tests.e2e.characters.steps import stored
from tests.e2e.effects.steps import effects_on, holdings
from tests.sampling import sampled

NAMES = ("Ana", "Bran", "Chief", "Bandit 1", "Bandit 2")


@dataclass(frozen=True)
class Game:
    sheets: tuple[dict, ...]
    """Ana's, Bran's, the chief's and the bandits'."""
    spells: dict
    """The properties of those that the narrator defines. The others are actions of the game's own file."""
    blade: dict
    cover: str
    track: str
    harm: list
    """That track after each round, in the order of `NAMES`."""
    file: dict = field(default_factory=dict)


def sheet(stats, gear, skills=None):
    return {"stats": stats, "gear": gear} | ({"skills": skills} if skills else {})


HERO = "Physique 7, Action 7, Sensoriel 6, Mental 6"
FOE = "Physique 1, Action 5, Sensoriel 5, Mental 5"
FORUM = Game(
    (
        sheet(HERO, "sword", "Sword, Magic"),
        sheet(HERO, "axe", "Axe"),
        sheet(FOE, "Venom blade", "Sword"),
        sheet(FOE, "spear, armour", "Spear"),
    ),
    {"Bless": "targets 2, modifier 2, on attack, rounds 2", "Firestorm": "effect attack, targets 3"},
    {"kind": "weapon", "properties": "gives Poison, each round wound +1, rounds 1"},
    "+4",
    "wound",
    [
        [0, 2, 4, 0, 0],  # Undefended: 6 + 7 + 2 is a serious wound, and 6 + 1 + 2 a light one.
        [0, 3, 4, 1, 0],  # 16 beats 13, but 17 does not beat 13 + 4 of cover. Poison adds a level.
        [0, 3, 4, 3, 3],  # 6 + 6 + 2 against armour alone is moderate. Bran's 11 stops every blow.
        [0, 3, 5, 3, 3],
    ],
)

STURDY = "STR 10, CON 18, SIZ 18, INT 12, POW 16, APP 10, DEX "
BASIC = Game(
    (
        sheet(STURDY + "15", "dagger", "Dagger 45, Dodge 10"),
        sheet(STURDY + "14", "dagger", "Dagger 45, Dodge 10"),
        sheet(STURDY + "12", "Venom blade", "Venom blade 60, Dodge 10"),
        sheet(STURDY + "10", "dagger", "Dagger 20, Dodge 30"),
    ),
    {
        "Bless": "score 80, targets 2, modifier 10, on attack, rounds 2",
        "Firestorm": "score 80, damage 2d6, targets 3",
    },
    {"kind": "weapon", "properties": "damage 1d4, gives Poison, each round pv -1d4, rounds 1"},
    "+30",
    "damage",
    [
        [0, 4, 0, 0, 0],  # 45% misses, and fails to parry. A blow is 2, and 2 for strength and size.
        [0, 6, 0, 4, 0],  # Blessed, 55% hits, but 30% + 30 of cover dodges. The poison takes 2.
        [0, 10, 0, 10, 6],  # The firestorm takes 6, and Bran takes the blow meant for Ana.
        [0, 12, 0, 10, 6],
    ],
)

WOLF = "Strength 48, Stamina 96, Courage 48, Luck 72, Magnetism 48, Seduction 48, Speed "
GAMEBOOK = Game(
    (
        sheet(WOLF + "64", "sword"),
        sheet(WOLF + "56", "sword"),
        sheet(WOLF + "48", "Venom blade"),
        sheet("Strength 8, PV 100, Speed 8", "dagger"),
    ),
    {
        "Bless": "targets 2, modifier 2, on attack, rounds 2",
        "Firestorm": "effect damage, amount 30, targets 3",
    },
    {"kind": "weapon", "properties": "bonus 4, gives Poison, each round pv -1d4, rounds 1"},
    "+4",
    "damage",
    [
        [0, 10, 16, 0, 0],  # With Luck 72, a 6 just hits: 6 for Strength, and the weapon.
        [0, 12, 16, 36, 0],  # The blessing's 2 points are worth 20. Under cover, 6 + 2 - 4 misses.
        [0, 22, 16, 66, 30],
        [0, 24, 48, 66, 30],
    ],
)

OWN_RULES = """
format: 1
name: Mist
stats: {Might: {low: 0, high: 4}}
pools: {Health: {max: 20, down: 0}}
items: {Sword: {damage: 1d8}}
effects: {Bless: {modifier: 2, "on": attack, rounds: 2}}
actions:
  attack:
    using: {damage: 1d2}
    roll: 1d20 + Might
    against: 12
    results: [{when: margin >= 0, say: hit, target_loses: {Health: using.damage}}, {say: miss}]
  Bless:
    targets: 2
    results: [{say: blessed, effect: Bless}]
  Firestorm:
    hostile: yes
    targets: 3
    results: [{say: burnt, target_loses: {Health: 2d6}}]
"""
OWN = Game(
    (sheet("Might 1", "Sword"),) * 2 + (sheet("Might 2", "Venom blade"), sheet("Might 0", "Sword")),
    {},
    {"kind": "item", "properties": "damage 1d6, gives Poison, each round Health -1d4, rounds 1"},
    "+4",
    "lost health",
    [
        [0, 3, 0, 0, 0],  # Only the chief's 10 + 2 reaches 12.
        [0, 5, 0, 4, 0],  # Blessed, 10 + 1 + 2 does too, but not against cover.
        [0, 8, 0, 10, 6],
        [0, 10, 0, 10, 6],
    ],
    {"file": ("mist.yaml", OWN_RULES.encode())},
)
GAMES = {"forum": FORUM, "basic-conan": BASIC, "loup-ardent": GAMEBOOK, "custom": OWN}


async def seat(table, system):
    game, narrator = GAMES[system], table.narrator
    await narrator.do("campaign create", name="The Ford", system=system)
    if game.file:
        await narrator.do("game import", **game.file)
    for user, name, typed in zip((table.alice, table.bob), NAMES, game.sheets, strict=False):
        await user.do("character create", name=name, **typed)
        if (await stored(table, name)).status == "pending":
            await narrator.do("character approve", character=name)


async def prepare(narrator, game):
    for name, properties in game.spells.items():
        await narrator.do("item define", name=name, kind="spell", properties=properties)
        await narrator.do("item give", character="Ana", item=name)
    await narrator.do("item define", name="Venom blade", **game.blade)
    await narrator.do("npc add", name="Chief", **game.sheets[2])
    await narrator.do("npc add", name="Bandit", count=2, **game.sheets[3])


@pytest.mark.parametrize("system", sampled(GAMES))
async def test_it_needs_no_workaround_and_at_most_eight_commands_or_taps_a_round(table, system, monkeypatch):
    game, narrator, ana, bran = GAMES[system], table.narrator, table.alice, table.bob
    monkeypatch.setattr(table.script, "_next", lambda sides: (sides + 1) // 2)
    await seat(table, system)
    harm = []

    async def cast(spell, target):
        await (ana.act("cast", using=spell, target=target) if game.spells else ana.act(spell, target=target))

    async def bandits_wait():
        if game is FORUM:  # Elsewhere they miss. Here, a hero who attacks has no defence.
            await narrator.act("defend", character="Bandit")

    async def review():
        return await narrator.tap(table.board(), "Review")

    async def resolve(reviewed):
        await reviewed.tap("★ Resolve")
        harm.append([(await table.tracks(name)).get(game.track, 0) for name in NAMES])

    with patch.object(narrator, "interact", wraps=narrator.interact) as gestures:
        await prepare(narrator, game)

        await cast("Bless", "heroes")
        await bandits_wait()
        await bran.act("attack", target="Chief")
        await narrator.act("attack", character="Chief", target="Bran")
        await resolve(await review())
        assert await effects_on(table, "Bran") == {"Bless": 2, "Poison": 1}

        await bandits_wait()
        await ana.act("attack", target="Bandit 2")
        await bran.act("attack", target="Bandit 1")
        form = await (await review()).tap("Effect")
        cover = {"name": "Cover", "does": "Modifies rolls: defence", "amount": game.cover}
        form = await (await form.submit(character="Bandit 2", lasts="1", **cover)).tap("Effect")
        await resolve(
            await form.submit(character="Chief", name="Dazed", does="Takes the action away", lasts="1")
        )
        assert "Chief loses the action (Dazed)" in table.public()

        await cast("Firestorm", "Bandits")
        await bran.act("protect", target="Ana")
        await narrator.act("attack", character="Chief", target="Ana")
        await resolve(await review())
        assert "(in place of Ana)" in table.public()

        await ana.act("attack", target="Chief")
        await bran.act("attack", target="Chief")
        await narrator.act("surrender", character="foes")
        await resolve(await review())
        await narrator.do("give", character="Chief", to="Bran", what="everything")
        await narrator.do("counter", character="heroes", name="XP", value="+5")

    assert harm == game.harm
    assert "The fight is over" in table.public()
    assert {"Venom blade": 1, "XP": 5}.items() <= (await holdings(table, "Bran")).items()
    assert not (await effects_on(table, "Ana") or await effects_on(table, "Chief"))
    assert gestures.call_count <= 8 * len(harm)
