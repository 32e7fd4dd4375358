"""`+Skill` and `-Skill`, and the whole lists that look like them."""

import pytest

from rules.sheet import Section
from rules.text import Refusal
from rules.typed.entries import read_entries, write_entries
from rules.typed.list_edits import edited

SKILLS = "Sword 60, Swim 30, Language (Latin) 40"
GEAR = "Sword, Torch ×3, Gold 20"


def edit(before, typed):
    section = Section.SKILLS if before is SKILLS else Section.GEAR
    return write_entries(edited(read_entries(before, section), typed, section))


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        (SKILLS, "+Climb 40, -swim", "Sword 60, Language (Latin) 40, Climb 40"),
        (SKILLS, "–Swim +Sword 65 % —Language", "Sword 65"),
        (SKILLS, "− Swim, Sword", "Language (Latin) 40"),
        (SKILLS, "+ Ride +2, Hide-and-seek", f"{SKILLS}, Ride +2, Hide-and-seek"),
        (SKILLS, "+Swim", SKILLS),
        (SKILLS, "-Sword\n+Language (Greek) 10", "Swim 30, Language (Latin) 40, Language (Greek) 10"),
        (GEAR, "+2 torches, +Rope", "Sword, Torch ×5, Gold 20, Rope"),
        (GEAR, "+1 torch", "Sword, Torch ×4, Gold 20"),
        (GEAR, "-torch", "Sword, Torch ×2, Gold 20"),
        (GEAR, "-3 torches, +5 gp", "Sword, Gold ×25"),
        (GEAR, "-20 gold +Axe 35%, 1d6 +db", "Sword, Torch ×3, Axe (1d6 +db) 35"),
        (GEAR, '+"+1 sword"', f"{GEAR}, +1 sword"),
        ("+1 sword, Rope", "-+1 sword", "Rope"),
        # Whole lists:
        (GEAR, "+1 sword, Rope", "+1 sword, Rope"),
        ("+2 arrows, Rope", "+2 arrows, Rope, Map", "+2 arrows, Rope, Map"),
        (GEAR, "- Sword\n- Rope", "Sword, Rope"),
        (GEAR, "-Sword\n-Rope", "Sword, Rope"),
        (GEAR, "+ Sword\n+ Rope", "Sword, Rope"),
        (GEAR, "- Sword - Rope", "Sword, Rope"),
        (GEAR, "Sword\n+Rope", "Sword, Rope"),
        (GEAR, "-", ""),
    ],
)
def test_a_list_is_edited_or_replaced(before, typed, after):
    assert edit(before, typed) == after


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("+Rope, -Shield", "list-lacks"),
        ("-Torch 2", "list-lacks"),
        ("-Torch ×4", "list-short"),
        ("-21 gp", "list-short-of-money"),
        ("+1 sword", "list-sign-unclear"),
        ("+Rope, +", "list-sign-alone"),
        ("Sword, +Rope", "list-mixed"),
        ("+Torch ×999999", "list-count-too-high"),
    ],
)
def test_what_cannot_be_meant_is_refused(typed, cause):
    with pytest.raises(Refusal) as refusal:
        edit(GEAR, typed)
    assert refusal.value.text.key == cause
