from io import BytesIO

import pytest
from PIL import Image, ImageCms

from bot.formats.pictures import illustration, portrait
from rules.text import Refusal


def saved(picture, format, **options):
    picture.save(data := BytesIO(), format, **options)
    return data.getvalue()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_picture_keeps_its_shape(format):
    made = Image.open(BytesIO(portrait(saved(Image.new("RGB", (300, 600), "red"), format))))
    assert (made.format, made.size) == ("PNG", (128, 256))


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    png = portrait(saved(Image.new("L", (8000, 4000)), "JPEG", exif=exif))
    assert Image.open(BytesIO(png)).size == (128, 256) and b"camera" not in png


def test_an_illustration_is_larger_and_is_never_enlarged():
    sizes = [(3200, 800), (40, 30)]
    made = [Image.open(BytesIO(illustration(saved(Image.new("P", size), "PNG")))) for size in sizes]
    assert [(one.format, one.size) for one in made] == [("WEBP", (1600, 400)), ("WEBP", (40, 30))]


@pytest.mark.parametrize(
    ("size", "format", "options"),
    [
        ((4001, 4000), "PNG", {}),
        ((1, 200_000), "PNG", {}),
        ((4001, 4000), "JPEG", {"progressive": True}),
        ((4001, 2000), "WEBP", {"method": 0}),
    ],
)
def test_a_picture_that_would_take_too_much_memory_is_refused(size, format, options):
    with pytest.raises(Refusal, match="portrait-too-many-pixels"):
        portrait(saved(Image.new("L", size), format, **options))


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
        portrait(data)


def colours(png):
    """Return the colour of a picture's left half, then that of its right half."""
    made = Image.open(BytesIO(png)).convert("RGBA")
    return [made.getpixel((made.width * quarter // 4, made.height // 2)) for quarter in (1, 3)]


def halves(mode, left, right):
    picture = Image.new(mode, (600, 40), left)
    picture.paste(Image.new(mode, (300, 40), right), (300, 0))
    return picture


@pytest.mark.parametrize("convert", [portrait, illustration])
@pytest.mark.parametrize(
    ("picture", "format", "greys"),
    [
        (halves("I;16", 0x8000, 0x2000), "PNG", (128, 32)),
        (halves("I;16", 200, 0xFFFF), "PNG", (1, 255)),
        (halves("1", 1, 0), "PNG", (255, 0)),
        (halves("LA", (128, 255), (32, 255)), "PNG", (128, 32)),
        (halves("CMYK", (0, 0, 0, 127), (0, 0, 0, 223)), "JPEG", (128, 32)),
    ],
    ids=["16 bits", "16 bits, dark", "1 bit", "grey and alpha", "inks"],
)
def test_a_picture_of_an_unusual_mode_looks_the_same(convert, picture, format, greys):
    for colour, grey in zip(colours(convert(saved(picture, format))), greys, strict=True):
        assert colour == pytest.approx((grey, grey, grey, 255), abs=3)


def test_a_grey_of_16_bits_keeps_its_clear_level_and_is_turned_upright():
    picture, exif = halves("I;16", 0x8000, 0x8001), Image.Exif()
    exif[0x0112] = 3
    clear, grey = colours(portrait(saved(picture, "PNG", transparency=0x8001, exif=exif)))
    assert (clear[3], grey) == (0, (128, 128, 128, 255))


def test_a_colour_profile_is_applied_before_it_is_dropped_and_a_broken_one_is_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for profile, colour in ((red_for_blue, (0, 0, 255, 255)), (b"broken", (255, 0, 0, 255))):
        png = portrait(saved(Image.new("RGB", (8, 8), "red"), "PNG", icc_profile=profile))
        assert colours(png)[0] == pytest.approx(colour, abs=3)
        assert b"iCCP" not in png
