"""The open round: its queue, its posts, who is awaited, and when it falls due."""
