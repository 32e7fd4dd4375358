"""A user's own data, in every campaign: seen, exported or erased."""
