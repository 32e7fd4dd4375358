"""From a file to an adventure, or to the list of its mistakes."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import PurePosixPath

from bot.formats.adventure import prose, words
from bot.formats.adventure.cast import Casting
from bot.formats.adventure.findings import Findings
from bot.formats.adventure.lines import Line, read_lines
from bot.formats.adventure.scenes import WAYS_LIMIT, notes_of, prepare, roles_in
from bot.formats.adventure.sections import Section, Tools
from bot.formats.adventure.summing_up import is_only_tables
from bot.formats.adventure.values import Game, Values
from bot.formats.adventure.ways import Ways, key_of
from bot.formats.sheets.decoding import decode
from bot.store.adventures import Adventure, Prepared
from bot.store.limits import ADVENTURE_SIZE_LIMIT, MEGABYTE
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT
from rules.text import Refusal, Text, Wording


@dataclass(frozen=True)
class Reading:
    """An adventure, and what in its file will not count as its author may expect."""

    adventure: Adventure
    warnings: Sequence[Wording]


def check_size(size: int) -> None:
    """Refuse a file that is too large to be an adventure."""
    if size > ADVENTURE_SIZE_LIMIT:
        raise Refusal("adventure-file-too-big", limit=ADVENTURE_SIZE_LIMIT // MEGABYTE)


def read_adventure(data: bytes, name: str, game: Game) -> Reading:
    """Return a file's adventure, or refuse it with its first mistakes. This can take a second."""
    check_size(len(data))
    text = decode(data) if data else ""
    if text is None or text.startswith(("{\\rtf", "%PDF")):
        raise Refusal("adventure-file-not-text")
    findings, values, stem = Findings(), Values(game), PurePosixPath(name).stem
    lines, comments, is_gamebook = read_lines(text, findings)
    front, scenes, back = _cut(lines, is_gamebook, findings)
    top = next((line for line in lines if line.heading == 1 and not line.quotes), None)
    title = prose.shortened(prose.plain(top.text) if top else stem)
    titles = {key: _title(head, is_gamebook) for key, (head, *_) in scenes.items()}
    lower = [line.text for line in lines if line.heading not in (0, 2)]
    tools = Tools(findings, values, Ways(titles, lower, stem, values, findings))
    tools.ways.is_gamebook = is_gamebook

    says_all = [line for line in front if _says_to_read_all(line)]
    left_out = {line.number for line in (*says_all, *filter(None, [top]))}
    opening, closing = (
        Section(title, tools, is_scene=False).read(line for line in part if line.number not in left_out)
        for part in (front, back)
    )
    pitch = _first_quotation(opening.aloud, front)
    left_out = {line.number for line in pitch}
    notes = [line for part in (opening, closing) for line in (*part.notes, *part.aloud)]
    sections = {
        key: Section(
            titles[key], tools, is_scene=True, reads_prose=bool(says_all) or _is_number(head, is_gamebook)
        ).read(body)
        for key, (head, *body) in scenes.items()
    }
    roles = {key: roles_in(section, tools) for key, section in sections.items()}
    casting = Casting([role for some in roles.values() for role in some], values, findings)
    starts = {key: head.number for key, (head, *_) in scenes.items()}
    owners, firsts = [notes, *(section.notes for section in sections.values())], [*starts.values()]
    for comment in comments:
        owners[bisect(firsts, comment.number)].append(comment)
    prepared = tuple(
        prepare(Prepared(key, titles[key], cast=casting.cast(roles[key])), starts[key], section, tools)
        for key, section in sections.items()
    )
    is_ours = findings.has_labels or bool(says_all) or is_gamebook
    _judge_lists(tools, is_ours)
    for scene in prepared:
        for doubt in values.doubts(scene):
            findings.warn(starts[scene.key], doubt)
    adventure = Adventure(
        title,
        prepared,
        pitch=next(prose.pieces(prose.shown(pitch)), ""),
        notes=notes_of(one for one in notes if one.number not in left_out),
        tables=(*opening.tables, *closing.tables),
        sheets=casting.sheets,
        shows_titles=is_ours,
        is_gamebook=is_gamebook,
        reads_prose=bool(says_all) or is_gamebook,
    )
    _check_paths(adventure, starts, findings)
    return Reading(adventure, findings.conclude())


