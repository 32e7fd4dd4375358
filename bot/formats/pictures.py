"""Turning an uploaded picture into a small one with no metadata, in bounded memory. This is slow work."""

from contextlib import suppress
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING

from bot.store.limits import MEGABYTE
from rules.text import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_LIMIT = 20 * MEGABYTE
PORTRAIT_SIDE, ILLUSTRATION_SIDE = 256, 1600
_ILLUSTRATION_BYTES = 750_000
"""In base64, this still fits on one line of a campaign file."""
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MEGAPIXELS = 16
_WEBP_MEGAPIXELS = 8
"""Its decoder holds four copies of the picture."""
_PHOTO_MEGAPIXELS = 64
"""A JPEG is decoded straight to a small size, unless it is progressive."""
_GREY_OF_16_BITS = ("I;16", "I")
_one_at_a_time = Lock()


def portrait(data: bytes) -> bytes:
    """Return a picture as a small PNG."""
    return convert(data, PORTRAIT_SIDE, "PNG")


def illustration(data: bytes) -> bytes:
    """Return a picture as a WebP that is large enough for a map or a handout."""
    webp, side = convert(data, ILLUSTRATION_SIDE, "WEBP"), ILLUSTRATION_SIDE
    while len(webp) > _ILLUSTRATION_BYTES:
        webp = convert(webp, side := side * 3 // 4, "WEBP")
    return webp


def convert(data: bytes, side: int, format: str) -> bytes:
    """Return a picture in a format, with no side longer than `side`."""
    from PIL import Image, ImageOps  # Imported here, since it takes memory.

    with _one_at_a_time:
        try:
            with Image.open(BytesIO(data), formats=_FORMATS) as picture:
                _check_pixels(picture)
                scale = min(1, side / max(picture.size))
                size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
                picture.draft("RGB", size)
                small = ImageOps.exif_transpose(_resized(picture, size))
        except Image.DecompressionBombError:
            raise Refusal("portrait-too-many-pixels", limit=_MEGAPIXELS) from None
        except (OSError, ValueError, SyntaxError, EOFError):
            raise Refusal("portrait-unreadable") from None
        small.info.clear()
        small.save(converted := BytesIO(), format)
    return converted.getvalue()


def _check_pixels(picture: "Image") -> None:
    limit = _WEBP_MEGAPIXELS if picture.format == "WEBP" else _MEGAPIXELS
    if picture.format in ("JPEG", "MPO") and not picture.info.get("progressive"):
        limit = _PHOTO_MEGAPIXELS
    # Each row has a cost of its own, which counts in a picture that is millions of rows high.
    if max(picture.width, 100) * max(picture.height, 100) > limit * 1_000_000:
        raise Refusal("portrait-too-many-pixels", limit=limit)


def _resized(picture: "Image", size: tuple[int, int]) -> "Image":
    """Free the original before resizing, which makes one more copy at full size."""
    if picture.mode in _GREY_OF_16_BITS:
        full = _grey_of_8_bits(picture)
    else:  # Inks are left for their profile to turn into colours.
        full = picture.convert("CMYK" if picture.mode == "CMYK" else "RGBA")
    picture.close()
    small = _in_srgb(full.resize(size, reducing_gap=2), full.info.get("icc_profile"))
    small.info = full.info
    return small


def _grey_of_8_bits(picture: "Image") -> "Image":
    """Pillow's own conversion clips the levels, where they must be scaled."""
    clear, levels = picture.info.pop("transparency", None), picture.convert("I")
    picture.close()
    grey = levels.point([round(level / 257) for level in range(2**16)], "L")
    if clear is not None:
        grey.putalpha(levels.point([0 if level == clear else 255 for level in range(2**16)], "L"))
    levels.close()
    return grey.convert("RGBA")


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """A colour profile goes with the rest of the metadata, so it is applied first, if it fits the picture."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):
            mode = "RGB" if picture.mode == "CMYK" else "RGBA"
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
    return picture.convert("RGBA")
