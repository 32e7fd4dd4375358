"""Out-of-character talk, which is no part of the story."""


def story_of(post: str) -> str:
    """Return a post without its asides. It is empty if the post is all aside."""
    return "" if post.startswith(("((", "//")) else post
