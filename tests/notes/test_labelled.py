import os

import pytest

from tests.notes.labelled import examples_in, negation_f1, negex_rows

EXAMPLES = [e for name in ("tuning", "held_out") for e in examples_in(name)]
EXAMPLES += [e for e in examples_in("awkward") if not e.is_true]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda e: f"{e.topic}: {e.text[:60]}")
def test_true_passages_are_offered_as_support_and_traps_are_not(example):
    assert example.is_read_rightly, example.passages


def test_nine_in_ten_awkward_true_passages_are_offered():
    offered = [example.is_read_rightly for example in examples_in("awkward") if example.is_true]
    assert sum(offered) >= 0.9 * len(offered)


@pytest.mark.parametrize("held_out", [False, True])
def test_negation_in_sentences_that_a_physician_labelled(held_out):
    if not (corpus := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs the NegEx test kit: set CHARTPROOF_CORPUS")
    assert negation_f1(negex_rows(corpus, held_out)) >= 0.97
