"""What is likely to happen, from running the real rules: one action, a queue, a whole fight."""
