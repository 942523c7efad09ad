import struct
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support.photos import assert_small_and_upright, image_file, phone_photo
from voice_referee.cards.loading import load_deck
from voice_referee.cards.pictures import picture
from voice_referee.errors import RefereeError

DOT, OTHER_DOT = image_file("JPEG", (1, 1)), image_file("JPEG", (2, 2))


def shown(folder, files, *written):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    rows = "".join(f"\nwidget {number},{name}" for number, name in enumerate(written or files))
    (folder / "home.csv").write_text(f"name,picture{rows}", encoding="utf-8")
    return [picture(card) for card in load_deck(folder / "home.csv").cards]


def claiming(width, height):
    """A JPEG whose header claims that size."""
    start = DOT.index(b"\xff\xc0") + 5
    return DOT[:start] + struct.pack(">HH", height, width) + DOT[start + 4 :]


def test_a_phones_photo_is_shrunk_and_turned_and_the_original_stays(tmp_path):
    assert len(phone_photo()) > 5e6
    (joe,) = shown(tmp_path, {"joe.jpg": phone_photo()})
    assert_small_and_upright(joe.data)
    assert (tmp_path / "joe.jpg").read_bytes() == phone_photo()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home.csv", "joe.jpg"]


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "pixel"),
    [
        ("PNG", "RGBA", (255, 0, 0, 0), (0, 0, 0, 0)),
        ("PNG", "I;16", 0x8000, (128, 128, 128)),
        ("JPEG", "CMYK", (0, 0, 0, 0), (255, 255, 255)),
        ("GIF", "P", (255, 255, 255), (255, 255, 255)),
        ("WEBP", "RGB", (0, 0, 0), (0, 0, 0)),
    ],
)
def test_any_large_picture_keeps_its_looks_whatever_its_name_says(tmp_path, kind, mode, colour, pixel):
    (found,) = shown(tmp_path, {"a.jpg": image_file(kind, (1600, 1000), mode, colour)})
    image = Image.open(BytesIO(found.data))
    assert (image.size, image.getpixel((9, 9))) == ((800, 500), pixel)
    assert found.media_type == image.get_format_mimetype()


def test_an_animation_stays_one_but_a_photo_with_a_depth_map_is_none(tmp_path):
    more = {"save_all": True, "append_images": [Image.new("RGB", (1000, 1000), "red")]}
    files = {
        "a.gif": image_file("GIF", (1000, 1000), **more),
        "b.jpg": image_file("MPO", (1000, 1000), **more),
    }
    film, photo = shown(tmp_path, files)
    assert film.data == files["a.gif"]
    assert (photo.media_type, Image.open(BytesIO(photo.data)).size) == ("image/jpeg", (800, 800))


def test_a_photo_of_200_megapixels_is_taken(tmp_path):
    (found,) = shown(tmp_path, {"a.jpg": claiming(16320, 12240)})
    assert Image.open(BytesIO(found.data)).size == (800, 600)


@pytest.mark.parametrize(
    ("there", "written"),
    [
        ("joe.jpg", "photos/joe.jpg"),
        ("Rex.JPG", "rex.jpg"),
        ("rex.jpg", "Photos\\Rex.JPG"),
        ("Photos/REX.jpg", "photos/rex.jpg"),
        ("joe.jpg", "C:\\Users\\Ann\\Pictures\\joe.jpg"),
        ("joe.jpg", "../photos/joe.jpg"),
        ("Zoe\u0308.jpg", "zoë.jpg"),
    ],
)
def test_a_picture_is_found_in_another_folder_or_letter_case(tmp_path, there, written):
    assert [found.data for found in shown(tmp_path, {there: DOT}, written)] == [DOT]


def test_pictures_of_one_name_are_never_mixed_up(tmp_path):
    with pytest.raises(RefereeError, match=r"line 3: the pictures ann/1\.jpg and ben/1\.jpg would both be"):
        shown(tmp_path, {"1.jpg": DOT}, "ann/1.jpg", "ben/1.jpg")
    found = shown(tmp_path, {"ann/1.jpg": DOT, "ben/1.jpg": OTHER_DOT})
    assert [each.data for each in found] == [DOT, OTHER_DOT]


@pytest.mark.parametrize(
    ("name", "data", "problem"),
    [
        ("page.jpg", lambda: b"<html>Not found</html>", "page.jpg is damaged, or is not a PNG"),
        ("half.jpg", lambda: phone_photo()[:1_000_000], "half.jpg is damaged"),
        ("half.png", lambda: image_file("PNG", (300, 300))[:60], "half.png is damaged"),
        ("page.svg", lambda: b"<html/>", "page.svg is damaged"),
        ("IMG_1.HEIC", lambda: b"ftypheic", "IMG_1.HEIC must be a PNG, JPEG"),
        ("vast.jpg", lambda: claiming(60_000, 60_000), "vast.jpg has more than 250 megapixels"),
        ("vast.png", lambda: image_file("PNG", (9000, 9000), "1"), "vast.png has more than 64 megapixels"),
    ],
)
def test_what_cannot_be_shown_is_refused_by_name(tmp_path, name, data, problem):
    with pytest.raises(RefereeError, match=f"line 2: the picture {problem}"):
        shown(tmp_path, {name: data()})


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.sampled_from(["JPEG", "PNG", "GIF", "WEBP"]), st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_file_gives_a_picture_or_its_name(tmp_path_factory, kind, place, damage):
    whole = image_file(kind, (900, 20))
    try:
        (found,) = shown(
            tmp_path_factory.mktemp("deck"), {"a.png": whole[:place] + damage + whole[place + 2 :]}
        )
    except RefereeError as error:
        assert "the picture a.png" in str(error)
    else:
        assert max(Image.open(BytesIO(found.data)).size) <= 800
