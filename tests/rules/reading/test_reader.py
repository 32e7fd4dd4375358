"""What the reader makes of a post. Each row is a post and its intents: `!` is sure, and `?` a first guess."""

from dataclasses import replace
from random import Random

import pytest

from rules.character import FOES, Character
from rules.house import House
from rules.reading.intents import INTENT_LIMIT, Act, Gift, Instant, Outlook, Roll, Withdrawal
from rules.reading.reader import read, read_targets
from rules.state import Declaration, Fight, State
from rules.text import Text
from tests.e2e import snowball
from tests.rules.reading import judging
from tests.rules.reading.scenes import SYSTEMS, outlook
from tests.rules.scene import kid

EN, FR = outlook("bridge", "en"), outlook("bridge", "fr")
CALM = replace(EN, state=replace(EN.state, fight=None), saved_rolls=["Big swing"])
NPCS = [one.id for one in EN.state.cast.values() if one.npc]


def said(deed):
    match deed:
        case Roll(dice):
            return f"roll {dice}"
        case Gift(to, what, count):
            return f"give {count or 1} {what} → {to}"
        case Withdrawal():
            return "withdraw"
        case Instant(action):
            return f"now {said(Act(action))}"
    action, parts = deed.action, []
    if action:
        parts = [action.action, action.using, action.detail and f"({action.detail})"]
        parts += [
            action.target and "→ " + ", ".join(action.targets),
            action.fallback and f"or {action.fallback}",
        ]
    return " ".join(filter(None, [*parts, deed.move and f"@ {deed.move}"]))


def reading(post, view):
    def one(intent):
        whose = f"{intent.actor}: " if intent.actor not in ("", view.speaker) else ""
        return f"{'!' if intent.is_sure else '?'} {whose}{said(intent.guesses[0])}"

    return "; ".join(map(one, read(post, view)))


def check(view, rows):
    assert {post: reading(post, view) for post in rows} == rows


def test_a_marked_turn_that_reads_one_way_is_sure():
    check(
        EN,
        {
            "[I shoot the second guard]": "! attack bow → Guard 2",
            "[go for Guard 1] [move behind the well]": "! attack → Guard 1 @ behind the well",
            "[fireball on the first and third guards]": "! cast Fireball → Guard 1, Guard 3",
            "[fireball on all the guards]": "! cast Fireball → Guard 1, Guard 2, Guard 3",
            "[g2, dagger]": "! attack dagger → Guard 2",
            "[stab the boss]": "! attack → Morvan",
            "[attack Guard 1, or Guard 2 if he is down]": "! attack → Guard 1 or Guard 2",
            "[attack Guard 1 (Morvan if Bran kills him)]": "! attack → Guard 1 or Morvan",
            "[don't attack Guard 1, attack Guard 2]": "! attack → Guard 2",
            "[~~Guard 1~~ Guard 3, dagger]": "! attack dagger → Guard 3",
            "[defend Bran]": "! protect → Bran",
            "[parry with my dagger]": "! defend",
            "[parry with my rapier]": "! defend",
            "[flee through the door]": "! flee",
            "[flee] [move la vieille grange]": "! flee @ la vieille grange",
            "[attack Bran] [move to the tower]": "! attack → Bran @ the tower",
            "[run to the tower]": "! @ the tower",
            "[run from the bank to the bridge]": "! @ the bridge",
            "Move: bank -> bridge\nAction: bow\nPrimary: Guard 2\nBackup: Morvan": (
                "! attack bow → Guard 2 or Morvan @ the bridge"
            ),
            "She grins.\n**Dagger on Morvan**": "! attack dagger → Morvan",
            "[heal myself]": "! cast Heal",
            "[Persuasion check]": "! skill Persuasion",
            "[check persuasion on the innkeeper]": "! skill persuasion",
            "[Something else: I tip the table]": "! other (I tip the table)",
            "[give Bran my potion and attack Guard 1]": "! give 1 potion → Bran; ! attack → Guard 1",
            "She grins.\n**Move:** none\n**Action:** Dagger\nTarget: Guard 2": "! attack dagger → Guard 2",
            "She grins.\n-# bow → Morvan": "! attack bow → Morvan",
            '[in Elvish] "Now!" [attack Guard 1] [1d20+5]': "! roll 1d20+5; ! attack → Guard 1",
        },
    )
    check(
        FR,
        {
            "[Boule de feu sur Garde 1 et 2]": "! cast Boule de feu → Garde 1, Garde 2",
            "[je vais attaquer le Garde 2]": "! attack → Garde 2",
            "[jattaque le 3e garde a la dague]": "! attack dague → Garde 3",
            "[j'attaque le garde 1 pas le garde 2]": "! attack → Garde 1",
            "[je donne un coup de dague au garde 1, sinon au 2]": "! attack dague → Garde 1 or Garde 2",
            "[je donne 2 potions à Bran]": "! give 2 potion → Bran",
            "[je fais boire ma potion à Bran]": "! potion potion → Bran",
            "[je rends son arc et une dague à Bran]": "! give 1 arc → Bran; ! give 1 dague → Bran",
            "[je lance mon épée à Bran]": "! give 1 épée → Bran",
            "[je lance Soin à Bran]": "! cast Soin → Bran",
            "[je me mets en garde]": "! defend",
            "[je me rends]": "! surrender",
            "[je me rends à la tour]": "! @ la tour",
            "[attack Garde 1 with my dague]": "! attack dague → Garde 1",
            "Résumé : je recule sur la berge et je protège Orsin": "! protect → Orsin @ la berge",
        },
    )


