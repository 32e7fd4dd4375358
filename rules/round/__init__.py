"""Playing a round: who does what, and what comes of it."""
