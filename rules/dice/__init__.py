"""Dice: where faces come from, the notation people type, and exact odds."""
