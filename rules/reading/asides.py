"""Out-of-character talk, which is no part of the story."""

import re

from rules.reading.phrases import tagged
from rules.reading.words import plain

VERBATIM = r"\\. | ```.*?``` | `[^`]*` | \[[^\[\]]*\]\(<?https?://[^)\s]*\) | https?://\S+"
"""An escaped character, code or a link."""

_TAG = r"(?:ooc|hrp|hj|h\.r\.p|o\.o\.c|hors[ -]?(?:jeu|rp)|out\ of\ character)(?![^\W_])\.?"
_STYLE = r"[*_~|]{0,4}"
_LINE = r"^[ \t]{0,8}(?:(?:-\#|>{1,3})\ )?" + _STYLE
_INSIDE = r"(?:[^()\[\]]|\([^()]*\)|\[[^\[\]]*\])"
_ASIDE = re.compile(
    rf"""
    {_LINE} (?:[!/$?%&](?!me\b)|(?-i:[a-z]{{1,4}}[!;])) (?P<command>[a-z][^\n]*)     # to another bot
    | {_LINE} (?P<signed>[^\n.!?…"»()\[\]]{{1,200}}) (?:[(\[]\ ?{_TAG}\ ?[)\]]|\ /{_TAG}) {_STYLE} $
    | (?:{_LINE}|{_STYLE}) (?:
        \(\( (?P<doubled>.*?) (?:\)\)+|(?=\n\n)|\Z)
        | [\[<({{]{{1,2}}\ ?{_TAG}\ ?[\]>)}}]{{1,2}} (?P<enclosed>[^\[<]*?) [\[<({{]\ ?/\ ?{_TAG}\ ?[\]>)}}]
        | [\[<({{]{{1,2}}\ ?{_TAG}\ ?:?\ ?[\]>)}}]{{1,2}} {_STYLE} \s*:?\s* (?P<headed>[^\n]*)
        | [\[(]{{1,2}}{_STYLE}\ ?{_TAG} (?P<bracketed>{_INSIDE}*+) [\])]*
        | [<{{]{{1,2}}\ ?{_TAG} (?P<braced>[^<>{{}}]*) [>}}]*
        | (?:(?<=\|\|)|(?<=\*)(?<!\*\*)) {_TAG} (?P<styled>[^|*\n]++) (?=[|*])
        | (?<![^\W_])(?<![:/]) // (?P<slashed>[^\n]*?) (?:(?<!:)//|$)
        | (?<![^\W_]) {_TAG} {_STYLE} \s*[:：,>–—-] {_STYLE} \s* (?P<labelled>[^\n]*)
        | [\[(] (?P<unmarked>[^()\[\]]{{1,400}}) [\])] (?!\()
    ) {_STYLE}
    | {_LINE} {_TAG} \s* (?P<opened>[^\n]*)
    | {VERBATIM}
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_TO_THE_LINE_S_END = ("command", "headed", "slashed", "labelled", "opened")
_STORY_SIGN = re.compile(r"[\"“«*\[_]|^\s*[—–]", re.MULTILINE)
_CHAT_LENGTH = 200


def story_of(post: str) -> str:
    """Return a post without its asides. It is empty if the post is all aside."""
    return apart(post)[0]


def apart(post: str) -> tuple[str, list[str]]:
    """Return a post's story, and what each of its asides says."""
    story, asides, done = "", [], 0
    for found in _ASIDE.finditer(post):
        kind = found.lastgroup
        if kind is None or found.start() < done or (kind == "unmarked" and not _is_remark(found[kind])):
            continue
        end = _run_on(post, found.end()) if kind in _TO_THE_LINE_S_END else found.end()
        asides.append(found[kind] + post[found.end() : end])
        story, done = story + post[done : found.start()].rstrip(" "), end
    rest = story + post[done:]
    if len(rest) <= _CHAT_LENGTH and not _STORY_SIGN.search(rest) and _is_talk(rest):
        return "", [*asides, rest]
    if not asides:
        return post, []
    return re.sub(r"\n\s*\n\s*\n", "\n\n", rest).strip() if any(map(str.isalnum, rest)) else "", asides


def _run_on(post: str, end: int) -> int:
    """An aside that nothing closes takes in the next lines, as long as they too sound like table talk."""
    for line in post[end:].split("\n")[1:] if post[end : end + 1] == "\n" else ():
        if _STORY_SIGN.search(line) or not _weight(line):
            break
        end += 1 + len(line)
    return end


def _is_remark(bracketed: str) -> bool:
    """Tell `[I'll be away, sorry all]` from prose, and from a turn that comes with a word to the table."""
    return _is_talk(bracketed)


def _is_talk(text: str) -> bool:
    return (weight := _weight(text)) > 0 and weight + ("?" in text) >= 2


def _weight(text: str) -> int:
    return sum(2 if found == "surely" else 1 for found in tagged("talk").within(plain(text)))
