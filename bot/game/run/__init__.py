"""Running use cases in transactions, and what the game does unasked."""
