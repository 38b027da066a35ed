"""Model-labelled notes. `python -m tests.support.labelled FILE` scores one file.

A line is a note, "=>", and codes, each after its label: + supported, - not supported, ? unclear,
! anything but supported, ~ anything but not supported.
A slash between spaces is a new line in the note.
"""

import sys
from collections import Counter
from datetime import date
from pathlib import Path

from smart_app.desk.codes.checking import check_codes

ACCEPTED = {
    "+": {"supported"},
    "-": {"not_supported"},
    "?": {"unclear"},
    "~": {"supported", "unclear"},
    "!": {"not_supported", "unclear"},
}


def answers(name):
    for line in (Path(__file__).parent / name).read_text().splitlines():
        note, labelled = line.replace(" / ", "\n").split(" => ")
        codes = [each[1:] for each in labelled.split()]
        checked = check_codes(codes, date(2026, 6, 1), note)
        for each, answer in zip(labelled.split(), checked, strict=True):
            yield note, each[0], answer


def mistakes(name):
    return [
        f"{label}{answer.code} {answer.support}: {answer.why} | {note!r}"
        for note, label, answer in answers(name)
        if answer.support not in ACCEPTED[label]
    ]


if __name__ == "__main__":
    print(sorted(Counter((label, a.support) for _, label, a in answers(sys.argv[1])).items()))
    print(*mistakes(sys.argv[1]), sep="\n")
