"""Looking after a database from outside the game: opening, locking, migrating, saving and copying it."""
