"""Making a packet's files."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from smart_app.adapters.store.cases import Case
from smart_app.core.packet.preview import Preview
from smart_app.desk.cases import Desk
from smart_app.desk.clinic import Clinic


def files_of(clinic: Clinic, desk: Desk, case: Case, preview: Preview) -> tuple[bytes, bytes, int]:
    canvas = Canvas(file := BytesIO())
    text = canvas.beginText(50, 780)
    text.textLines([preview.letter.title, *(sentence.text for sentence in preview.letter.said)])
    canvas.drawText(text)
    canvas.save()
    return file.getvalue(), file.getvalue(), 1
