"""Scenes: their cast, their fights, and story time."""
