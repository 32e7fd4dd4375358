"""Adventures: loading one, opening its scenes, its ways on, and the autopilot."""
