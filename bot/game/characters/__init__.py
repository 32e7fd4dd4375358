"""Characters outside the round: making, changing, equipping and retiring them."""
