"""Picture files as cameras and programs save them."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import ExifTags, Image


def image_file(kind, size, mode="RGB", colour=0, **options):
    saved = BytesIO()
    Image.new(mode, size, colour).save(saved, kind, **options)
    return saved.getvalue()


@cache
def phone_photo():
    """12 megapixels in about 7 MB, lying on its side. Upright, it is blue above and green below."""
    size = (4032, 3024)
    photo = Image.new("RGB", size, "green")
    photo.paste("blue", (0, 0, size[0] // 2, size[1]))
    grain = Image.frombytes("L", size, Random(1).randbytes(size[0] * size[1])).convert("RGB")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Phonemaker"
    saved = BytesIO()
    Image.blend(photo, grain, 0.2).save(saved, "JPEG", quality=92, exif=exif)
    return saved.getvalue()


def assert_small_and_upright(data):
    shown = Image.open(BytesIO(data))
    assert shown.size == (600, 800)
    (_, green, blue), (_, low_green, low_blue) = shown.getpixel((50, 50)), shown.getpixel((50, 750))
    assert blue > green and low_green > low_blue
    assert len(data) < 300_000 and b"Phonemaker" not in data
