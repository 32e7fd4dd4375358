"""What a process that runs for months does once, when it has loaded."""

import gc
import sys

from babel import core, localedata

from rules.catalog import LANGUAGES

_SWITCH_SECONDS = 0.0002
_YOUNG_OBJECTS = 20_000
"""More than the commands under way hold, so that the collector does not walk rows that are about to go."""
_UNREAD = ("unit_", "currency_names", "meta_zones", "time_zones", "languages", "territories", "date_fields")
"""Fluent asks Babel for plurals and digits only. These names of units, places and times are 2 MB."""


def tune() -> None:
    """Give back unused memory, and keep the interpreter's pauses short."""
    for language in ("root", *LANGUAGES):
        sections = localedata.load(language)
        for name in [name for name in sections if name.startswith(_UNREAD)]:
            del sections[name]
    core._global_data = None  # 2 MB more, about territories. Babel reads it again if it needs it.
    gc.collect()
    gc.freeze()  # What is loaded by now stays, and a collection that walks it all pauses every command.
    gc.set_threshold(_YOUNG_OBJECTS)
    # Beside a thread that computes odds, a command waits this long at each of its dozens of system calls.
    sys.setswitchinterval(_SWITCH_SECONDS)
