"""The game itself: no Discord, no database, no clock and no global randomness."""
