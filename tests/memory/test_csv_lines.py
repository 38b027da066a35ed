"""Every CSV that Chartproof writes is made of these lines."""

import csv

import pytest

from smart_app.adapters.csv_lines import csv_line


@pytest.mark.parametrize("lead", ["", " ", "\t", "\r\n", "\u200b", "\ufeff", "\0"])
def test_no_cell_is_a_formula(lead):
    cells = [f'{lead}{sign}SUM(1,2)&"x"' for sign in "=+-@\uff1d\uff0b\uff0d\uff20"]
    [written] = csv.reader([csv_line([*cells, "a-b"])])
    assert written == [*(f"'{cell}" for cell in cells), "a-b"]
