import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def blocks(page, *languages):
    return [text for kind, text in _FENCED.findall(page.read_text("utf-8")) if kind in languages]
