"""Reading a post as people write it, against the scene and the sheet."""
