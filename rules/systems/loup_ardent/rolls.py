"""Writing out the arithmetic of a roll."""

from rules.character import Character
from rules.effects import Modifiers, unseen
from rules.stage import Roll
from rules.text import Text, Veiled, Wording, listed


def signed(number: int) -> Wording:
    """Write a modifier as `+ 2` or `− 2`, and 0 as nothing."""
    if not number:
        return ""
    return Text("loup-ardent-plus" if number > 0 else "loup-ardent-minus", number=abs(number))


def modified(base: Wording, found: Modifiers) -> Wording:
    """Write something with its modifiers, if it has any."""
    return listed((base, signed(found.narrator), *([found.working] if found.named else [])), " ")


def roll_line(actor: Character, what: Wording, roll: Roll, working: Wording) -> Veiled:
    """Return a roll's detail line. Those who may not see the actor's scores get the dice alone."""
    full, public = (
        Text("loup-ardent-roll-line", actor=actor.who, what=what, working=shown)
        for shown in (working, roll.text)
    )
    return Veiled((actor.id,), full, public)


def target_line(
    actor: Character, what: Wording, roll: Roll, found: Modifiers, needed: int, margin: bool = False
) -> Veiled:
    """Return the detail line of a roll that must reach a number, and its `margin` if that counts."""
    total = roll.total + found.shown
    working = Text("loup-ardent-against", roll=modified(roll.text, found), total=total, needed=needed)
    if margin:
        working = Text("loup-ardent-by-margin", working=working, margin=str(total - needed).replace("-", "−"))
    differs = (total >= needed) != (total + found.hidden >= needed)
    return roll_line(actor, what, roll, unseen(working, differs))


def waived_line(actor: Character) -> Text:
    """Return the detail line of a roll that the narrator waived."""
    return Text("loup-ardent-waived", actor=actor.who)
