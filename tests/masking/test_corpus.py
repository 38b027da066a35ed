import os

import pytest

from tests.masking import scoring

pytestmark = [
    pytest.mark.usefixtures("name_model"),
    pytest.mark.parametrize("case", scoring.CASES.values(), ids=scoring.CASES),
]


@pytest.fixture
def corpus():
    return os.environ.get("CHARTPROOF_CORPUS") or pytest.skip("CHARTPROOF_CORPUS is not set")


def test_held_out_identifiers_go_and_clean_words_stay(corpus, case):
    rows = scoring.queries(corpus, held_out=True)
    # Only the shares are shown, so that a failure gives nothing to tune on.
    masked = scoring.share(scoring.identifiers_masked(rows, case))
    kept = scoring.share(scoring.clean_words_kept(rows, case))
    assert masked >= 0.99
    assert kept >= 0.90


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_identifiers_go_from_notes_letters_and_forms(case, name):
    masked = scoring.share(scoring.identifiers_masked(scoring.marked_notes(name), case))
    assert masked >= 0.91


def test_notes_lose_the_patients_name_and_little_else(corpus, case):
    others, names = map(scoring.share, scoring.note_words_kept(corpus, case))
    assert others >= 0.95
    assert names == 0
