import re

import pytest

from tests.manual.pages import PAGES, ROOT, prose


def links(page):
    """Each as the file that it names, and its heading."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page_and_picture():
    reached, waiting = set(), [ROOT.resolve() / "README.md"]
    while waiting:
        if (file := waiting.pop()) not in reached:
            reached.add(file)
            waiting += [linked for linked, _ in links(file)] if file.suffix == ".md" else []
    files = [*PAGES, *(ROOT / "docs/images").iterdir()]
    assert [file.name for file in files if file.resolve() not in reached] == []


@pytest.mark.parametrize("name", ["accuracy.md", "design.md", "development.md"])
def test_every_file_and_folder_that_is_named_exists(name):
    named = re.findall(r"`([\w/]+(?:/|\.py))`", prose(ROOT / "docs" / name))
    package = ROOT / "smart_app"
    folders = [ROOT, package, package / "desk", package / "core"]
    assert named
    assert [path for path in named if not any((f / path).exists() for f in folders)] == []
