"""What holds in every game: what is forbidden, what harms, what effects do to gauges, and counters."""
