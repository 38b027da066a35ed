"""A packet as its reader has it."""

import json
from io import BytesIO

from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from tests.charts import bundle


class Built:
    def __init__(self, data):
        self.data, self.reader = data, PdfReader(BytesIO(data))
        self.pages = [" ".join(page.extract_text().split()) for page in self.reader.pages]
        self.text = " ".join(self.pages)

    @property
    def attached(self):
        return json.loads(self.reader.attachments["evidence.json"][0])

    @property
    def everything(self):
        return self.text + json.dumps(self.attached, ensure_ascii=False)

    def links(self, page):
        """The numbers of the pages that this one's links lead to."""
        numbers = {p.indirect_reference.idnum: n for n, p in enumerate(self.reader.pages, 1)}
        links = self.reader.pages[page - 1].get("/Annots", [])
        return [numbers[link.get_object()["/Dest"][0].idnum] for link in links]


def preview(case):
    return case.go(case.url.copy_with(path=f"{case.url.path}/packet", query=None, fragment=None))


def build(tab, **typed):
    tab.press("Build the", **typed)
    assert tab.reply.status_code == 200, tab.text("[role=alert]")
    return newest(tab)


def newest(tab):
    return Built(tab.client.get(tab.page.css_first("#built a[href$='.pdf']").attrs["href"]).content)


def enclose(tab, words):
    return tab.follow("Enclose a record").press("Search", q=words).press("Enclose", ".rows")


def key_of(tab):
    return tab.client.get(tab.page.css_first("a[href$='.pem']").attrs["href"]).content


def chart_of(resources):
    return json.dumps(bundle(resources)).encode()


def pdf_with(*pages, turned=0):
    canvas = Canvas(file := BytesIO())
    for lines in pages:
        canvas.setPageRotation(turned)
        text = canvas.beginText(72, 500 if turned else 740)
        text.textLines(lines)
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
