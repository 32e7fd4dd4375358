"""Small adventures that no narrator would write, but that the reader accepts."""

from rules.character import Character
from rules.house import House
from rules.language.catalog import Voice

SCENES = ("Ash", "Birch", "Cedar", "Elm", "Fir")
PRIZES = {scene: (f"{scene} seed", f"{scene} crown") for scene in SCENES}
"""What each scene gives and what its fight yields, one of each. No other scene gives them."""
ODD_GIFTS = ("5 Gold", "2d6 Gold", "all Gold", "Potion", "Alarm 2/6", "999999 Pebble, 999999 Pebble")
"""Nobody can hold that many pebbles."""


def random_file(random, system):
    """Return the text of an adventure for a game."""
    say, sheet = Voice(system.catalog, "en"), system.pregens[0].sheets["en"]
    gauges = [say(one.label) for one in system.gauges(Character("hero", "Hero", sheet), House())]
    skills = [entry.name for entry in sheet.skills[:2]] + [
        say(stat.label) for stat in system.stats(House())[:2]
    ]
    foes = [foe.names["en"] for foe in system.bestiary]
    scenes = SCENES[: random.randint(2, len(SCENES))]
    pick = random.choice

    def some(odds, text):
        return text if random.random() < odds else ""

    def link():
        return f"[[{pick(scenes)}]]"

    def thing():
        return pick(["3 Gold", "900 Gold", "Moon", *PRIZES[pick(scenes)], f"2 {pick(gauges)}"])

    def harm():
        return f"{pick(['1', '1d6', 'all', '999'])} {pick(gauges[:1] * 3 + gauges)}"

    def cast():
        return pick(["{}", "{}", "2 {}", "1 {} per hero", "4 {} per hero"]).format(pick(foes[:3] * 3 + foes))

    def terms():
        asked = some(0.3, f" Cost: {thing()}") + some(0.15, f" Needs: {thing()}")
        asked += some(0.3, f" Check: {pick(skills)}")
        return asked and asked + some(0.5, f", else {link()}")

    def scene(name):
        gain, loot = PRIZES[name]
        has_fight, ways = random.random() < 0.6, random.randint(name == scenes[0], 3)
        odd = pick([*ODD_GIFTS, harm()])
        lines = [
            f"## {name}\n\n> Under the {name}.\n",
            some(0.3, "Places: the root, the bough"),
            some(0.85 * has_fight, f"Foes: {cast()}"),
            some(0.4 if has_fight else 0.1, f"Hidden: {cast()}"),
            some(0.25, f"Allies: Friend ({pick(foes)})"),
            f"Gain: {gain}" + some(0.5, f", {odd}"),
            some(0.35, f"Lose: {pick([harm(), harm(), thing(), 'all Gold'])}"),
            f"Loot: {loot}" + some(0.3, f", {pick(ODD_GIFTS)}"),
            some(0.25, f"Time: {pick(['10 minutes', '3 days', 'night'])}"),
            *(f"- [Way {n}](#{pick(scenes).lower()}){terms()}" for n in range(ways)),
            some(0.8 if has_fight else 0.1, f"- Won: {link()}{some(0.2, terms())}"),
            some(0.8 if has_fight else 0.1, f"- Lost: {link()}{some(0.2, terms())}"),
            some(0.2, "\n### Handout: A leaf\n\nIt is blank."),
        ]
        return "\n".join(filter(None, lines))

    return "# The Wood\n\n" + "\n\n".join(map(scene, scenes)) + "\n"
