"""The manual's policy, and a clinic's folder to put it in."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "policies.md").read_text("utf-8")
TUTORIAL = dedent(re.search(r"```yaml\n(.*?) *```", MANUAL, re.DOTALL)[1])
ID = "lakeshore-bypass"


def edited(*changes, text=TUTORIAL):
    for was, now in changes:
        assert was in text
        text = text.replace(was, now, 1)
    return text


def save(home, text=TUTORIAL, name=f"{ID}.yaml"):
    path = home / "policies" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path
