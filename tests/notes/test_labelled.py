import os

import pytest

from tests.notes.labelled import BATCHES, examples_in, negation_f1, negex_rows

# How many true passages of a batch are known to be missed. Lower a figure when a mend allows it.
MISSED = {"awkward": 1, "last": 1, "letters": 4, "recheck": 1, "rounds": 2, "terse": 3, "visits": 1}


@pytest.mark.parametrize("batch", BATCHES)
def test_no_trap_is_offered_as_support(batch):
    assert [e.text for e in examples_in(batch) if not e.is_true and not e.is_read_rightly] == []


@pytest.mark.parametrize("batch", BATCHES)
def test_true_passages_are_offered_as_support(batch):
    missed = [e.text for e in examples_in(batch) if e.is_true and not e.is_read_rightly]
    assert len(missed) <= MISSED.get(batch, 0), missed


@pytest.mark.parametrize("held_out", [False, True])
def test_negation_in_sentences_that_a_physician_labelled(held_out):
    if not (corpus := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs the NegEx test kit: set CHARTPROOF_CORPUS")
    assert negation_f1(negex_rows(corpus, held_out)) >= 0.97
