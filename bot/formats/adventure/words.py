"""The words that mean something in an adventure file, in English and French."""

import re

from rules.language.folding import fold

_LABELS = {
    "places": "place, places, lieu, lieux",
    "foe": "foe, foes, enemy, enemies, adversaire, adversaires, ennemi, ennemis",
    "hidden": "hidden, cache, caches, cachee, cachees",
    "ally": "ally, allies, allie, alliee, alliees",
    "gain": "gain, gains",
    "lose": "lose, perte, pertes",
    "loot": "loot, butin",
    "time": "time, temps, duree",
    "won": "won, victoire",
    "lost": "lost, defaite",
    "cost": "cost, costs, cout, couts",
    "needs": "need, needs, requiert, il faut",
    "check": "check, test",
    "handout": "handout, handouts, aide de jeu, aides de jeu, document, documents, indice, indices",
    "aloud": "read aloud, readaloud, read out, a lire, lire, a lire a voix haute, lire a voix haute",
}
_MEANINGS = {name: meaning for meaning, names in _LABELS.items() for name in names.split(", ")}
_LABEL = re.compile(r"[*_]{0,3}([^\W\d_][^:*_\n]{1,24})[*_]{0,3}\s?::?(?:[*_]{1,3}(?!\w))?")
_MASTER = r"gm|dm|mj|secrets?|spoilers?"

EVERYTHING = re.compile(r"(?:everything|all|tout)(?: (?:the |le )?(?:prose|texte?))?")
SECRET = re.compile(
    rf"\b(?:{_MASTER}|(?:gm|dm|mj|secret)(?:notes?|only|info)|secretes?|narrat(?:ors?|eurs?|rices?)|hidden"
    r"|cachee?s?|private|privee?s?|(?:game|dungeon) ?master|(?:maitre|maitresse|meneur|meneuse) d[eu] jeu)\b"
)
ASIDE = re.compile(
    rf"(?:notes? (?:du |au |pour le |for the |to )?)?(?:{_MASTER})(?: s)?(?: notes?| only)?"
    "|notes?(?: to self| pour moi| perso)?|nb|todo|reminder|rappel"
)
FOR_LATER = re.compile(
    r"(?:if|unless|on (?:a )?(?:success|fail\w*)|si|s ils?|en cas"
    r"|(?:when|once|after|quand|apres)(?!.*\b(?:arriv|ent[er])))\b"
)
"""How a title begins if what is under it hangs on something that has yet to happen."""
ALOUD = re.compile(r"\b(?:read|aloud|boxed|description|players?|lire|lu|joueurs?)\b")
SEE_ALSO = re.compile(r"[*_]{0,3}(?:see|cf|related|voir|liens?)\b", re.IGNORECASE)
HARM = re.compile(r"hp|pv|hit points?|health|damage|wounds?|points? de vie|sante|degats?|blessures?")
ADVICE = re.compile(
    "tip|hint|todo|warning|caution|attention|danger|bug|question|faq|help|summary|abstract|tldr|important"
)
TURN_TO = re.compile(
    r"\b(?:(?:turn|go)\s(?:(?:back|now|instead)\s)?to|(?:rendez[-‑\s]vous|rends[-‑]toi|allez|retournez)\s"
    r"(?:(?:alors|donc|ensuite|directement)\s)?au)\s{1,9}(?:(?:paragraphe?|section|§|n°)\s?)?"
    r"[*_\[]{0,4}(?P<number>\d{1,4})(?![^\W_])[*_]{0,3}",
    re.IGNORECASE,
)
WINNING = re.compile(
    r"\b(?:if you (?:win|defeat|beat|kill|slay|prevail|survive|are victorious)|en cas de victoire|si vous "
    r"(?:etes (?:vainqueur|victorieu\w+)|(?:l|le|la|les) (?:emportez|tuez|battez)"
    r"|gagnez|triomphez|survivez))\b"
)
LOSING = re.compile(
    r"\b(?:if you (?:lose|die|are (?:killed|slain|defeated|beaten))|en cas de defaite"
    r"|si vous (?:etes (?:tue|vaincu|battu)e?s?|perdez|mourez|succombez))\b"
)


def opening(text: str) -> tuple[str, str]:
    """Return the folded words before the colon that a line begins with, if any, and what follows it."""
    found = _LABEL.match(text)
    return (fold(found[1]), text[found.end() :].strip()) if found else ("", text)


def label_of(text: str) -> tuple[str, str]:
    """Return which of our labels a line begins with, if any, and its value."""
    words, value = opening(text)
    return _MEANINGS.get(words, ""), value
