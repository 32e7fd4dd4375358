"""Reading and writing the lists of a sheet: `Physique 7, Action 7`, `Épée large 85 %, Potion ×3`.

Patterns run on text whose spaces are collapsed, and their repeats are bounded or stop at the next
opening mark, so that time grows in step with length.
"""

from rules.typed.lists.damage import DAMAGE
from rules.typed.lists.entries import COUNT_LIMIT, TAGS_LIMIT, distinct, read_entries
from rules.typed.lists.items import ENTRY_LIMIT, LENGTH_LIMIT, means_nothing, split_list
from rules.typed.lists.markup import BULLET, QUOTED, quote, strip_markup, unquote
from rules.typed.lists.numbers import read_number
from rules.typed.lists.stats import read_stats
from rules.typed.lists.writing import show_entry, write_entries, write_entry

__all__ = [
    "BULLET",
    "COUNT_LIMIT",
    "DAMAGE",
    "ENTRY_LIMIT",
    "LENGTH_LIMIT",
    "QUOTED",
    "TAGS_LIMIT",
    "distinct",
    "means_nothing",
    "quote",
    "read_entries",
    "read_number",
    "read_stats",
    "show_entry",
    "split_list",
    "strip_markup",
    "unquote",
    "write_entries",
    "write_entry",
]
