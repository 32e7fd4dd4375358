"""The 2d6 game of La Narratrice's play-by-post forum."""

from rules.systems.forum.system import Forum

SYSTEM = Forum()
