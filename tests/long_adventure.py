"""Adventure files at the limits: one that a narrator could have written, and some that none would."""

import random

from bot.store.limits import ADVENTURE_SIZE_LIMIT, PREPARED_LIMIT

_WORDS = (
    "the a rain river old road lantern guard stone wind cold smoke bell mill waits under and of *far* été"
)
_ROOMS = ("mill", "ford", "chapel", "cellar", "orchard", "gatehouse", "quarry")


def at_the_limits():
    """Return a file for the forum game, with as many scenes as there can be, and within 1 % of the size."""
    dice, words = random.Random(1), _WORDS.split()

    def title(number):
        return f"The {_ROOMS[number % len(_ROOMS)]} {number}"

    def prose(count):
        return " ".join(dice.choices(words, k=count)).capitalize() + "."

    def scene(number):
        one, other = (title(min(number + step, PREPARED_LIMIT)) for step in (1, 2))
        text = (
            f"## {title(number)}\n\n> {prose(30)}\n>\n> {prose(20)}\n\nPlaces: the door, the yard {number}\n"
        )
        if number == PREPARED_LIMIT:
            return text
        if number % 2:
            stats = ", ".join(
                f"{s} {dice.randint(3, 9)}" for s in ("Physique", "Action", "Sensoriel", "Mental")
            )
            text += (
                f"Foes: 2 Guards, Chief {number} ({stats}; skills: Sword; gear: Sword, Mail, Key {number})\n"
            )
            text += f"Hidden: Bandit\nLoot: {number} Gold, Potion\n\n- Won: [[{one}]]\n- Lost: [[{other}]]\n"
        else:
            text += f"Gain: Token {number}\nTime: 2 hours\n\n- [[{one}|Pay]] Cost: {number} Gold\n"
            text += f"- [[{one}|Climb]] Check: Athletics {8 + number % 9}, else [[{other}]]\n"
            text += f"- [Knock](#{other.lower().replace(' ', '-')}) Needs: Token {number}\n"
        if number % 3 == 0:
            text += "\n| d6 | Meets |\n|---|---|\n" + "".join(f"| {n} | {prose(4)} |\n" for n in range(1, 7))
        if number % 5 == 0:
            text += f"\n### Handout: Letter {number}\n\n{prose(25)}\n\n### Behind the screen\n"
        return text

    scenes = [scene(number) for number in range(1, PREPARED_LIMIT + 1)]
    room = (ADVENTURE_SIZE_LIMIT - len("".join(scenes).encode())) // PREPARED_LIMIT - 5
    notes = (prose(room).encode()[:room].decode(errors="ignore") for _ in scenes)
    filled = (
        text.replace("\nPlaces:", f"\n{note}\n\nPlaces:") for text, note in zip(scenes, notes, strict=True)
    )
    return ("# The long road\n\n" + "\n".join(filled)).encode()


def hostile():
    """Return files within the size limit that are made to be slow or large to read, by name."""

    def filled(piece, start="## A\n\n", end=""):
        return start + piece * ((10**6 - len(start) - len(end)) // len(piece.encode())) + end

    def numbered(piece, count, start="## A\n\n"):
        return (start + "".join(piece.format(n=n, m=n + 1) for n in range(count)))[: 10**6]

    stats = "Physique 5, Action 5, Sensoriel 5, Mental 5"
    gear = ", ".join(f"Thing{'s' * (n % 40)} of kind{chr(97 + n // 40)}" for n in range(0, 100, 3))
    rooms = numbered("## The old room {n}\n", 999, "")
    book = "1\n\nTurn to 1.\n\n"
    return {
        **{f"quoted {n}": filled(one, "## A\n\n> x") for n, one in enumerate(MARKS)},
        **{f"item {n}": filled(one, "## A\n\n- [[A]] ") for n, one in enumerate(MARKS)},
        **{f"gamebook {n}": filled(one, book + "x") for n, one in enumerate(MARKS)},
        "brackets": filled("["),
        "quotes": filled(">"),
        "bars": filled("|"),
        "blank lines": filled("\n"),
        "items": filled("- \n"),
        "fewer items": "## A\n\n" + "- a\n" * 49_000,
        "nested lists": filled("- ", end="a"),
        "nested quotations": "## A\n\n" + (">" * 20 + " a\n") * 45_000,
        "nested items": "## A\n\n" + ("- " * 10 + "a\n") * 45_000,
        "lazy lines": "## A\n\n" + "> # a\nb\n" * 25_000,
        "blank quotation": "## A\n\n" + "> [!note]\n" * 10_000 + ">\n" * 40_000,
        "labels over blanks": "## A\n\n" + "Loot:\n" * 20_000 + "\n" * 30_000,
        "columns": "## A\n\n" + "|a" * 240_000 + "\n" + "|-" * 240_000,
        "empty cells": "## A\n\n" + ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 200,
        "tables": "## A\n\n" + "d2|a\n-|-\n1-2|b\n\n" * 9_000,
        "long heading": filled("é", "## "),
        "headings": numbered("### Handout: é{n} of the long and winding name\n", 20_000),
        "scenes": numbered("## {n}\n", 50_000),
        "sheets": numbered(f"Foes: N{{n}} ({stats}; gear: Axe {{n}}a)\n", 20_000),
        "one sheet": numbered(
            "## S{n}\nFoes: " + "Big, " * 99 + "Big\n", 990, f"## A\nFoes: Big ({stats}; gear: {gear})\n"
        ),
        "unknown foes": numbered("Foes: Nobody {n}\n", 50_000),
        "broken links": numbered("- [Go](#the-old-rom-{n})\n", 30_000, rooms),
        "links to notes": numbered("- [[Room old the {n}]]\n", 30_000, rooms),
        "ways": numbered("- [[A|The long way round, number {n}]]\n", 25_000),
        "checks": numbered("- [[A]] Check: Skill{n}a 12\n", 30_000),
        "things": numbered("## S{n}\nGain: " + ", ".join(f"T{{n}}t{k}a" for k in range(20)) + "\n", 999, ""),
        "times": numbered("Time: dusk {n}\n", 50_000),
        "turns": filled("go to 1 ", book),
        "comments": filled("%%%%<!---->"),
        "fences": "## A\n" + "".join("`" * n + "\n" for n in range(1400, 3, -1)),
        "parted accents": "## A\n"
        + "".join(f"Gain: a{n}" + ("\u0301\u0316" * 10 + "*") * 190 + "\n" for n in range(120)),
        "ligatures": numbered("## {n}" + "\ufdfa" * 300 + "\n", 999, ""),
        "many signs": "## A\n### " + "".join(map(chr, range(0x20000, 0x20000 + 240_000))),
        "accents": filled("\u0301\u0316", "## A\n\n> a"),
    }


MARKS = (
    "[",
    "[[a|",
    "[a](",
    "[[]",
    "[](())",
    "<a ",
    "\\",
    "_",
    "*",
    "&a",
    "^[",
    " ^",
    "(",
    " ",
    "1",
    "cost:",
    "é.",
)
