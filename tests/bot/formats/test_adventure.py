"""Reading adventure files."""

import random
import re
from pathlib import Path

import pytest

from bot.formats.adventure import Game, outline, read_adventure, summary
from bot.store.adventures import Extras, Handout, Outcome, Part, Table, Thing, Way
from bot.store.documents import SavedNpc
from bot.store.limits import ADVENTURE_SIZE_LIMIT, PREPARED_LIMIT, TEXT_LIMIT
from rules.house import House
from rules.language.catalog import Catalog, Voice
from rules.language.names import clean_name
from rules.sheet import Entry, Sheet
from rules.systems import built_in
from rules.text import Refusal
from rules.typed.entries import read_entries
from tests.long_adventure import at_the_limits

CASES = Path(__file__).parents[2] / "cases" / "adventures"
SYSTEMS = built_in()
CATALOG = Catalog(["bot", "rules", *(system.package for system in SYSTEMS.values())])
SAY = Voice(CATALOG, "en")
STATS = "Physique 8, Action 6, Sensoriel 5, Mental 5"
WON, LOST = Outcome.WON, Outcome.LOST


def read(text, system="forum", language="en", bestiary=None):
    data = text.encode() if isinstance(text, str) else text
    return read_adventure(data, "My prep.md", Game(SYSTEMS[system], House(), bestiary or {}, language))


def case(name, **game):
    return read((CASES / name).read_bytes(), **game)


def scene(body, **game):
    return read(f"## A\n{body}\n\n## The far bank\n\n## C\n", **game).adventure.scenes[0]


def refused(text, **game):
    with pytest.raises(Refusal) as refusal:
        read(text, **game)
    Voice(CATALOG, "fr")(refusal.value.text)
    return SAY(refusal.value.text)


def warned(reading):
    return [
        (one.args["line"], one.args["cause"].key.removeprefix("adventure-file-")) for one in reading.warnings
    ]


def for_the_table(adventure):
    parts = [
        (one.narration, one.handouts, one.ways, one.places, one.cast, one.gain, one.lose, one.loot)
        for one in adventure.scenes
    ]
    return repr([adventure.pitch, parts, [one.title for one in adventure.scenes if adventure.shows_titles]])


def test_a_file_written_for_the_bot():
    reading = case("toll-bridge.md")
    adventure = reading.adventure
    bridge, steel, swept, *_, road = adventure.scenes
    assert (adventure.title, adventure.notes) == (
        "The Toll Bridge",
        "The guards have not been paid since spring.",
    )
    assert adventure.shows_titles and not reading.warnings
    assert bridge.narration == (
        "Dusk, and rain on the river. Two shapes bar the only bridge for ten leagues.",
    )
    assert bridge.notes == "They would rather be bribed than fight."
    assert bridge.places == ("the bridge", "the parapet", "the bank")
    assert bridge.ways == (
        Way("Pay the toll", "the far bank", cost=(Thing("Gold", "5"),)),
        Way("Swim", "the far bank", skill="Athletics", difficulty="12", otherwise="swept away"),
        Way("Show the seal", "the far bank", needs=(Thing("Bailiff's seal"),)),
        Way("Draw your swords", "steel"),
    )
    assert bridge.handouts == (Handout("The notice", "By order of the bailiff, five crowns a head."),)
    assert steel.cast == (
        Extras("Guard", "guard", count=2),
        Extras("Sergeant", "sergeant"),
        Extras("Bandit", "bandit", Part.HIDDEN),
    )
    sergeant = adventure.sheets["sergeant"]
    assert sorted(sergeant.stats.values()) == [5, 5, 6, 8]
    assert (sergeant.skills, sergeant.gear) == ((Entry("Sword"),), (Entry("Sword"), Entry("Mail")))
    assert steel.loot == (Thing("Gold", "12"), Thing("Potion"))
    assert steel.ways == (Way("", "the far bank", WON), Way("", "the cells", LOST))
    assert (swept.lose, swept.time) == ((Thing("Gold", "all"),), "2 hours")
    assert road.tables == (Table("On the road", "1d6", ((4, "Nobody"), (6, "A pedlar"))),)


