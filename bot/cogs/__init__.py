"""Slash commands and buttons: read the options, call one use case, show the answer."""
