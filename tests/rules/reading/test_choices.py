"""Choosing a way in one's own words, against the shipped adventures. The posts are model-labelled."""

from dataclasses import replace
from functools import cache

import pytest

from bot.game.adventures.loading import ready_for
from rules.character import HEROES, Character
from rules.house import House
from rules.reading.intents import Ballot, Outlook
from rules.reading.reader import read
from rules.state import State
from rules.systems import built_in

# Under a scene's game, language and first way: a post, what is done with it, and the way put first.
# "cast" is a ballot, "ask" a question, "list" a line that only these ways can be followed, "none" no ballot.
POSTS = {
    ("forum", "en", "Pay the toll"): [
        ("She counts out the coins. [I pay the toll]", "cast", "Pay"),
        ("[we force our way through the barrier]", "cast", "Force"),
        ("[I pay]", "cast", "Pay"),
        ("[I pay the 5 crowns]", "cast", "Pay"),
        ("[Maëlle pays the toll, grumbling]", "cast", "Pay"),
        ("Action: I'll plead their case", "cast", "Offer"),
        ("[Let's cross by the chain]", "cast", "Cross"),
        ("[I take the ferry chain]", "ask", "Cross"),
        ("[I pay half the toll]", "ask", "Pay"),
        ("[I pay 2 crowns]", "ask", "Pay"),
        ("[I threaten to force the barrier]", "ask", "Force"),
        ("[Tarek pays the toll]", "ask", "Pay"),
        ("[should we pay the toll?]", "ask", "Pay"),
        ("[I pay the toll or force the barrier]", "ask", ""),
        ("[I pay the toll] [I force the barrier]", "ask", "Force"),
        ("[I pay the toll and drink my potion]", "ask", "Pay"),
        ("[I pay the toll, I drink my potion]", "ask", "Pay"),
        ("[I refuse to pay the toll]", "list", ""),
        ("[I won't pay]", "list", ""),
        ("[I attack the guards]", "list", ""),
        ("[I bribe her]", "list", ""),
        ("[I try to persuade her]", "list", "Offer"),
        ("[go on]", "list", ""),
        ("[I drink my potion]", "none", ""),
        ("[Athletics check]", "none", ""),
        ("[I move to the barrier]", "none", ""),
        ("[I give my rapier to Tarek]", "none", ""),
        ("[2d6]", "none", ""),
        ("I pay the toll.", "none", ""),
        ("“I pay the toll”, she says. [sic]", "none", ""),
    ],
    ("forum", "en", "Take the chapel"): [
        ("[I go to the chapel]", "ask", "Take"),
        ("[let's visit the bailiff]", "ask", "Call"),
        ("[I go to the tavern]", "list", ""),
    ],
    ("forum", "en", "Show Brask"): [("[I run]", "ask", "Run"), ("[I run from the oxen]", "ask", "Run")],
    ("loup-ardent", "en", "Announce"): [("[I attack the gardener]", "list", "Strike")],
    ("forum", "en", "Sniff the wine"): [
        ("[I sniff the wine]", "cast", "Sniff"),
        ("[I tip it up my sleeve]", "cast", "Tip"),
        ("[I drink to the drowned]", "cast", "Drink"),
        ("[I tip him]", "ask", "Tip"),
        ("[I pretend to drink]", "ask", "Drink"),
    ],
    ("forum", "en", "Follow her"): [
        ("[go on]", "cast", "Follow"),
        ("[we continue]", "cast", "Follow"),
        ("[I follow her]", "ask", "Follow"),
        ("[I carry her]", "list", ""),
        ("[I don't go on]", "list", ""),
    ],
    ("forum", "en", "Give the auditor"): [
        ("[I give the book to the auditor]", "cast", "Give"),
        ("[I throw the book in the river]", "ask", "Drop"),
        ("[I take the book from the auditor]", "ask", "Give"),
        ("[I keep the book]", "ask", ""),
    ],
    ("loup-ardent", "en", "Aldith is dead"): [
        ("[Magpie is dead]", "cast", "Magpie"),
        ("[I knock three times and say that Magpie is dead]", "ask", "Magpie"),
        ("[she is dead]", "ask", ""),
    ],
    ("forum", "fr", "Payer le péage"): [
        ("[je paie le péage]", "cast", "Payer"),
        ("[Nous payons le péage en râlant]", "cast", "Payer"),
        ("[on force la barrière]", "cast", "Forcer"),
        ("[Forçons la barrière !]", "cast", "Forcer"),
        ("[J’offre de plaider leur cause]", "cast", "Offrir"),
        ("[je traverse par la chaîne]", "cast", "Traverser"),
        ("[je m’accroche à la chaîne]", "ask", "Traverser"),
        ("[je paie le péage si elle baisse son prix]", "ask", "Payer"),
        ("[je ne paie pas le péage]", "list", ""),
        ("[on passe en force]", "ask", "Forcer"),
        ("[je paie pas]", "list", ""),
        ("[j’attaque les gardes]", "list", ""),
        ("[je la soudoie]", "list", ""),
        ("[test de Persuasion]", "none", ""),
        ("[je bois ma potion]", "none", ""),
    ],
    ("forum", "fr", "Suivre la greffière"): [
        ("[on continue]", "cast", "Suivre"),
        ("[je vais bien]", "list", ""),
        ("[je suis la greffière]", "cast", "Suivre"),
    ],
    ("forum", "fr", "Remettre le registre"): [
        ("[je jette le registre dans le fleuve]", "cast", "Jeter"),
        ("[je remets le registre]", "cast", "Remettre"),
        ("[je remets le registre à Brask]", "ask", "Remettre"),
    ],
    ("loup-ardent", "fr", "Sonner à la grille"): [
        ("[je sonne]", "cast", "Sonner"),
        ("[J’escalade le mur]", "cast", "Escalader"),
        ("[j’escalade la grille]", "ask", ""),
    ],
}