def test_obsidian_notes_show_only_their_quotations():
    reading = case("obsidian.md")
    adventure = reading.adventure
    causeway, nave, _ = adventure.scenes
    assert not adventure.shows_titles and "HUSH" not in for_the_table(adventure)
    assert causeway.narration == (
        "The tide has drawn back from a road of black stones, and at the far end of it the abbey stands up "
        "to its knees in the grey sea.\n\nA bell rings once. Nobody is in the tower.",
    )
    assert nave.narration == (
        "Candles float in the nave, each on its own saucer.\n\nSomeone has carved on the door:\n\n"
        "*Ebb and flow,*\n*down we go.*",
    )
    assert "> [!note]- If they search\n> HUSH The key is in the font.\n\n```dataview\nLIST" in nave.notes
    assert "Ask who wants the boat" in adventure.notes and not any(one.ways for one in adventure.scenes)
    stones = ((3, "Weed and crabs"), (5, "A pilgrim's badge · 2 sp"), (6, "A boot, still warm"))
    inn = ((1, "The bell rings by itself"), (2, "The monks buy no bread"), (4, "Nothing new"))
    assert adventure.all_tables == [Table("The causeway", "1d6", stones), Table("Rumours", "1d4", inn)]
    lines = (CASES / "obsidian.md").read_text("utf-8").split("\n")
    kept_back = [
        "> [!tip] Pacing",
        "> > [!secret]",
        "> [!note]- If they search",
        '> HUSH "I only held them under," he will say.',
    ]
    assert warned(reading) == [(lines.index(line) + 1, "kept-back") for line in kept_back]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_french_file(encoding):
    text = (CASES / "french.md").read_text("utf-8").replace("\n", "\r\n").replace(" :", "\xa0:")
    reading = read(text.encode(encoding), language="fr")
    lock, water, floor, loft = reading.adventure.scenes
    assert not reading.warnings
    assert reading.adventure.pitch == "Un meunier a disparu, et sa roue tourne encore."
    assert (lock.places, lock.time) == (("le bief", "la passerelle"), "night")
    assert lock.ways == (
        Way("Payer l’éclusier", "l etage", cost=(Thing("pièces d’or", "3"),)),
        Way("Passer par la roue", "l etage", skill="Athlétisme", difficulty="difficile", otherwise="a l eau"),
        Way("Ouvrir", "l etage", needs=(Thing("Clé du moulin"), Thing("Corde", "2"))),
    )
    assert water.lose == (Thing("or", "all"), Thing("Flèche", "1d6"))
    assert water.gain == (Thing("Blessure", "all"),)
    assert floor.cast == (
        Extras("Garde", "garde", count=2),
        Extras("Loup", "loup", per_hero=True),
        Extras("Maître Fauvel", "maitre fauvel"),
        Extras("La Fouine", "la fouine", Part.HIDDEN),
    )
    assert loft.cast == (Extras("La Fouine", "la fouine", Part.ALLY),)
    sheets = reading.adventure.sheets
    assert sheets["maitre fauvel"].spells == (Entry("Flamme noire", tags=("attaque",)), Entry("Brume"))
    assert sheets["la fouine"].gear == (Entry("Gourdin"),)
    assert floor.loot == (Thing("Or", "12"), Thing("Potion", "2"), Thing("Épée runique 18"))
    assert floor.ways == (Way("", "le grenier", WON), Way("", "a l eau", LOST))


def test_a_no_break_space_is_a_space_but_around_french_punctuation():
    text = (CASES / "toll-bridge.md").read_text("utf-8")
    assert read(text.replace(" ", "\xa0")) == read(text)
    assert scene("> «\xa0Qui va là\u202f?\xa0»").narration == ("«\xa0Qui va là\u202f?\xa0»",)


def test_a_gamebook_in_plain_text():
    adventure = case("gamebook.txt").adventure
    assert adventure.is_gamebook and "HUSH" not in for_the_table(adventure)
    assert [one.title for one in adventure.scenes] == ["§ 1", "§ 2", "§ 3", "§ 4", "§ 5"]
    assert [one.ways for one in adventure.scenes] == [
        (Way("If you take the left path", "2"), Way("If you would rather follow the draught", "3")),
        (Way("If you win", "4", WON), Way("If you are killed", "5", LOST)),
        (Way("To force the door", "4", skill="Athletics", otherwise="5"), Way("Turn to 1", "1")),
        (Way("Will you rest", "5"), Way("Start again", "1")),
        (),
    ]
    assert adventure.by_key["1"].narration[0].endswith("follow the draught, turn to 3.")
    assert adventure.by_key["3"].narration == ("A door, swollen with damp.",)


