"""Real time as people say it: moments, and their time zones."""
