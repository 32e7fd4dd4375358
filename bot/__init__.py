"""Narratrice, a Discord game master for play-by-post role-playing."""
