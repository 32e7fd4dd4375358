"""The transcript as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.formats.transcript.book import Volume
from bot.formats.transcript.chapters import Block, Chapter
from bot.formats.transcript.passages import Outcome, Passage, Remark, Teller
from bot.formats.transcript.spans import Sentence, Span
from bot.store.rows import Kind, PortraitRow

_EMPHASIS = {"strong": "**", "em": "*"}
_INLINE = re.compile(r"[\\`*_~\[\]<>#|&$]")
_BLOCK = re.compile(r"^(\d*)([-+=.)])(?=[\s=-]|$)")
# Prose keeps its emphasis, lists and spoilers. It can make no tag, link, image or heading.
_LINK = re.compile(r"\][(:]")
_HEADING = re.compile(r"#(?=#*(?:\s|$))|(?<![^\s>])[=-](?=[=-]*\s*$)")


class Markdown:
    """Writes CommonMark that reads well as plain text too: the story alone, or the `full` edition."""

    extension = "md"

    def __init__(self, teller: Teller, *, full: bool) -> None:
        self._label, self._is_full = teller.label, full

    def write(self, passage: Passage) -> str:
        """Write a passage out."""
        picture = f"🖼️ *{self._label('picture')}*" if passage.illustrated else ""
        if not self._is_full:
            heading = self._heading(passage, passage.title if passage.is_document else "")
            blocks = [heading, _prose(passage.story, is_quoted=bool(heading)), picture]
            return _joined(blocks) if passage.is_written else ""
        title = "" if passage.kind == Kind.SCENE else passage.title
        heading = f"### {_escape(title)}" if passage.kind == Kind.REPORT else self._heading(passage, title)
        blocks = [heading, _prose(passage.prose), picture, *self._outcomes(passage)]
        if passage.changes:
            blocks += [f"*{self._label('changes')}*", "\n".join(_list(passage.changes))]
        blocks += (_folded(self._label("earlier-take"), self.write(take)) for take in passage.earlier)
        return "".join([_joined(blocks), *map(self.write, passage.sequel)])

    def bind(self, volume: Volume, portraits: Sequence[PortraitRow]) -> str:
        """Write the whole file."""
        chapters = [chapter for chapter in volume.chapters if chapter.has_story or self._is_full]
        cast = (
            _dotted(_span(Span(who.name, "strong")), _span(Span(fate, "em"))) for who, fate in volume.cast
        )
        contents = "\n".join(f"- {_title(chapter)}" for chapter in chapters)
        front = [f"# {_escape(volume.title)}", _escape(_dotted(*volume.lines)), "  \n".join(cast)]
        parts = [_joined([*front, *([f"**{self._label('contents')}**", contents] if chapters[1:] else [])])]
        for chapter in chapters:
            when = _dotted(chapter.day, chapter.date if self._is_full else "")
            parts += [
                _joined([f"## {_title(chapter)}", when and f"*{when}*"]),
                *map(self._block, chapter.blocks),
            ]
        if volume.last_words is not None:
            parts += ["---\n\n", volume.last_words, f"*{self._label('end')}*\n"]
        return "".join(parts)

    def _block(self, block: Block) -> str:
        if block.text or self._is_full:
            return block.text
        return f"### {block.time}\n\n" if block.time else f"{' '.join(map(_remark, block.remarks))}\n\n"

    def _outcomes(self, passage: Passage) -> list[str]:
        """A report reads as it did in the channel, and its working is folded under it."""
        whole = "\n".join(_list(passage.outcomes, passage.spoiler))
        if passage.kind != Kind.REPORT or not any(outcome.dice for outcome in passage.outcomes):
            return [whole]
        lines = [replace(outcome, dice=()) for outcome in passage.outcomes if outcome.text]
        return ["\n".join(_list(lines)), _folded(self._label("dice"), whole)]

    def _heading(self, passage: Passage, title: str) -> str:
        name = _span(Span(passage.speaker.name, "strong")) if passage.speaker else ""
        secret = f"🔒 {self._label('secret')}" if passage.secret else ""
        return _dotted(name, title and f"*{_escape(title)}*", secret)


def _joined(blocks: Iterable[str]) -> str:
    return "".join(f"{block}\n\n" for block in blocks if block)


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _title(chapter: Chapter) -> str:
    return _sentence((Span(_dotted(chapter.label, chapter.title)),))


def _remark(remark: Remark) -> str:
    return f"{'🔒 ' if remark.secret else ''}{_hidden(_span(Span(remark.text, 'em')), remark.spoiler)}"


def _hidden(text: str, is_spoiler: bool) -> str:
    return f"||{text}||" if text and is_spoiler else text


def _folded(label: str, body: str) -> str:
    return f"<details><summary>{label}</summary>\n\n{body.strip()}\n\n</details>"


def _list(outcomes: Sequence[Outcome], is_spoiler: bool = False) -> Iterator[str]:
    for rank, outcome in enumerate(outcomes):
        if outcome.text or outcome.secret or not rank:  # Dice alone belong to the line above.
            yield f"- {'🔒 ' if outcome.secret else ''}{_hidden(_sentence(outcome.text), is_spoiler) or '🎲'}"
        yield from (f"  - {_hidden(_sentence(line), is_spoiler)}" for line in outcome.dice)


def _sentence(sentence: Sentence) -> str:
    return _BLOCK.sub(r"\1\\\2", "".join(map(_span, sentence)).strip())


def _span(span: Span) -> str:
    if span.style == "code" and "`" not in span.text:
        return f"`{span.text}`"
    mark = _EMPHASIS.get(span.style, "")
    return f"{mark}{_escape(span.text.strip())}{mark}" if mark and span.text.strip() else _escape(span.text)


def _escape(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", " ".join(text.splitlines()))


def _prose(prose: str, *, is_quoted: bool = True) -> str:
    """A fence is always put in a quotation: if it is left open, it ends with that."""
    lead = "> " if is_quoted or "```" in prose or "~~~" in prose else ""
    entities = str.maketrans({"<": "&lt;", "[": "&#91;" if _LINK.search(prose) else "["})
    lines = (_HEADING.sub(_entity, line.rstrip()).translate(entities) for line in prose.splitlines())
    return "  \n".join(f"{lead}{line}".rstrip() for line in lines).replace("  \n  \n", "\n\n")


def _entity(mark: re.Match[str]) -> str:
    return f"&#{ord(mark[0])};"
