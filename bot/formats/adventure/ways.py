"""The ways on: a list's links with their terms, and a gamebook's "turn to 34"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from bot.formats.adventure import words
from bot.formats.adventure.findings import Findings
from bot.formats.adventure.lines import Line
from bot.formats.adventure.prose import LINK, link_text, plain, shortened
from bot.formats.adventure.values import Values
from bot.store.adventures import Outcome, Way
from rules.language.folding import fold, fold_prose
from rules.language.names import NAME_LIMIT
from rules.text import Text, listed

WAY_LABEL_LIMIT = 80
KEY_LIMIT = 100
_LINKS_READ = 10
_CHECK_EFFORT = 200
_CLOSE = 0.85

_TERM = re.compile(
    r"(?<![^\W_])(?:(?P<cost>co[uû]ts?|costs?)|(?P<needs>needs?|requiert|il faut)|(?P<check>check|test))"
    r"[*_]{0,3}\s?::?|(?<![^\W_])(?P<otherwise>else|sinon|otherwise)(?![^\W_])[*_\s:,]{0,9}+"
    r"(?=[\[\d§]|turn|go |rend|allez|retournez)",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"[*_\s]{0,9}(?:§\s?)?(?P<number>\d{1,4})(?![^\W_])")
_REMARK = re.compile(r"\.\s| [-–—] ")
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s|(?<=[.!?…][\"”»)])\s|\n(?=[A-ZÀ-Ý-])")
_JOINING = re.compile(r"^(?:or|and|but|ou|et|mais)\b|\b(?:then|and|alors|puis|et)$", re.IGNORECASE)
_EDGES = " \n\xa0\u202f,;:.()-–—→"


class Found(NamedTuple):
    """A way, its line, and what to call it if it has no label and needs one."""

    line: int
    way: Way
    name: str = ""


def key_of(heading: str) -> str:
    """Return what a heading goes by."""
    return fold(heading[:KEY_LIMIT])[:KEY_LIMIT].strip() or "…"


def _anchor(name: str) -> str:
    """GitHub's anchors drop punctuation, where folding makes it a space."""
    return re.sub(r"[\W_]", "", fold_prose(name[:KEY_LIMIT])) or name


