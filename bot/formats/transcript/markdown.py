"""The transcript as Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.formats.transcript.book import Chapter, Cover
from bot.formats.transcript.passages import Outcome, Passage, Teller
from bot.formats.transcript.spans import Sentence, Span
from bot.store.rows import Kind, PortraitRow

_EMPHASIS = {"strong": "**", "em": "*"}
_INLINE = re.compile(r"[\\`*_~\[\]<>#|&$]")
_BLOCK = re.compile(r"^(\d*)([-+=.)])(?=[\s=-]|$)")
# Prose keeps its emphasis, lists and spoilers. It can make no tag, link, image or heading.
_PROSE = str.maketrans({"<": "&lt;", "[": "&#91;"})
_HEADING = re.compile(r"#(?=#*(?:\s|$))|(?<![^\s>])[=-](?=[=-]*\s*$)")


class Markdown:
    """Writes CommonMark that reads well as plain text too."""

    extension = "md"

    def __init__(self, teller: Teller) -> None:
        self._label = teller.label

    def write(self, passage: Passage) -> str:
        """Write a passage out."""
        picture = f"🖼️ *{self._label('picture')}*" if passage.illustrated else ""
        blocks = [self._heading(passage), _quote(passage.prose), picture, *self._outcomes(passage)]
        if passage.changes:
            blocks += [f"*{self._label('changes')}*", "\n".join(_list(passage.changes))]
        blocks += (_folded(self._label("earlier-take"), self.write(take)) for take in passage.earlier)
        return "".join([*(f"{block}\n\n" for block in blocks if block), *map(self.write, passage.sequel)])

    def bind(self, cover: Cover, chapters: Sequence[Chapter], portraits: Sequence[PortraitRow]) -> str:
        """Write the whole file."""
        parts = [f"# {_escape(cover.title)}\n\n{_escape(' · '.join(cover.lines))}\n\n"]
        for chapter in chapters:
            number = self._label("scene", number=chapter.number) if chapter.number else ""
            title = " · ".join(filter(None, (number, chapter.title)))
            date = f"*{chapter.date}*\n\n" if chapter.date else ""
            parts += [f"## {_escape(title)}\n\n", date, *chapter.passages]
        return "".join(parts)

    def _outcomes(self, passage: Passage) -> list[str]:
        """A report reads as it did in the channel, and its working is folded under it."""
        whole = "\n".join(_list(passage.outcomes))
        if passage.kind != Kind.REPORT or not any(outcome.dice for outcome in passage.outcomes):
            return [whole]
        lines = [replace(outcome, dice=()) for outcome in passage.outcomes if outcome.text]
        return ["\n".join(_list(lines)), _folded(self._label("dice"), whole)]

    def _heading(self, passage: Passage) -> str:
        title = "" if passage.kind == Kind.SCENE else _escape(passage.title)
        if passage.kind == Kind.REPORT:
            return f"### {title}"
        name = _span(Span(passage.speaker.name, "strong")) if passage.speaker else ""
        secret = f"🔒 {self._label('secret')}" if passage.secret else ""
        return " · ".join(filter(None, (name, title and f"*{title}*", secret)))


def _folded(label: str, body: str) -> str:
    return f"<details><summary>{label}</summary>\n\n{body.strip()}\n\n</details>"


def _list(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for rank, outcome in enumerate(outcomes):
        if outcome.text or outcome.secret or not rank:  # Dice alone belong to the line above.
            yield f"- {'🔒 ' if outcome.secret else ''}{_sentence(outcome.text) or '🎲'}"
        yield from (f"  - {_sentence(line)}" for line in outcome.dice)


def _sentence(sentence: Sentence) -> str:
    return _BLOCK.sub(r"\1\\\2", "".join(map(_span, sentence)).strip())


def _span(span: Span) -> str:
    if span.style == "code" and "`" not in span.text:
        return f"`{span.text}`"
    mark = _EMPHASIS.get(span.style, "")
    return f"{mark}{_escape(span.text.strip())}{mark}" if mark and span.text.strip() else _escape(span.text)


def _escape(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", " ".join(text.splitlines()))


def _quote(prose: str) -> str:
    """In a quotation, a fence that is left open ends with it."""
    lines = (_HEADING.sub(_entity, line.rstrip()).translate(_PROSE) for line in prose.splitlines())
    return "  \n".join(f"> {line}".rstrip() for line in lines)


def _entity(mark: re.Match[str]) -> str:
    return f"&#{ord(mark[0])};"
