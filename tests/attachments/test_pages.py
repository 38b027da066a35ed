from io import BytesIO

import pytest
from PIL import Image

from smart_app.adapters.attachments.pages import page_png
from smart_app.core.errors import ChartproofError
from tests.attachments import samples


def shown(data, page=1):
    return Image.open(BytesIO(page_png(data, "", page)), formats=["PNG"]).convert("L")


@pytest.mark.parametrize("build", [samples.pdf, samples.scanned_pdf, samples.fax_tiff])
def test_the_page_asked_for_is_drawn_in_the_shape_of_the_paper(build):
    data = build("", "Severe narrowing")
    blank, written = shown(data, 1), shown(data, 2)
    assert written.size == pytest.approx((1400, 1400 * 11 / 8.5), rel=0.01)
    assert written.getextrema()[0] < 100 < blank.getextrema()[0]


def test_a_wrapped_scan_is_drawn():
    assert shown(samples.wrapping_ccda(samples.fax_tiff("a"), "image/tiff")).width == 1400


def test_a_photograph_is_turned_upright_and_not_enlarged():
    exif = Image.Exif()
    exif[274] = 6
    assert shown(samples.saved([Image.new("RGB", (40, 30))], "JPEG", exif=exif)).size == (30, 40)


@pytest.mark.parametrize(("mode", "colour", "grey"), [("RGBA", 0, 255), ("I;16", 257 * 90, 90)])
def test_transparent_and_deep_images_keep_their_look(mode, colour, grey):
    assert shown(samples.saved([Image.new(mode, (4, 4), colour)], "PNG")).getpixel((0, 0)) == grey


HUGE = samples.stream(
    "0", "/Subtype/Image/Width 9000/Height 9000/BitsPerComponent 1/ImageMask true"
)


@pytest.mark.parametrize(
    ("data", "page", "message"),
    [
        (samples.pdf("a"), 0, "no page 0"),
        (samples.pdf("a"), 2, "no page 2"),
        (samples.fax_tiff("a"), 2, "no page 2"),
        (samples.html("a"), 1, "Only a PDF"),
        (b"%PDF-1.4", 1, "damaged"),
        (samples.raw_pdf("/X Do", extra=[HUGE]), 1, "million pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_drawn(data, page, message):
    with pytest.raises(ChartproofError, match=message) as caught:
        page_png(data, "", page)
    assert caught.value.code == "unreadable_document"