def test_a_french_gamebook():
    adventure = case("livre-jeu.txt").adventure
    assert adventure.title == "My prep"
    assert [one.ways for one in adventure.scenes] == [
        (Way("Si vous prenez à gauche", "2"), Way("Si vous préférez le courant d’air", "3")),
        (Way("Si vous êtes vainqueur", "3", WON), Way("Si vous êtes tué", "4", LOST)),
        (Way("", "4", WON), Way("", "1", LOST)),
        (),
    ]
    assert "Adversaire" not in adventure.by_key["2"].narration[0]


def test_a_lone_number_does_not_make_notes_a_gamebook():
    assert scene("12\n\nThey go to 3 taverns.").narration == ()


def test_everything_can_be_read_aloud_but_what_is_marked_otherwise():
    body = "Rain.\n\n- a cart\n- [ ] HUSH\n\nGM: HUSH\nHUSH\n\nGain: Rope\n\n    Wind.\n\n### Secrets\n\nHUSH"
    adventure = read(f"# T\n\n**Read aloud:** everything\n\nHUSH\n\n## A\n\n{body}").adventure
    assert adventure.scenes[0].narration == ("Rain.\n\n- a cart\n\nWind.",)
    assert "all its prose" in SAY(summary(adventure)[-1])


@pytest.mark.parametrize(
    ("written", "posted"),
    [
        ("> [!quote] Only a title", "Only a title"),
        ("> [!scene] Title\n>\n> Body", "Body"),
        ("> [[a/b#c]], [d](https://e.org) ![f](g.png)<b>h</b>&amp;i<br>j", "c, d h&i\nj"),
        ("> <@1> &lt;#2> \\\\</roll:3> <t:4>", "<\u200b@1> <\u200b#2> \\\\<\u200b/roll:3> <\u200bt:4>"),
        ("> - one\n> - two", "- one\n- two"),
        ("> a\n> ```\n> HUSH\n> ```", "a"),
        ("> a %% HUSH\n\nHUSH %% b", "a b"),
        ("> [!gm]\n> HUSH\nlazy\n> HUSH\n%% c %%\n> HUSH\n\n> a", "a"),
        ("> **GM note:** HUSH\n> HUSH\n\n> a", "a"),
        ("> [!note] Pour le MJ\n> HUSH\n\n> a", "a"),
        ("### Secret\n#### Deeper\n> HUSH\n### Then\n> a", "a"),
        ("```mermaid\n%% a comment of its own\n```\n> a", "a"),
        ("HUSH\n---\n> a", "a"),
        ("> | Ale | 2 |\n> |-|-|\n> | Pie | 3 |", "Ale · 2\nPie · 3"),
    ],
)
def test_what_is_read_aloud(written, posted):
    assert scene(written).narration == (posted,)


def test_long_narration_is_cut_at_the_ends_of_paragraphs():
    one, long = "word " * 499 + "end.", "word " * 999 + "end."
    assert scene(f"> {one}\n>\n> {one}").narration == (one, one)
    assert " ".join(scene(f"> {long}").narration) == long


@pytest.mark.parametrize(
    ("written", "cast"),
    [
        ("2 Guards and a wolf", [("Guard", 2), ("Wolf", 1)]),
        ("Guard x2; three Wolves.", [("Guard", 2), ("Wolf", 3)]),
        ("[[NPCs/Garde]] (x4)", [("Guard", 4)]),
        (f"Ogre x2, Ogre ({STATS}), Runt (Ogre)", [("Ogre", 2), ("Ogre", 1), ("Runt", 1)]),
        ("none", []),
    ],
)
def test_a_cast(written, cast):
    assert [(one.name, one.count) for one in scene(f"- **Foes**:: {written}").cast] == cast


def test_the_campaigns_own_npc_comes_before_the_games():
    sheet = Sheet(SYSTEMS["forum"].bestiary[-1].sheets["en"].stats)
    adventure = read("## A\nFoes: 2 guards", bestiary={"guard": SavedNpc("Guard", sheet)}).adventure
    assert adventure.sheets == {"guard": sheet}


def test_a_gauge_takes_its_number_on_either_side():
    assert scene("Lose: 2 PV, PV 3, 1d6+1 PV", system="loup-ardent").lose == tuple(
        Thing("PV", amount) for amount in ("2", "3", "1d6+1")
    )


def test_ways_may_follow_a_labels_list():
    found = scene("Loot:\n- Rope\n- 1,000 gp\n\n- [[#The far bank]] (Cost: 2 Rope) — they grumble\n- [[C]]")
    assert found.loot == (Thing("Rope"), Thing("gp", "1000"))
    assert found.ways == (Way("The far bank", "the far bank", cost=(Thing("Rope", "2"),)), Way("C", "c"))
    assert "they grumble" in found.notes


