"""The demo: the real bot and a real SQLite file, on a simulated Discord."""