@cache
def scenes(game, language):
    """Return an outlook on each scene that offers a choice, for the demo's two heroes."""
    system = built_in()[game]
    pregens = system.pregens[0], system.pregens[-1]
    cast = {one.key: Character(one.key, one.names[language], one.sheets[language], HEROES) for one in pregens}
    outlook = Outlook(system, State(House(), cast), language, pregens[0].key, vote="v")
    return [
        replace(outlook, places=scene.places, ways=ways)
        for scene in ready_for(system)[0].read(language).adventure.scenes
        if (ways := [on_the_card(way) for way in scene.ways if not way.after])
    ]


def on_the_card(way):
    terms = [*(f"{thing.amount} {thing.name}" for thing in way.cost), f"{way.skill} {way.difficulty}".strip()]
    return f"{way.label} ({', '.join(filter(None, terms))})" if any(terms) else way.label


def outcome(post, outlook):
    for intent in read(post, outlook):
        if isinstance(first := intent.guesses[0], Ballot):
            return "cast" if intent.is_sure else "list" if intent.is_vague else "ask", outlook.ways[
                first.rank
            ]
    return "none", ""


@pytest.mark.parametrize(("where", "posts"), POSTS.items(), ids=[where[2] for where in POSTS])
def test_a_post_is_cast_asked_about_or_left_alone(where, posts):
    outlook = next(one for one in scenes(*where[:2]) if one.ways[0].startswith(where[2]))
    found = [(post, *outcome(post, outlook), way) for post, _, way in posts]
    assert [(post, done, way[: len(meant)]) for post, done, way, meant in found] == posts


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["forum", "loup-ardent"])
def test_every_way_is_chosen_by_its_own_words_with_or_without_its_terms(game, language):
    for outlook in scenes(game, language):
        for way in outlook.ways:
            for words in (way, way.partition(" (")[0]):
                assert outcome(f"[{words}]", outlook) == ("cast", way)


def test_a_refused_way_is_offered_last():
    [intent] = read("[I refuse to pay the toll]", scenes("forum", "en")[0])
    assert intent.guesses[-1] == Ballot("v", 0)
