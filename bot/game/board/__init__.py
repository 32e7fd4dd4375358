"""What gathers every feature in one place: the board, its menus, and the guide."""