@pytest.mark.parametrize(
    ("view", "posts"),
    [
        (
            EN,
            """[attack the guard] · [attack Guard 7] · [attack Dragon] · [attack Guard 2] [defend]
            · [attack Guard 1 or Guard 2] · [attack Guard 1 and Guard 2] · [attack Guard 1 if he moves]
            · [attack Guard 1 with the axe] · [attack Guard 1 and light the beacon]
            · [attack Guard 1, then run] · [attack Guard 1] [light the beacon]
            · [attack Guard 1 next round] · [atack Guard 1] · [Heal on Brann]
            · [tell Bran to attack Guard 1] · [threaten Morvan with my sword]
            · [attack the one hitting Bran] · [shoot the lantern above Morvan] · [fireball on guards 1-3]
            · [fireball on everyone but Guard 1] · [fireball on the guards except Guard 2]
            · [heal the innkeeper] · She kneels by Bran. [Heal] · [pass the rope to Bran]
            · [block the door] · [sneak to the tower] · [Athletics to climb the tower]
            · [give my potion to Bran if he is hurt] · [attack Guard 1?] · [2d6+9 Dagger vs Morvan]""",
        ),
        (
            FR,
            """[je passe la porte] · [je passe mon épée à travers Morvan]
            · [Boule de feu sur le garde 3 puis je frappe le 1]
            · [je tire Bran derrière moi] · [je soigne Bran] · [test d'Atlétisme]
            · [je menace Morvan de ma dague] · [jet d'athlé]""",
        ),
    ],
)
def test_a_mark_that_may_mean_something_else_is_asked_about(view, posts):
    for post in map(str.strip, posts.split("·")):
        assert [intent.is_sure for intent in read(post, view)] == [False], post


def test_the_first_guess_takes_what_the_mark_lacks_from_the_prose():
    check(
        EN,
        {
            "Morvan sneers. [I attack him]": "? attack → Morvan",
            "She kneels by Orsin. [Heal]": "? cast Heal → Orsin",
            "She runs to the tower. [attack Guard 1]": "? attack → Guard 1 @ the tower",
            "She stabs Morvan. [move to the tower]": "? attack → Morvan @ the tower",
            "[attack Guard 1] edit: I meant Guard 2": "? attack → Guard 2",
            "[cast a spell on Guard 1]": "? cast → Guard 1",
            "[Climbing check]": "? skill Athletics",
            "[attack Guard 2] no wait, Guard 3": "? attack → Guard 3",
            "If I were you Bran I'd [attack Guard 1]": "? attack → Guard 1",
            "[I drop my sword and attack Guard 1]": "? attack bow → Guard 1",
            "[attack Guard 1] I toss my potion to Orsin.": "? give 1 potion → Orsin; ! attack → Guard 1",
            "[cancel]": "? withdraw",
            "Action: tip over the table": "? other (tip over the table)",
        },
    )


def test_a_turn_in_prose_or_in_an_aside_is_only_guessed():
    check(
        EN,
        {
            "Maëlle brings her dagger down on Guard 3.": "? attack dagger → Guard 3",
            "Actually, Guard 2.": "? attack → Guard 2",
            "I drink the potion and duck behind Bran": "? potion potion",
            "She grins.\n**She attacks Morvan.**": "? attack → Morvan",
            "i attack guard 1": "? attack → Guard 1",
            "Bran stabs Guard 1. Rather than strike, she parries.": "? defend",
            "She glares at Morvan. ((dagger on guard 2))": "? attack dagger → Guard 2",
            "(OOC: Heal on Bran, or Orsin if Bran is back up)": "? cast Heal → Bran or Orsin",
        },
    )
    assert reading("(HRP : je protège Orsin)", FR) == "? protect → Orsin"


