"""Faxes and photographs of pages. They have no text, so a person reads them."""

from io import BytesIO

from PIL import Image, ImageOps

from smart_app.adapters.attachments.reading import (
    MAX_PAGES,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    SCAN,
    TOO_MANY_PAGES,
    TOO_MANY_PIXELS,
    Extracted,
    UnreadableError,
    check_page,
    check_pixels,
)

_ORIENTATION, _TURNED = 274, (5, 6, 7, 8)


def read(data: bytes) -> Extracted:
    with _open(data) as image:
        pages = _count(image)
        check_pixels(*image.size)
    problem = TOO_MANY_PAGES if pages > MAX_PAGES else SCAN
    return Extracted(pages=pages, problem=problem)


def draw(data: bytes, number: int) -> Image.Image:
    with _open(data) as image:
        check_page(number, _count(image))
        image.seek(number - 1)
        check_pixels(*image.size)
        stretch = _stretch(image)
        page = _on_white(ImageOps.exif_transpose(image))
    width, height = page.width, page.height * stretch
    scale = min(1, PAGE_WIDTH / width, PAGE_HEIGHT / height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return page.resize(size, Image.Resampling.LANCZOS)


def _open(data: bytes) -> Image.Image:
    try:
        return Image.open(BytesIO(data), formats=("TIFF", "PNG", "JPEG"))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise UnreadableError(TOO_MANY_PIXELS) from None


def _count(image: Image.Image) -> int:
    """Stops one past the limit. The other frames of a phone's JPEG are previews, not pages."""
    if image.format != "TIFF":
        return 1
    for pages in range(1, MAX_PAGES + 1):
        try:
            image.seek(pages)
        except EOFError:
            return pages
    return MAX_PAGES + 1


def _stretch(image: Image.Image) -> float:
    """A standard fax has 204 dots per inch across and 98 down, and would look squashed."""
    across, down = map(float, image.info.get("dpi", (1, 1)))
    if not (across > 0 and down > 0):
        return 1
    return down / across if image.getexif().get(_ORIENTATION) in _TURNED else across / down


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # converting would clip all but the darkest grey to white
        return image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("L" if image.mode in ("1", "L") else "RGB")
