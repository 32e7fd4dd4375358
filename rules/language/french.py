"""Fitting a name into a French sentence: `au Loup`, `à la Sorcière`, `d’Orsin`.

A message is written plainly, as `sourit à { $actor }`. Fluent puts an isolation mark on either side of each
value, which is how the start of a name is found. `{ LE($item) }` and `{ UN($item) }` give gear its article,
and `{ ET($names) }` ends a list with `et`.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from rules.language.folding import fold

_ARTICLE = r"(?:[Ll](?:es|e|a)|[Uu]ne?) (?=\w)|[Ll]['’](?=\w)"
_AFTER_WORD = re.compile(
    rf"\b(?P<word>[^\W\d]+) (?P<bold>\**)\u2068+(?P<article>{_ARTICLE})?(?=(?P<rest>\w+))"
)
_OPENING = re.compile(rf"^[^\w\s«`\u2068]+ \**\u2068(?:{_ARTICLE})|^\u2068(?:{_ARTICLE})(?=.*\.$)")
_CONTRACTIONS = {("à", "le "): "au", ("à", "les "): "aux", ("de", "le "): "du", ("de", "les "): "des"}
_ELIDED = {"de", "que", "lorsque", "puisque"}
# Nothing shows whether an H is mute, so it is left alone. `Yvain` begins with a vowel, and `Yann` does not.
_VOWEL = re.compile(r"(?!oui$|onze$)[aeiou].|y[^aeiouy]")
_MASCULINE = """
antidote arc baume bâton bouclier casque cimeterre couteau cuir écu élixir épieu espadon estoc fléau glaive
gourdin grand haubert javelot marteau onguent pavois petit philtre plastron poignard remède sabre trident
vieux
"""
_FEMININE = """
arbalète armure cotte cuirasse dague décoction épée fiole fronde grande hache hachette hallebarde lame lance
masse massue peau petite pique potion rapière rondache targe tisane vieille
"""
_IS_FEMININE = {fold(word): words is _FEMININE for words in (_MASCULINE, _FEMININE) for word in words.split()}


class Enumeration(str):
    """Names with commas between them, which remembers where each begins: a name may hold a comma too."""

    names: Sequence[str]

    def __new__(cls, names: Sequence[str]) -> "Enumeration":
        """Join the names."""
        joined = super().__new__(cls, ", ".join(names))
        joined.names = names
        return joined


def conjoined(names: object, preposition: str = "") -> str:
    """Return `Aëlis, Bran et le Loup`. French repeats `à` and `de`: `à { ET($names, "à") }`."""
    if not isinstance(names, Enumeration) or len(names.names) < 2:
        return str(names)
    first, *middle, last = names.names
    before = f"{preposition} \u2068".lstrip(" ")
    return "".join([first, *(f", {before}{name}" for name in middle), f" et {before}{last}"])


def definite(thing: object) -> str:
    """Return `le bouclier` or `l’épée large`. A name that begins with no known noun is left as it is."""
    name = str(thing)
    return _with_article(name, *(("l’", "l’") if _begins_with_vowel(name) else ("le ", "la ")))


def indefinite(thing: object) -> str:
    """Return `un élixir` or `une potion de soin`, or else the name as it is."""
    return _with_article(str(thing), "un ", "une ")


FUNCTIONS: dict[str, Callable[..., Any]] = {"LE": definite, "UN": indefinite, "ET": conjoined}


def _with_article(name: str, masculine: str, feminine: str) -> str:
    is_feminine = _IS_FEMININE.get(fold(name.partition(" ")[0]))
    if is_feminine is None:
        return name
    return (feminine if is_feminine else masculine) + (name if name.isupper() else name[0].lower() + name[1:])


def fit_names(sentence: str) -> str:
    """Contract, elide and capitalise around the values of a formatted message."""
    sentence = _AFTER_WORD.sub(_join, sentence)
    return _OPENING.sub(lambda found: found[0].title(), sentence)


def _join(found: re.Match[str]) -> str:
    word, bold, article = found["word"], found["bold"], found["article"] or ""
    if contracted := _CONTRACTIONS.get((word.lower(), article.lower())):
        return f"{contracted.capitalize() if word.istitle() else contracted} {bold}"
    # A name in bold is a title, which keeps its capital.
    start = bold + (article if bold else article.lower())
    if word.lower() in _ELIDED and _begins_with_vowel(article or found["rest"]):
        return f"{word[:-1]}’{start}"
    return f"{word} {start}"


def _begins_with_vowel(word: str) -> bool:
    return bool(_VOWEL.match(fold(word)))
