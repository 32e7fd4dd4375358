"""The real process, against a loopback stand-in for Discord. See `standin.py` for how to use it."""