def test_prose_and_talk_ask_for_nothing():
    english = """[sic] · [D10 was his ship] · [d20 system] · [The tower] · [Morvan laughs]
        · [I don't attack Guard 1] · [to Bran] "Attack Guard 1!" · "[attack Guard 1]"
        · `[attack Guard 1]` · [attack](https://example.org) · Morvan stabs Bran.
        · She could have stabbed Morvan. · ((Orsin you should heal Bran)) · !roll 1d20"""
    french = "[Cour du fort] · [Je vais être absent] · [je baisse ma garde] · Elle n'attaque pas Morvan."
    calm = "[time passes] · [in the shadows] Hello. · I shake hands with Morvan. · She cleans her sword."
    for view, posts in ((EN, english), (FR, french), (CALM, calm)):
        check(view, dict.fromkeys(map(str.strip, posts.split("·")), ""))


def test_checks_and_dice_take_no_turn_out_of_a_fight_or_when_called_for():
    check(
        CALM,
        {
            "[check Athletics] [Stealth check] [2d6+3 Athletics]": (
                "! now skill Athletics; ! now skill Stealth; ! roll 2d6+3 Athletics"
            ),
            "[go to the tower and check Stealth]": "! now skill Stealth; ! @ the tower",
            "[roll big swing]": "! roll big swing",
            "I punch Morvan.": "? attack bare-hands → Morvan",
        },
    )
    called = replace(EN, called={"Maëlle": ["Stealth"]})
    assert reading("[Stealth check] [attack Morvan]", called) == "! now skill Stealth; ! attack → Morvan"
    assert [one.is_spoiler for one in read("||[2d6 palm the key]|| [1d4]", CALM)] == [True, False]


def test_a_post_acts_for_whom_it_names():
    check(
        replace(EN, speaker="Bran", others=["Maëlle"]),
        {
            "[attack Guard 1]": "! attack → Guard 1",
            "Maëlle steps in. "
            + "She waits a long time. " * 60
            + "[attack Guard 1]": "! Maëlle: attack → Guard 1",
            "Maëlle: [attack Guard 1]\nBran: [defend]": "! Maëlle: attack → Guard 1; ! defend",
            "Bran looks at Maëlle. [protect Maëlle]": "! protect → Maëlle",
            "[Orsin attacks Guard 1]": "",
        },
    )
    check(
        replace(EN, speaker="", others=NPCS),
        {
            "Guard 1: attack Bran\nMorvan: flee": "! Guard 1: attack → Bran; ! Morvan: flee",
            "[Guards 1 and 2: defend]": "! Guard 1: defend; ! Guard 2: defend",
            "Morvan lunges. [attack Bran]": "! Morvan: attack → Bran",
            "[Guard 3 attacks Orsin, Guard 1 and Guard 2 defend]": (
                "! Guard 3: attack → Orsin; ! Guard 1: defend; ! Guard 2: defend"
            ),
            "[Morvan: heal Guard 1, Guard 2: flee]": "! Morvan: cast Heal → Guard 1; ! Guard 2: flee",
            "Morvan sneers. [everyone roll Stealth]": "",
            "Morvan: Surrender!": "",
            "Morvan stabs Bran. What do you do? [1d6]": "! roll 1d6",
        },
    )
    [asked] = read("[attack Guard 1]", replace(EN, speaker="", others=["Maëlle", "Bran"]))
    assert (asked.is_sure, [one.action.actor for one in asked.guesses]) == (False, ["Maëlle", "Bran"])


def test_a_target_goes_unsaid_only_if_there_is_one_and_nobody_is_named():
    duel = replace(
        EN, state=replace(EN.state, cast={one: EN.state.cast[one] for one in ("Maëlle", "Bran", "Morvan")})
    )
    check(
        duel,
        {
            "[attack]": "! attack → Morvan",
            "[attack the door]": "? attack → Morvan",
            "[protect Maëlle]": "? protect → Bran",
        },
    )