class Ways:
    """Reads the ways of one file. `titles` are its scenes' by key, and `others` its other headings."""

    def __init__(
        self, titles: Mapping[str, str], others: Sequence[str], note: str, values: Values, findings: Findings
    ) -> None:
        self.is_gamebook = False
        self.loose: list[tuple[int, str, bool]] = []
        """The items that are only a link to no scene, and whether it may be to another note."""
        self._titles, self._note, self._values, self._findings = titles, note.casefold(), values, findings
        self._anchors = {_anchor(key): key for key in reversed(list(titles)) if "*" not in key}
        self._others = set(map(_anchor, others))

    def leads_on(self, text: str) -> bool:
        """Say whether an item is plainly a way."""
        targets = map(self._target, self._links(text))
        is_turn = self.is_gamebook and words.TURN_TO.search(text)
        return bool(is_turn) or any(one.startswith("#") or self._scene(one) for one in targets)

    def in_item(self, line: int, text: str, after: Outcome) -> tuple[list[Found], bool]:
        """Return an item's ways, and whether it also has words for the notes."""
        links = self._links(text)
        turn = self._turn(text, bare=bool(after))
        if not (first := min(filter(None, [*links[:1], turn]), key=re.Match.start, default=None)):
            return [], True
        terms = list(islice(_TERM.finditer(text, first.end()), _LINKS_READ))
        if turn and terms and all(term["otherwise"] for term in terms):
            terms = []  # "If you have the key, turn to 5. Otherwise, turn to 7" is two ways.
        head = text[: terms[0].start()] if terms else text
        if _TERM.search(text, 0, first.start()):
            self._findings.warn(line, Text("adventure-file-term-first"))
        links = [link for link in links if link.end() <= len(head)]
        if turn and first is turn:
            found = list(self._turns(line, plain(head))) or [Found(line, Way("", self._number(line, turn)))]
            found = [
                one._replace(way=replace(one.way, label="")) if after and one.name else one for one in found
            ]
            more = bool(_SENTENCE_END.search(plain(head))) and len(found) == 1
        elif link := next((one for one in links if self._scene(self._target(one))), None):
            name = shortened(plain(link_text(link)), WAY_LABEL_LIMIT)
            label = (link["alias"] or link["text"]) and name
            label = label or _lead_in(head[: link.start()]) or ("" if after else name)
            found = [Found(line, Way(label, self._scene(self._target(link))), name)]
            more = bool(plain(head.replace(link[0], "", 1)).strip(_EDGES))
        else:
            is_bare = not plain(head.replace(links[0][0], "", 1)).strip(_EDGES)
            self._doubt(line, links[0], is_way=bool(after or terms), is_bare=is_bare)
            return [], True
        way = found[-1].way
        for term, end in zip(terms, [*(term.start() for term in terms[1:]), len(text)], strict=False):
            value, *remark = _REMARK.split(text[term.end() : end].strip(), 1)
            way, more = self._with_term(line, way, str(term.lastgroup), value), more or any(remark)
        self._findings.has_labels |= bool(after or terms)
        found[-1] = found[-1]._replace(way=way)
        return [one._replace(way=replace(one.way, after=after)) for one in found], more

    def in_prose(self, paragraph: Sequence[Line], text: str) -> Iterator[Found]:
        """Yield the ways that a gamebook's paragraph tells of."""
        lines = {
            one["number"]: line.number for line in paragraph for one in words.TURN_TO.finditer(line.text)
        }
        return self._turns(paragraph[0].number, plain(text), lines)

    def _turns(self, line: int, text: str, lines: Mapping[str, int] | None = None) -> Iterator[Found]:
        for sentence in _SENTENCE_END.split(text):
            turns = list(words.TURN_TO.finditer(sentence))
            clauses = [_clause(one) for one in words.TURN_TO.split(sentence)[::2]] if turns else []
            for turn, clause in zip(turns, clauses if any(clauses[:1]) else clauses[1:], strict=False):
                at = (lines or {}).get(turn["number"], line)
                label = shortened(clause or turn[0], WAY_LABEL_LIMIT)
                label = shortened(label[0].upper() + label[1:], WAY_LABEL_LIMIT)
                yield Found(at, Way(label, self._number(at, turn)), "" if clause else label)

    def _with_term(self, line: int, way: Way, term: str, value: str) -> Way:
        if term == "otherwise":
            if turn := self._turn(value, bare=True):
                return replace(way, otherwise=self._number(line, turn))
            target = next(map(self._target, self._links(value)), value)
            return replace(way, otherwise=self._scene(target) or self._broken(line, target))
        value = plain(value).lstrip(_EDGES).rstrip(_EDGES.replace(")", "") + "|·")
        value = value.rpartition(")")[0] if value.count(")") > value.count("(") else value
        if term == "check":
            skill, difficulty = self._findings.read(line, self._values.check, value, _CHECK_EFFORT) or (
                "",
                "",
            )
            return replace(way, skill=skill, difficulty=difficulty)
        things = self._findings.read(line, self._values.price, value) or ()
        return (
            replace(way, cost=way.cost + things) if term == "cost" else replace(way, needs=way.needs + things)
        )

    def _turn(self, text: str, bare: bool) -> re.Match[str] | None:
        if not self.is_gamebook:
            return None
        return (_BARE_NUMBER.match(text) if bare else None) or words.TURN_TO.search(text)

    def _number(self, line: int, turn: re.Match[str]) -> str:
        self._findings.spend(line, "")
        if (key := str(int(turn["number"]))) not in self._titles:
            self._findings.fail(line, Text("adventure-file-no-paragraph", number=key))
        return key

    def _links(self, text: str) -> list[re.Match[str]]:
        return [link for link in islice(LINK.finditer(text), _LINKS_READ) if not link["embed"]]

    def _target(self, link: re.Match[str]) -> str:
        """Return where a link leads, from its `#` if that is in this file. One to elsewhere is ""."""
        is_note = link["note"] is not None
        target = link["note"] if is_note else unquote(link["url"].partition(' "')[0].strip(" <>"))
        note, mark, heading = target.strip().partition("#")
        if mark and note.casefold().removesuffix(".md") in ("", self._note):
            return mark + heading
        return target.strip() if is_note else ""

    def _scene(self, target: str) -> str:
        name = target.removeprefix("#")
        if not (key := self._anchors.get(_anchor(name), "") if name else ""):
            return ""
        return exact if (exact := key_of(name)) in self._titles else key

    def _doubt(self, line: int, link: re.Match[str], is_way: bool, is_bare: bool) -> None:
        """Tell a broken way from a link to another note, a web page, or a lower heading."""
        target = self._target(link)
        is_inner = target.startswith("#^") or _anchor(target.rpartition("#")[2]) in self._others
        if is_way or (target.startswith("#") and not is_inner):
            self._broken(line, target or link["url"] or "")
        elif target and not is_inner and (near := self._findings.near(target, self._titles.values(), _CLOSE)):
            self._findings.fail(
                line, Text("adventure-file-link-near", name=target[:NAME_LIMIT], names=near[0])
            )
        elif is_bare and "://" not in (link["url"] or ""):
            self.loose.append((line, (target or link["url"] or "")[:NAME_LIMIT], link["note"] is not None))

    def _broken(self, line: int, target: str) -> str:
        name = target[:NAME_LIMIT]
        if near := self._findings.near(name, self._titles.values(), 0.6):
            self._findings.fail(line, Text("adventure-file-link-near", name=name, names=listed(near)))
        else:
            self._findings.fail(line, Text("adventure-file-link-broken", name=name))
        return ""


def _lead_in(text: str) -> str:
    """Return the words of `Bribe him: [[Freedom]]`. A condition is the narrator's, and no choice."""
    words_before = plain(text)
    is_label = words_before.endswith((":", "→", ">")) and not words.FOR_LATER.match(fold(words_before))
    return shortened(words_before.strip(_EDGES + ">"), WAY_LABEL_LIMIT) if is_label else ""


def _clause(text: str) -> str:
    return _JOINING.sub("", text.strip(_EDGES)).strip(_EDGES + "?!")


def by_outcome(found: Sequence[Found]) -> Iterator[Found]:
    """In a gamebook's fight, tell "if you win" and "if you die" from the other ways."""
    last = Outcome.NONE
    for one in found:
        label = fold(one.way.label)
        if label in ("otherwise", "if not", "sinon") and last:
            last = Outcome.LOST if last is Outcome.WON else Outcome.WON
        else:
            won = Outcome.WON if words.WINNING.search(label) else Outcome.NONE
            last = one.way.after or (Outcome.LOST if words.LOSING.search(label) else won)
        yield one._replace(way=replace(one.way, after=last))
