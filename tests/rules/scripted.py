"""Dice that show what a test needs."""


class ScriptedDice:
    """Faces given in advance, in the order they are asked for."""

    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, labels, sides, band=None):
        faces, self.faces = self.faces[: len(labels)], self.faces[len(labels) :]
        if len(faces) < len(labels) or not all(1 <= face <= sides for face in faces):
            raise ValueError(f"The script gives {faces} for {list(labels)}, which have {sides} sides")
        return tuple(faces)