def _cut(
    lines: Sequence[Line], is_gamebook: bool, findings: Findings
) -> tuple[list[Line], dict[str, list[Line]], list[Line]]:
    """Return the lines before the first scene, each scene's by its key, and those outside any."""
    front: list[Line] = []
    back: list[Line] = []
    scenes: dict[str, list[Line]] = {}
    current, uses = front, Counter[str]()
    for line in lines:
        level = 0 if line.quotes or line.lists else line.heading
        if level == 2 and (scenes or not is_gamebook or line.text.isdecimal()):
            key = key_of(name := prose.plain(line.text))
            uses[key] += 1
            if uses[key] > 1:
                findings.warn(line.number, Text("adventure-file-namesake", name=name[:NAME_LIMIT]))
            current = scenes[key if uses[key] == 1 else f"{key}*{uses[key]}"] = []
        elif level == 1 and scenes:
            current = back
        current.append(line)
    if not scenes:
        raise Refusal("adventure-file-no-scene")
    return front, scenes, back


def _is_number(heading: Line, is_gamebook: bool) -> bool:
    return is_gamebook and heading.text.isdecimal()


def _title(heading: Line, is_gamebook: bool) -> str:
    return prose.shortened(
        f"§ {heading.text}" if _is_number(heading, is_gamebook) else prose.plain(heading.text)
    )


def _says_to_read_all(line: Line) -> bool:
    label, value = words.label_of(line.text)
    return label == "aloud" and not line.quotes and bool(words.EVERYTHING.fullmatch(fold(value[:NAME_LIMIT])))


def _first_quotation(aloud: Sequence[Line], front: Sequence[Line]) -> list[Line]:
    start = aloud[0].number if aloud else 0
    end = next((line.number for line in front if line.number > start and not line.quotes), None)
    return list(takewhile(lambda line: end is None or line.number < end, aloud))


def _judge_lists(tools: Tools, is_ours: bool) -> None:
    """What is a mistake in a file written for the bot is only notes in any other."""
    findings = tools.findings
    for line, name, may_be_a_note in tools.ways.loose:
        if findings.has_labels:
            findings.fail(line, Text("adventure-file-link-broken", name=name))
        elif may_be_a_note:
            findings.warn(line, Text("adventure-file-link-note", name=name))
    for line in tools.crowded:
        tell = findings.fail if is_ours else findings.warn
        tell(line, Text("adventure-file-many-ways", limit=WAYS_LIMIT))


def _check_paths(adventure: Adventure, starts: Mapping[str, int], findings: Findings) -> None:
    """Warn of a scene that nothing leads to, and of one that leads to no ending."""
    scenes, first = adventure.scenes, adventure.first
    sources: dict[str, set[str]] = defaultdict(set)
    for scene in scenes:
        for key in _exits(scene):
            sources[key].add(scene.key)
    if not sources:
        return
    ahead = [scene.key for scene in scenes if not scene.ways]
    can_end = set(ahead)
    while ahead:
        ahead += (new := sources[ahead.pop()] - can_end)
        can_end |= new
    for scene in scenes:
        if scene is not first and not sources[scene.key] - {scene.key} and not is_only_tables(scene):
            findings.warn(starts[scene.key], Text("adventure-file-unreached", name=scene.title))
        if scene.key not in can_end:
            findings.warn(starts[scene.key], Text("adventure-file-endless", name=scene.title))


def _exits(scene: Prepared) -> Iterator[str]:
    return (key for way in scene.ways for key in (way.to, way.otherwise) if key)
