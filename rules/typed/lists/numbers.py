"""Reading a whole number."""

import re

from rules.language.names import NAME_LIMIT, one_line
from rules.sheet import SCORE_LIMIT
from rules.text import Refusal, Wording

DIGITS = r"(?:\d{1,3}(?: \d{3}){1,2}(?!\d)|\d{1,9})"
NUMBER = re.compile(rf"([+-]?{DIGITS})(?:[.,](?!000(?!0))0+)? ?%?")


def read_number(typed: str, what: Wording, low: int = 0, high: int = SCORE_LIMIT) -> int:
    """Read a whole number as people and spreadsheets write it: `8`, `8,0`, `85 %`, but not `1,000`."""
    found = NUMBER.fullmatch(one_line(typed).replace("−", "-"))
    if not found or not low <= (number := int(found[1].replace(" ", ""))) <= high:
        raise Refusal("number-invalid", typed=typed[:NAME_LIMIT], what=what, low=low, high=high)
    return number
