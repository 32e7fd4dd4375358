"""Dice outside the round: free rolls, checks, and the calls for them."""
