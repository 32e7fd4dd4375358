"""A campaign as a whole: out to a file, in from one, told as a story, or deleted."""
