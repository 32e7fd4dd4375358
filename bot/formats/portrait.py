"""Turning an uploaded picture into a small portrait."""

from io import BytesIO

from rules.text import Refusal

MEGABYTE = 1024 * 1024
PORTRAIT_LIMIT = 10 * MEGABYTE
MEGAPIXEL_LIMIT = 16
SIDE = 256
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def shrink(data: bytes) -> bytes:
    """Return a picture as a small PNG, without its metadata. This is slow: call it in a thread."""
    from PIL import Image, ImageOps

    too_large = Refusal("portrait-too-many-pixels", limit=MEGAPIXEL_LIMIT)
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as picture:
            picture.draft("RGB", (SIDE, SIDE))  # A JPEG can be decoded small, so a phone's photo fits.
            if picture.width * picture.height > MEGAPIXEL_LIMIT * 1_000_000:
                raise too_large
            portrait = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal("portrait-unreadable") from None
    portrait.thumbnail((SIDE, SIDE))
    portrait.info.clear()
    portrait.save(png := BytesIO(), "PNG")
    return png.getvalue()