def test_each_way_has_a_label_of_its_own():
    ways = scene("- [[C|On]]\n- [[C|On]]\n- [[The far bank|on]]\n\nWon:\n- [[C]]\n- [[The far bank]]").ways
    assert [way.label for way in ways] == ["On", "on (2)", "C", "The far bank"]


@pytest.mark.parametrize(
    ("system", "written", "check"),
    [
        ("forum", "Stealth DC 14", ("Stealth", "14")),
        ("forum", "Stealth (DD 14).", ("Stealth", "14")),
        ("basic-conan", "Climb (hard)", ("Climb", "hard")),
        ("loup-ardent", "Luck", ("Luck", "")),
    ],
)
def test_a_check(system, written, check):
    (way,) = scene(f"- [[C]] **Check:** {written}", system=system).ways
    assert (way.skill, way.difficulty) == check


def test_tables_under_one_heading_have_names_of_their_own():
    first, second = scene("d%|Sky\n-|-\n01-95|Rain\n96-00|Sun\n\n2d6|Road\n-|-\n11+|Mud\n2–10|Dust").tables
    assert first == Table("A", "1d100", ((95, "Rain"), (100, "Sun")))
    assert second == Table("A · Road", "2d6", ((10, "Dust"), (12, "Mud")))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("- [Go](#the-far-bnak)", "Nearest: The far bank"),
        ("- Try [[The far bnak]]", "Nearest: The far bank"),
        ("- [[Elsewhere]] Cost: 1 Gold", "“Elsewhere” leads to no scene"),
        ("- [[Elsewhere]]\n\nGain: Rope", "“Elsewhere” leads to no scene"),
        ("- [[A]] Check: Luck, else [[Elsewhere]]", "“Elsewhere” leads to no scene"),
        ("- [[A]] Cost: 1d6 Gold", "plain numbers"),
        ("- [[A]] Check: Luck (tricky)", "tricky"),
        ("Foes: 2 Gaurd", "Nearest: Guard"),
        ("Foes: Ogre (Physique 9)\nAllies: Ogre", "lacks Action"),
        ("Foes: Ogre (Physique 9", "Ogre (Physique 9"),
        ("Foes: 60 Guard, 41 Wolf", "100 characters"),
        ("Places: " + ", ".join(f"room {n}" for n in range(21)), "20 entries"),
        ("Gain: " + ", ".join(f"{n} Gold" for n in range(1, 22)), "20 entries"),
        ("### Handout: Long\n" + "word " * 801, "4004"),
    ],
)
def test_a_mistake_is_told_once_with_its_line(body, cause):
    heading, mistake = refused(f"---\na: b\n---\n%% c\nd %%\n## A\n{body}\n\n## The far bank").split("\n")
    assert "a mistake" in heading and mistake.startswith("Line 7: ") and cause in mistake


def test_the_first_mistakes_are_listed_in_order():
    lines = refused("## A\n" + "Foes: Nobody\n\n- [Go](#nowhere)\n\n" * 6).split("\n")
    assert [line.partition(":")[0] for line in lines[1:-1]] == [f"Line {n}" for n in range(2, 22, 2)]
    assert lines[-1] == "And 2 more."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no scene"),
        ("# Only a title\n\n### And this", "no scene"),
        (b"PK\x03\x04\0\0\x08\0\xff\xfe\0" * 9, "not plain text"),
        ("1\n\nTurn to 1, or\nturn to 9.", "Line 4: There is no paragraph 9"),
        ("## A\n" + "> word word\n" * 2100, "Line 1: This scene has more to read aloud"),
        (
            "## A\nGain: Rope\n" + "".join(f"- [[A|{n}]]\n" for n in range(11)),
            "Line 13: A scene can have 10 ways",
        ),
        ("## A\n" + "### Handout: B\nC\n" * 11, "Line 22: A scene can have 10 handouts"),
        ("## A\n" * (PREPARED_LIMIT + 1), "1000 scenes"),
        ("a" * (ADVENTURE_SIZE_LIMIT + 1), "1 MB"),
        ("## A\n" + "- " * 20 + "a", "12 deep"),
        ("## A\n> a" + "\u0301\u0316" * 20, "accents"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refused(text)


def test_a_check_that_the_game_cannot_roll_is_a_mistake():
    assert "Line 2: " in refused("## A\n- [[A]] Check: Juggling", system="loup-ardent")


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("## A\nTime: dusk", [(2, "time-unread")]),
        ("## A\n- [[Another note]]", [(2, "link-note")]),
        ("## A\n##B", [(2, "cramped")]),
        ("## A\n## a", [(2, "namesake")]),
        ("## A\n%% a\n## B", [(2, "unclosed")]),
        ("## A\nd6|B\n-|-\n1-2|C\n4-6|D", [(2, "table-unread")]),
        ("## A\n- [[B]]\n## B\n## C", [(4, "unreached")]),
        ("## A\n- [[B]]\n- [[C]]\n## B\n- [[B]]\n## C", [(4, "endless")]),
        ("## A\n- Cost: 5 Gold to [[B]]\n## B", [(2, "term-first")]),
        ("## A\n" + "".join(f"- [[B|{n}]]\n" for n in range(11)) + "## B", [(12, "many-ways")]),
    ],
)
def test_a_warning_has_its_line_and_does_not_show_the_headings(text, warnings):
    reading = read(text)
    assert warned(reading) == warnings and not reading.adventure.shows_titles


