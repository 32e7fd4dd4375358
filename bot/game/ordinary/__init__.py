"""Ordinary posts, written in Discord's own box, and the brackets in them."""
