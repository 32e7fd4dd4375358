"""The limits that the game, Discord's boxes and the campaign file share.

A limit that one module enforces alone stays in that module, and those of the rules stay in `rules/`.
"""

from dataclasses import dataclass

MEGABYTE = 1024 * 1024

# What Discord allows.
TEXT_LIMIT = 4000
"""The characters of a form's box or of a message's layout, and so of a post's prose."""
BOXES_LIMIT = 5
"""The boxes of a form."""
CHOICES_LIMIT = 25
"""The options of a menu or of an autocomplete."""
LABEL_LIMIT = 100
"""The characters of such an option."""
FILE_LIMIT = 10 * MEGABYTE
"""The bytes of a file that a bot sends."""

# What play may store. A campaign file is held to the same, so lowering one would shut out older files.
CHARACTER_LIMIT = 2000
VOICE_LIMIT = 200
# For each member:
SAVED_ROLLS_LIMIT = 25
# For each scene:
CAST_LIMIT = 100
PLACES_LIMIT = 20
CALLS_LIMIT = 20
VOTES_LIMIT = 5
# For an adventure:
ADVENTURE_SIZE_LIMIT = MEGABYTE
PREPARED_LIMIT = 1000


@dataclass(frozen=True)
class Quota:
    """What one server may store. The host can set both, and 0 is no limit."""

    campaigns: int = 100
    megabytes: int = 500
