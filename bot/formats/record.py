"""A round's record: the file that lets anyone check its dice. docs/verification.md specifies it."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StringConstraints, ValidationError

from bot.store.documents import RoundRecord
from rules.dice.source import SeededDice, commitment
from rules.text import Refusal, Text, Wording

FORMAT = "narratrice-round"
VERSION = 1
RECORD_LIMIT = 10 * 2**20
_FAULTS_SHOWN = 10

_Hex = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern="^[0-9a-fA-F]{64}$")]
_Whole = Annotated[int, Field(strict=True, gt=-(2**32), lt=2**32)]
_Count = Annotated[int, Field(strict=True, gt=0, lt=2**32)]


class _Rounds(BaseModel):
    first: _Count
    last: _Count


class _Die(BaseModel):
    label: Annotated[str, StringConstraints(max_length=300, pattern=r"^\P{Cc}+$")]
    sides: _Count
    face: _Whole


class _Record(BaseModel):
    version: Literal[1]
    rounds: _Rounds
    take: _Count
    commitment: _Hex
    seed: _Hex
    announced: StrictBool
    dice: Annotated[list[_Die], Field(fail_fast=True)]


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether the seed fits the commitment and every face fits the seed, and the same in words."""

    ok: bool
    lines: list[Wording]


def write_record(record: RoundRecord) -> bytes:
    """Return the public part of a round's record: neither the secret seed nor the declarations."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "rounds": {"first": record.first, "last": record.last},
        "take": record.take,
        "commitment": commitment(record.seed),
        "seed": record.seed,
        "announced": record.announced,
        "dice": [{"label": draw.label, "sides": draw.sides, "face": draw.face} for draw in record.draws],
    }
    return json.dumps(document, ensure_ascii=False, indent=1).encode() + b"\n"


def check_record(data: bytes) -> Verdict:
    """Derive a record's dice again. Refuse a file that is not a record."""
    record = _read(data)
    first, last = record.rounds.first, record.rounds.last
    rounds = Text("record-rounds", count=last - first + 1, first=first, last=last, take=record.take)
    if faults := _find_faults(record):
        more = [Text("record-more", count=len(faults) - _FAULTS_SHOWN)] if faults[_FAULTS_SHOWN:] else []
        return Verdict(False, [Text("record-fails", rounds=rounds), *faults[:_FAULTS_SHOWN], *more])
    passes = Text("record-passes", rounds=rounds, count=len(record.dice))
    timing = Text("record-compare" if record.announced else "record-unannounced", hash=record.commitment)
    return Verdict(True, [passes, timing, Text("record-scope")])


def _find_faults(record: _Record) -> list[Text]:
    if commitment(record.seed) != record.commitment:
        return [Text("record-wrong-seed")]
    dice, faults = SeededDice(record.seed), []
    rounds = range(record.rounds.first, record.rounds.last + 1)
    for die in record.dice:
        number = die.label.partition("/")[0]
        if not (number.isdecimal() and int(number) in rounds):
            faults.append(Text("record-wrong-round", label=die.label))
        elif (face := dice.face(die.label, die.sides)) != die.face:
            faults.append(Text("record-wrong-face", label=die.label, recorded=die.face, derived=face))
    uses = Counter(die.label for die in record.dice)
    return faults + [Text("record-repeated", label=label) for label, count in uses.items() if count > 1]


def _read(data: bytes) -> _Record:
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("record-foreign")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Refusal("record-newer", version=str(version)[:20])
    try:
        record = _Record.model_validate(document)
    except ValidationError as error:
        raise Refusal("record-field", field=".".join(map(str, error.errors()[0]["loc"]))) from None
    if record.rounds.last < record.rounds.first:
        raise Refusal("record-field", field="rounds.last")
    return record


def _parse(data: bytes) -> Any:
    if len(data) > RECORD_LIMIT:
        raise Refusal("record-too-big", limit=RECORD_LIMIT // 2**20)
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal("record-not-json", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal("record-foreign") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse a field given twice: a person would read one value, and the check the other."""
    if len(fields := dict(pairs)) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise Refusal("record-field", field=ascii(name)[1:-1][:60])
    return fields