def test_the_summary_and_the_outline():
    adventure = case("toll-bridge.md").adventure
    counts, tables, seen = map(SAY, summary(adventure))
    assert counts == "**The Toll Bridge**: 6 scenes, 1 fight, 2 endings, 1 handout."
    assert tables == "Tables: On the road." and "heading" in seen
    lines = [SAY(line) for line in outline(adventure)]
    assert lines[1] == '**Steel** · “"Then come and collect it."” · Guard ×2, Sergeant, Bandit · 2 ways on'
    assert lines[-1] == "**On the road** · nothing read aloud · no way on"
    assert "only its quotations" in SAY(summary(case("obsidian.md").adventure)[-1])


def test_a_damaged_file_is_refused_or_can_be_played():
    dice, texts = random.Random(1), [path.read_text("utf-8") for path in sorted(CASES.iterdir())]
    scraps = [
        *"\n>#-|[]():,*`\\é\xa0²",
        "\n\n",
        "%%",
        "\n## ",
        "\n- ",
        "[[",
        " else ",
        "\n7\n",
        " 0 ",
        "x" * 90,
    ]
    loaded = 0
    for _ in range(300):
        text = dice.choice(texts)
        for _ in range(dice.randint(1, 4)):
            at, other = dice.randrange(len(text)), dice.randrange(len(text))
            text = (
                text[:at]
                + dice.choice([*scraps, text[other : other + 40]])
                + text[at + dice.choice((0, 1, 9)) :]
            )
        try:
            reading = read(text)
        except Refusal as refusal:
            assert SAY(refusal.text)
            continue
        adventure, loaded = reading.adventure, loaded + 1
        assert all(map(SAY, [*reading.warnings, *summary(adventure)]))
        for one in adventure.scenes:
            assert all({way.to, way.otherwise or way.to} <= adventure.by_key.keys() for way in one.ways), text
            names = [one.title, *one.places, *(each.name for each in (*one.cast, *one.tables))]
            assert names == [clean_name(name) for name in names]
            assert all(extras.sheet in adventure.sheets for extras in one.cast)
            assert all(len(read_entries(thing.name)) == 1 for thing in (*one.gain, *one.lose, *one.loot))
            assert all(0 < len(piece) <= TEXT_LIMIT for piece in one.narration)
    assert 100 < loaded < 300


def test_notes_never_reach_the_table_wherever_they_are_put():
    anywhere = ["%% HUSH\n\n> HUSH %%", "<!-- HUSH -->", "```\n> HUSH\n\nGain: HUSH\n```", "[^1]: HUSH\nHUSH"]
    anywhere += [
        "> [!secret] HUSH\n> HUSH\nHUSH\n> HUSH",
        "> [!note]- HUSH\n>\n> > HUSH",
        "> [!todo]\n> - HUSH",
    ]
    prose = ["HUSH", "- HUSH [[HUSH]]", "    HUSH", "HUSH\n---", "| HUSH |\n|-|\n| HUSH |", "![[HUSH]]"]
    dice = random.Random(2)
    for path in sorted(CASES.iterdir()):
        text = path.read_text("utf-8")
        seen = for_the_table(read(text).adventure)
        # Blocks are added before a heading, a quotation or a number: plain prose is no note in a handout.
        gaps = [
            gap.end()
            for gap in re.finditer(r"\n\n(?=[>#\d])", text)
            if text.count("%%", 0, gap.end()) % 2 == 0
        ]
        for _ in range(12):
            marked = text
            for gap in sorted(dice.sample(gaps, 3), reverse=True):
                is_shown = path.suffix == ".txt" or re.search(r"(Handout|Aide de jeu)[^#]*\Z", text[:gap])
                note = dice.choice(anywhere if is_shown else anywhere + prose)
                marked = f"{marked[:gap]}{note}\n\n{marked[gap:]}"
            assert for_the_table(read(marked).adventure) == seen, marked


