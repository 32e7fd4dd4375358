"""The tracks that play changes. Each is 0 on a fresh character."""

DAMAGE = "damage"
LONG_DEAD = "long-dead"
"""Died before this scene began, and so is beyond magic."""
POUVOIR_SPENT = "pouvoir-spent"
"""Negative once more than the starting Pouvoir is banked."""
HABILETE_EARNED = "habilete-earned"
RESURRECTIONS = "resurrections"
IMMUNITY = "immunity"
"""The narrator's change, up or down, to what the sheet says of poison."""

# These last for a scene.
OPENING_DAMAGE = "opening-damage"
TRADED = "traded"
"""The PV turned into Pouvoir, which Temps retrouvé does not bring back."""
MOOD = "mood"
WARD = "ward"
WEAKENED = "weakened"
SPELL_PREFIX = "spell:"

# These last for a fight.
ENGAGED = "engaged"
BLOODED = "blooded"
"""Was there when a blow was struck, or a hostile spell cast."""
CHANCE_TRIED = "chance-tried"
INITIATIVE = "initiative"
TIE_RANK = "tie-rank"
BLOWS = "blows"
REST = "rest"

FRESH = {BLOWS: 0, REST: 0}
UNORDERED = {INITIATIVE: 0, TIE_RANK: 0}
OUT_OF_FIGHT = {**FRESH, **UNORDERED, ENGAGED: 0, BLOODED: 0, CHANCE_TRIED: 0}
