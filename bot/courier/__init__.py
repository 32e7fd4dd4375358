"""Carries the outbox and the boards to Discord: in order on each route, and all routes at once."""
