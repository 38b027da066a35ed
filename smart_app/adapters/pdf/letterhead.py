"""The clinic's name and address, from `letterhead.yaml` in the home folder."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from smart_app.adapters.attachments.pages import page_png
from smart_app.adapters.documents import read_bytes
from smart_app.adapters.yaml_files import Document, read_yaml
from smart_app.core.errors import ChartproofError

FILE = "letterhead.yaml"
EXAMPLE = """\
name: Example Valley Clinic (synthetic)
address:
  - 100 Example Street, Suite 2
  - Springfield, MA 01101
phone: 413-555-0100
fax: 413-555-0101
npi: 1234567893
"""

_LOGO_BYTES = 2**20
_Short = Annotated[str, Field(max_length=100)]
_Lines = BeforeValidator(lambda lines: lines.splitlines() if isinstance(lines, str) else lines)


class Letterhead(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    name: Annotated[str, Field(min_length=1, max_length=100)]
    address: Annotated[list[_Short], Field(max_length=5), _Lines] = []
    phone: _Short = ""
    fax: _Short = ""
    npi: _Short = ""
    tax_id: _Short = ""
    logo: str = ""  # this and the next are files, named from the home folder
    font: str = ""  # for letters that the built-in one lacks

    @property
    def lines(self) -> list[str]:
        numbers = {"Phone": self.phone, "Fax": self.fax, "NPI": self.npi, "Tax ID": self.tax_id}
        listed = " · ".join(f"{label} {number}" for label, number in numbers.items() if number)
        return [line for line in (", ".join(self.address), listed) if line]


def letterhead_at(home: Path, demo: bool) -> Letterhead | None:
    file = home / FILE
    if not (file.exists() or demo):
        return None
    document = Document(read_yaml(file) if file.exists() else EXAMPLE, FILE, "bad_letterhead")
    letterhead = document.read(Letterhead)
    named = {name: value for name in ("logo", "font") if (value := getattr(letterhead, name))}
    for name, value in named.items():
        if not (home / value).is_file():
            raise document.mistake((name,), f"put the {name}'s file beside this one")
    if letterhead.logo:
        try:
            page_png(read_bytes(home / letterhead.logo, _LOGO_BYTES), "image/png", 1)
        except ChartproofError:
            raise document.mistake(("logo",), "name a PNG or JPEG of at most 1 MB") from None
    return letterhead.model_copy(update={name: str(home / value) for name, value in named.items()})