def test_no_guess_is_a_blow_at_the_fallen():
    fight = Fight(out={"Guard 1": Text("out-fled")})
    check(replace(EN, state=replace(EN.state, fight=fight)), {"I stab Guard 1.": "? attack → Guard 2"})


def test_same_again_is_the_last_action():
    view = replace(EN, last_actions={"Maëlle": Declaration("Maëlle", "attack", "Morvan", "dagger")})
    check(
        view,
        {"[same again]": "! attack dagger → Morvan", "[same again but harder]": "? attack dagger → Morvan"},
    )


def test_each_game_is_read_by_its_own_names_and_words():
    check(
        outlook("crypt"),
        {
            "[attack Wolf 1, aiming for the head]": "! attack (head) → Wolf 1",
            "[slash at the serpent's throat]": "! attack → Giant snake",
            "[bandage the thief]": "! first-aid → Nahiri the Thief",
        },
    )
    check(
        outlook("marsh", "fr"),
        {
            "[Paralysie Brigand 2]": "! cast paralysie → Brigand 2",
            "[je lance invisibilité]": "! cast invisibilite",
            "[coup de lance au squelette]": "! attack lance → Squelette des tertres",
            "[je convertis 10 PV]": "! now trade (10)",
        },
    )
    custom = SYSTEMS["custom"]
    own = custom.read(
        custom.starter("d20", "en")
        .replace("  Flame:\n", "  Éclair:\n    words: zap, call the storm\n")
        .replace("Flame", "Éclair")
    )
    sheet = own.pregens[2].sheets["en"]
    cast = {
        "Ilse": Character("Ilse", "Ilse", sheet),
        "Ogre": Character("Ogre", "Ogre", sheet, FOES, npc=True),
    }
    at_ogre = f"! {own.actions[2].key} → Ogre"
    check(
        Outlook(own, State(House(), cast, Fight()), "fr", "Ilse"),
        {
            "[lance Éclair sur Ogre]": at_ogre,
            "[zapping the ogre]": at_ogre,
            "[I quaff my potion]": "! drink Potion",
        },
    )
    kids = State(House(), {one.id: one for one in (kid("Ada"), kid("Bully", npc=True))}, Fight())
    check(
        Outlook(snowball.SYSTEM, kids, "en", "Ada"),
        {"[I hit Bully]": "! attack → Bully", "[cocoa]": "! now cocoa", "[Warmth test]": "! skill warmth"},
    )


def test_words_for_targets_are_read_whole_or_not_at_all():
    meant = {
        "guards 1 & 3": (("Guard 1", "Guard 3"), ""),
        "the second guard, or Morvan if he is down": (("Guard 2",), "Morvan"),
        "all the guards": (("Guard 1", "Guard 2", "Guard 3"), ""),
    }
    unread = (
        "the guard",
        "Guard 1 or Guard 2",
        "everyone but Guard 1",
        "the guards except Guard 1",
        "Guard 1 then flee",
    )
    assert {typed: read_targets(typed, EN) for typed in (*meant, *unread)} == meant | dict.fromkeys(unread)


def test_past_its_limits_a_post_plays_nothing_unasked():
    assert len(read("[1d6] " * 50, EN)) == INTENT_LIMIT + 1
    for post in ("[sic] " * 20 + "[attack Guard 1]", "Action: " + "and " * 200 + "attack Guard 1"):
        assert reading(post, EN) == "? attack → Guard 1"


@pytest.mark.parametrize("posts", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_any_jumble_of_words_is_read_and_names_only_the_cast(posts):
    random = Random(posts)
    samples = judging.load(judging.SETS / "tuning.json")
    signs = [*"[]()|:\n*`²٣ß\u0301", "9" * 30, "[[", "Action:", "d%"]
    for _ in range(posts):
        sample, other = random.sample(samples, 2)
        words = random.choices(
            [*sample["text"].split(), *other["text"].split()[-9:], *signs], k=random.randint(1, 9)
        )
        view = judging.seen(sample)
        view = random.choice(
            [
                view,
                replace(view, state=replace(view.state, fight=None)),
                replace(view, speaker="", others=[*view.state.cast]),
            ]
        )
        for intent in read(
            random.choice(["[{}]", "{}", "Action: {}", "(({}))"]).format(" ".join(words)), view
        ):
            assert len(intent.guesses) == 1 or (intent.guesses and not intent.is_sure)
            actions = [one.action for one in intent.guesses if isinstance(one, Act) and one.action]
            assert {one for action in actions for one in (action.actor, *action.targets)} <= {
                *view.state.cast
            }
