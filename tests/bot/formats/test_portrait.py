from io import BytesIO

import pytest
from PIL import Image

from bot.formats.portrait import shrink
from rules.text import Refusal


def saved(picture, format, **options):
    picture.save(data := BytesIO(), format, **options)
    return data.getvalue()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_picture_keeps_its_shape(format):
    portrait = Image.open(BytesIO(shrink(saved(Image.new("RGB", (300, 600), "red"), format))))
    assert (portrait.format, portrait.size) == ("PNG", (128, 256))


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    png = shrink(saved(Image.new("L", (8000, 4000)), "JPEG", exif=exif))
    assert Image.open(BytesIO(png)).size == (128, 256) and b"camera" not in png


def test_too_many_pixels_are_refused():
    with pytest.raises(Refusal, match="portrait-too-many-pixels"):
        shrink(saved(Image.new("1", (4001, 4000)), "PNG"))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<svg/>",
        saved(Image.new("L", (9, 9)), "TIFF"),
        saved(Image.effect_noise((64, 64), 9), "PNG")[:500],
    ],
    ids=["empty", "svg", "tiff", "cut short"],
)
def test_anything_else_is_refused(data):
    with pytest.raises(Refusal, match="portrait-unreadable"):
        shrink(data)
