"""Small documents in each format, built from the words that they should show."""

from base64 import b64encode
from html import escape
from io import BytesIO
from textwrap import wrap

from PIL import Image, ImageDraw, ImageFont


def pdf(*pages: str) -> bytes:
    """With a text layer, in the characters of Windows-1252. Long lines are wrapped."""
    return raw_pdf(*(written(page) for page in pages))


def scanned_pdf(*pages: str) -> bytes:
    return saved([drawn(page) for page in pages], "PDF", resolution=200)


def fax_tiff(*pages: str) -> bytes:
    """At a fax machine's standard resolution, which is half as fine down the page as across."""
    squashed = [drawn(page).resize((1728, 1078)).convert("1", dither=0) for page in pages]
    return saved(squashed, "TIFF", compression="group4", dpi=(204, 98))


def rtf(text: str) -> bytes:
    special = {"\\": r"\\", "{": r"\{", "}": r"\}", "\n": r"\par "}
    body = "".join(special.get(c, c) if c.isascii() else rf"\u{ord(c)}?" for c in text)
    return (r"{\rtf1\ansi\deff0{\fonttbl{\f0\fcharset0 Arial;}}\f0 " + body + "}").encode()


def html(text: str) -> bytes:
    body = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
    return f'<!DOCTYPE html><html><head><meta charset="utf-8"></head><body>{body}</body>'.encode()


def ccda(**sections: str) -> bytes:
    """`physical_exam="..."` makes a section with the title "Physical exam"."""
    return raw_ccda(
        *(
            f"<title>{name.replace('_', ' ').capitalize()}</title><text>"
            + "".join(f"<paragraph>{escape(line)}</paragraph>" for line in text.splitlines())
            + "</text>"
            for name, text in sections.items()
        )
    )


def raw_ccda(*sections: str) -> bytes:
    body = "".join(f"<component><section>{section}</section></component>" for section in sections)
    return clinical_document(f"<structuredBody>{body}</structuredBody>")


def wrapping_ccda(data: bytes, media_type: str) -> bytes:
    text = f'<text mediaType="{media_type}" representation="B64">{b64encode(data).decode()}</text>'
    return clinical_document(f"<nonXMLBody>{text}</nonXMLBody>")


def clinical_document(body: str) -> bytes:
    opening = '<ClinicalDocument xmlns="urn:hl7-org:v3"><title>Note</title>'
    return f"{opening}<component>{body}</component></ClinicalDocument>".encode()


def lines(text, width):
    return [part for line in text.splitlines() for part in wrap(line, width) or [""]]


def drawn(text):
    page = Image.new("L", (1700, 2200), "white")
    font = ImageFont.load_default(40)
    ImageDraw.Draw(page).text((150, 200), "\n".join(lines(text, 65)), font=font, spacing=16)
    return page


def saved(pages, image_format, **options):
    file = BytesIO()
    pages[0].save(file, image_format, save_all=len(pages) > 1, append_images=pages[1:], **options)
    return file.getvalue()


def written(text, top=700):
    """PDF operators that write the text, set closer where it would run off the page."""
    rows = lines(text, 90)
    step = min(14, (top - 20) / max(1, len(rows)))
    shown = " ".join(f"<{row.encode('cp1252').hex()}> Tj T*" for row in rows)
    return f"BT /F {step * 0.7:.2f} Tf {step:.2f} TL 72 {top} Td {shown} ET" if rows else ""


def pictured(width=612, height=792):
    """PDF operators that draw a grey image of this size, in points."""
    return f"q {width} 0 0 {height} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID CC> EI Q "


def raw_pdf(*contents, trailer="", page_keys="", extra=()):
    """One page for each string of operators. `extra` objects are numbered from 3."""
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    forms = "/XObject<</X 3 0 R>>" if extra else ""
    first = 3 + len(extra)
    numbers = range(first, first + 2 * len(contents), 2)
    kids = " ".join(f"{number} 0 R" for number in numbers)
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(numbers)}/Kids[{kids}]>>",
    ]
    objects += extra
    for number, content in zip(numbers, contents, strict=True):
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {number + 1} 0 R"
            f"/Resources<</Font<</F{font}>>{forms}>>{page_keys}>>",
            stream(content),
        ]
    file, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(file)}\n%%EOF\n"
    return f"{file}xref\n0 {size}\n{table}{end}".encode()


def stream(content, keys=""):
    return f"<<{keys}/Length {len(content)}>>\nstream\n{content}\nendstream"
