"""What the import check cannot see: who sends a request, and what is sent unmasked."""

import ast
from pathlib import Path

import smart_app

ROOT = Path(smart_app.__file__).parent

# Each of these reaches a model unmasked. Add one only if no chart, user or model can write it.
PUBLISHED = {
    "desk/model/passages.py": {"Published(c.id)", "Published(c.label)"},  # a policy's criterion
    "desk/model/review.py": {"Published(label)"},  # a code set's
    "desk/model/wording.py": {
        "map(Published, OPENINGS)",
        "map(Published, ENDINGS)",
        "Published(frame.criterion.label)",
        "Published(frame.text)",  # our sentence, with slots for its values
    },
}


def nodes(word):
    for file in ROOT.rglob("*.py"):
        if word in (source := file.read_text("utf-8")):
            for node in ast.walk(ast.parse(source)):
                yield file.relative_to(ROOT).as_posix(), node


def names(node, name):
    return name in (getattr(node, "id", None), getattr(node, "attr", None))


def test_only_a_conversation_sends_a_request():
    sending = {
        file
        for file, node in nodes(".complete")
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "complete"
    }
    assert sending == {"adapters/llm/conversation.py"}


def test_only_our_words_and_a_policys_or_code_sets_go_unmasked():
    found = {}
    for file, node in nodes("Published"):
        assert not (isinstance(node, ast.alias) and node.name == "Published" and node.asname), file
        if isinstance(node, ast.Call) and not names(node.func, "isinstance"):
            marks = any(names(part, "Published") for part in (node.func, *node.args))
            given = [*node.args, *(keyword.value for keyword in node.keywords)]
            if marks and not all(isinstance(each, ast.Constant) for each in given):
                found.setdefault(file, set()).add(ast.unparse(node))
    assert found == PUBLISHED