@pytest.mark.slow
def test_a_file_at_the_limits_is_read_whole():
    data = at_the_limits()
    reading = read(data)
    assert 0.99 * ADVENTURE_SIZE_LIMIT < len(data) <= ADVENTURE_SIZE_LIMIT and not reading.warnings
    adventure = reading.adventure
    assert (len(adventure.scenes), len(adventure.sheets), len(adventure.all_tables)) == (1000, 502, 333)


def test_comments_are_notes_and_a_quotation_s_blank_lines_are_not():
    text = "%% A plan %%\n## One\n> Rain.\n>\n> Wind. <!-- It lies. -->\n\nA note.\n## Two\n%% Later %%\n"
    adventure = read(text).adventure
    assert adventure.scenes[0].narration == ("Rain.\n\nWind.",)
    assert [one.notes for one in (adventure, *adventure.scenes)] == ["A plan", "It lies.\n\nA note.", "Later"]


@pytest.mark.parametrize(
    "body",
    [
        "> [!info] Background\n> Vampire.",
        "### Handout: Page\nText.\n> [!note] Vampire: only after they search",
        "### If they attack\n> Vampire.",
        "### S’ils attaquent\n> Vampire.",
        "> Note to self: vampire.",
        "Gain: their trust, unless they learn that he is a vampire",
    ],
)
def test_what_a_narrator_writes_to_herself_is_kept_back_and_she_is_told(body):
    reading = read(f"## One\n> Rain.\n\n{body}\n")
    [one] = reading.adventure.scenes
    assert "vampire" in one.notes.lower() and len(reading.warnings) == 1
    assert "vampire" not in repr((one.narration, one.handouts, one.gain)).lower()


def test_other_ways_to_mark_and_to_strike_out():
    text = "## One\n**Read aloud:** Rain ~~of blood~~ falls.\n\n> [!info] Read aloud\n> Wind.\n\n"
    one = read(text + "- See also [[Two]]\n- [[Two|Pay]] (Cost: 5 gp) he cheats\n## Two\n").adventure.scenes[
        0
    ]
    assert one.narration == ("Rain falls.\n\nWind.",)
    assert one.ways == (Way("Pay", "two", cost=(Thing("gp", "5"),)),)


def test_harm_with_no_track_and_a_misspelt_skill_are_pointed_out():
    warnings = read("## One\nLose: 1d6 HP\n\n- [[Two]] Check: Stelth 12\n## Two\nGain: 2 Wounds\n").warnings
    said = "\n".join(map(SAY, warnings))
    assert len(warnings) == 2 and "no track called “HP”" in said and "Did you mean Stealth?" in said


@pytest.mark.parametrize(("page", "language"), [("adventures.md", "en"), ("fr/adventures.md", "fr")])
def test_the_manual_s_examples_load(page, language):
    text = (Path(__file__).parents[3] / "docs" / page).read_text("utf-8")
    prep, paragraph = re.findall(r"(?s)```markdown\n(.*?)```", text)
    reading = read(prep, language=language)
    landing, steel, bank = reading.adventure.scenes
    assert not reading.warnings and (len(landing.ways), len(steel.cast), len(bank.tables)) == (3, 3, 1)
    book = read(f"{paragraph}\n3\n\n7\n\n34\n", "loup-ardent", language).adventure
    assert [(way.to, way.otherwise) for way in book.first.ways] == [("34", "7"), ("3", "")]


def test_the_words_before_a_bare_link_are_its_label_unless_they_are_a_condition():
    items = "- Bribe him: [[Two]]\n- **Wait** → [[Three]]\n- If he lies: [[Four]]\n- Or: [[Two|Run]]\n"
    one = read(f"## One\n{items}## Two\n## Three\n## Four\n").adventure.first
    assert [way.label for way in one.ways] == ["Bribe him", "Wait", "Four", "Run"]
