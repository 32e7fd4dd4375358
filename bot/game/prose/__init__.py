"""Turns written in people's own words: what is sure is played, and the rest is asked."""
