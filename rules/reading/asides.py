"""Out-of-character talk, which is no part of the story."""

import re

from rules.reading.phrases import Kin, Verb, language_of, phrases, tagged
from rules.reading.words import plain, stems

_TAGS = r"ooc|hrp|hj|ndj|h\.r\.p|o\.o\.c|hors[ -]?(?:jeu|rp|perso(?:nnage)?)|out\ of\ character"
_TAG = rf"(?:{_TAGS})(?![^\W_])\.?"
_STYLE = r"[*_~|]{0,4}"
_LINE = r"[ \t]{0,8}(?:(?:-\#|>{1,3})\ )?" + _STYLE
_OPEN, _CLOSE = r"[\[<({]{1,2}\ ?", r"\ ?[\]>)}]{1,2}"
_ASIDE = re.compile(
    rf"""
    ^(?=[^\n]) (?:
        \A (?-i:[a-z]{{1,4}}[!;]) (?P<prefixed>[a-z].*)                                # pk;edit …
        | {_LINE} (?:[!/$?%&](?!me\b) | @(?=(?:gm|dm|mj|narrat\w+)\b)) (?P<command>[a-z][^\n]*)  # !roll
        | (?P<signed>[^\n.!?…"»()\[\]]{{1,200}}+) {_OPEN}{_TAG}{_CLOSE} {_STYLE} $     # … (ooc)
        | {_LINE} (?<!\*) {_TAG} \s*+ (?P<opened>[^\n]*)
    )
    | (?=[\[(<{{]) (?:
        \(\( (?P<doubled>.*?) (?:\)\)+|(?=\n\n)|\Z)
        | {_OPEN}{_TAG}{_CLOSE} (?P<enclosed>[^\[<]*?) {_OPEN}/\ ?{_TAG}{_CLOSE}       # [ooc]…[/ooc]
        | {_OPEN}{_TAG}\ ?:?{_CLOSE} {_STYLE} \s*+:?\s*+ (?P<headed>[^\n]*)            # [ooc] …
        | [\[(]{{1,2}}{_STYLE}\ ?{_TAG} (?P<bracketed>(?:[^()\[\]]|\([^()]*\)|\[[^\[\]]*\])*+) [\])]*
        | [<{{]{{1,2}}\ ?{_TAG} (?P<braced>[^<>{{}}]*) [>}}]*
        | [\[(] (?P<unsigned>[^()\[\]]{{1,400}}+) [\])] (?!\()
    ) {_STYLE}
    | (?=[hno]) (?<![^\W_]) (?:
        (?:(?<=\|\|)|(?<=\*)(?<!\*\*)) {_TAG} (?P<styled>[^|*\n]{{4,}}+) (?=[|*]) {_STYLE}  # *ooc …*
        | {_TAG} {_STYLE} \s*+[:：,>–—-] {_STYLE} \s*+ (?P<labelled>[^\n]*)
        | (?:(?<=\*)|(?<=[.!?…*"»]\ )) {_TAG} (?P<starred>[^\n]*)
    )
    | (?<![^\W_])(?<![:/]) // (?P<slashed>[^\n]*?) (?:(?<!:)//|$)
    | \\. | ```.*?``` | `[^`]*` | https?://\S+                                         # Left as they are.
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_LEAD = re.compile(rf"(?:^{_LINE}|{_STYLE})\Z", re.MULTILINE)
"""The markup that an aside is wrapped in, which goes with it."""
_UNCLOSED = ("command", "headed", "slashed", "labelled", "starred", "opened")
_STORY_SIGN = re.compile(r"[\"“«*_\n]|.[\[(]|[\])].|\bactions?\s?:|^(?:[—–]|(?:s?he|elle)\b)", re.IGNORECASE)
_LONGEST_CHAT, _LONGEST_LEAD = 240, 16
_OPENING = 4
"""In words."""
_ENOUGH = 3
"""The signs of table talk that it takes to keep something unsigned out of the story."""


def story_of(post: str) -> str:
    """Return a post without its asides. It is empty if the post is all aside."""
    return apart(post)[0]


def apart(post: str) -> tuple[str, list[str]]:
    """Return a post's story, and what each of its asides says."""
    story, asides, done = "", [], 0
    for found in _ASIDE.finditer(post):
        kind = found.lastgroup
        if kind is None or found.start() < done or (kind == "unsigned" and not _is_talk(found[kind])):
            continue
        end = _run_on(post, found.end()) if kind in _UNCLOSED else found.end()
        asides.append(found[kind] + post[found.end() : end])
        lead = _LEAD.search(post, max(done, found.start() - _LONGEST_LEAD), found.start()) or found
        story, done = story + post[done : lead.start()].rstrip(" "), end
    rest = story + post[done:]
    if _is_chat(rest.strip()):
        return "", [*asides, rest]
    if not asides:
        return post, []
    return re.sub(r"\n{3,}", "\n\n", rest).strip() if any(map(str.isalnum, rest)) else "", asides


def _run_on(post: str, end: int) -> int:
    """An aside that nothing closes takes in the next lines, as long as they too sound like table talk."""
    for line in post[end + 1 :].split("\n") if post[end : end + 1] == "\n" else ():
        if _STORY_SIGN.search(line) or not _is_talk(line, signs=_ENOUGH - 1):
            break
        end += 1 + len(line)
    return end


def _is_chat(post: str) -> bool:
    """Say whether a whole post is a word to the table. Brackets, or no capital, are a sign."""
    if len(post) > _LONGEST_CHAT or _STORY_SIGN.search(post):
        return False
    first = re.split(r"(?<=[.!?…]) ", post)[0]  # A line of story is not lost for the remark after it.
    return _is_talk(first, signs=_ENOUGH - 1) and _is_talk(post, signs=not post[:1].isupper())


def _is_talk(text: str, signs: int = 0) -> bool:
    """Words of the game are signs only in a question, and a turn with a word to the table is no talk."""
    found, is_question = tagged("talk").within(plain(text)), "?" in text
    if not (own := _ENOUGH * found.count("surely") + found.count("life") + is_question * found.count("game")):
        return False
    return signs + own + is_question >= _ENOUGH and (is_question or not _opens_with_action(text))


def _opens_with_action(text: str) -> bool:
    language = language_of(text, "en")
    found = phrases(language).stemmed.within(stems(plain(text)[:_OPENING], language))
    return any(isinstance(one, Kin) or (isinstance(one, Verb) and not one.is_leaning) for one in found)
