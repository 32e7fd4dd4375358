"""Five heroes and their foes in each of the four games, with small figures that are easy to follow."""

from dataclasses import dataclass

from tests.e2e.characters.steps import stored

HEROES = ("Bran", "Cleo", "Dara", "Eli", "Ana")


@dataclass(frozen=True)
class Game:
    hero: dict
    chief: dict
    bandit: dict
    spells: dict
    """The properties of those that the narrator defines. The others are actions of the game's own file."""
    blade: dict
    cover: int
    track: str
    """The one that counts harm."""
    file: str = ""


def sheet(stats, gear, skills=None):
    return {"stats": stats, "gear": gear} | ({"skills": skills} if skills else {})


FORUM = Game(
    sheet("Physique 7, Action 7, Sensoriel 6, Mental 6", "sword, armour", "Sword, Magic"),
    sheet("Physique 3, Action 5, Sensoriel 5, Mental 5", "Venom blade, armour", "Sword"),
    sheet("Physique 1, Action 5, Sensoriel 5, Mental 5", "armour"),
    {"Bless": "targets 3, modifier 2, on attack, rounds 2", "Firestorm": "effect attack, targets 3"},
    {"kind": "weapon", "properties": "gives Poison, each round wound +1, rounds 1"},
    4,
    "wound",
)

STURDY = "CON 18, SIZ 18, INT 12, POW 16, APP 10"
BASIC = Game(
    sheet(f"{STURDY}, STR 10, DEX 15", "dagger", "Dagger 45, Dodge 10"),
    sheet(f"{STURDY}, STR 10, DEX 12", "Venom blade", "Venom blade 60, Dodge 10"),
    sheet(f"{STURDY}, STR 6, DEX 10", "rope", "Brawl 55, Dodge 30"),
    {
        "Bless": "score 80, targets 3, modifier 10, on attack, rounds 2",
        "Firestorm": "score 80, damage 2d6, targets 3",
    },
    {"kind": "weapon", "properties": "damage 1d4, gives Poison, each round pv -1d4, rounds 1"},
    30,
    "damage",
)

WOLF = "Strength 48, Stamina 96, Courage 48, Luck 72, Magnetism 48, Seduction 48"
GAMEBOOK = Game(
    sheet(f"{WOLF}, Speed 64", "sword"),
    sheet(f"{WOLF}, Speed 48", "Venom blade"),
    sheet("Strength 8, Speed 8, Luck 72, PV 200", "dagger"),
    {
        "Bless": "targets 3, modifier 2, on attack, rounds 2",
        "Firestorm": "effect damage, amount 30, targets 3",
    },
    {"kind": "weapon", "properties": "bonus 4, gives Poison, each round pv -1d4, rounds 1"},
    4,
    "damage",
)

OWN = Game(
    sheet("Might 1", "Sword"),
    sheet("Might 2", "Venom blade"),
    sheet("Might 2", "Rope"),
    {},
    {"kind": "item", "properties": "damage 1d6, gives Poison, each round Health -1d4, rounds 1"},
    4,
    "lost health",
    """
format: 1
name: Mist
stats: {Might: {low: 0, high: 4}}
pools: {Health: {max: 20, down: 0}, Mana: {max: 1}}
items: {Sword: {damage: 1d8}, Knife: {damage: 1d4}}
effects: {Bless: {modifier: 2, "on": attack, rounds: 2}}
actions:
  attack:
    using: {damage: 1d2}
    roll: 1d20 + Might
    against: 12
    results: [{when: margin >= 0, say: hit, target_loses: {Health: using.damage}}, {say: miss}]
  Bless:
    targets: 3
    results: [{say: blessed, effect: Bless}]
  Firestorm:
    hostile: yes
    learned: yes
    cost: {Mana: 1}
    targets: 3
    results: [{say: burnt, target_loses: {Health: 2d6}}]
""",
)
GAMES = {"forum": FORUM, "basic-conan": BASIC, "loup-ardent": GAMEBOOK, "custom": OWN}


async def seat(table, system, names=HEROES):
    """Open a campaign, and return each hero's player."""
    game, narrator = GAMES[system], table.narrator
    await narrator.do("campaign create", name="The Ford", system=system)
    if game.file:
        await narrator.do("game import", file=("mist.yaml", game.file.encode()))
    players = {name: table.user(name.lower()) for name in names}
    for name, player in players.items():
        learned = {"spells": "Firestorm"} if game.file and name == "Ana" else {}
        await player.do("character create", name=name, **game.hero, **learned)
        if (await stored(table, name)).status == "pending":
            await narrator.do("character approve", character=name)
    return players


async def prepare(narrator, game, bandits=6):
    """Define Ana's spells and the poisoned blade, and bring on the foes."""
    for name, properties in game.spells.items():
        await narrator.do("item define", name=name, kind="spell", properties=properties, character="Ana")
    await narrator.do("item define", name="Venom blade", **game.blade)
    await narrator.do("npc add", name="Chief", **game.chief)
    await narrator.do("npc add", name="Bandit", count=bandits, **game.bandit)


def middle_face(sides):
    return (sides + 1) // 2


async def harm(table, system, names):
    return [(await table.tracks(name)).get(GAMES[system].track, 0) for name in names]
