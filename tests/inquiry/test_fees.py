from datetime import date
from decimal import Decimal

import pytest

from smart_app.adapters.fee_schedule import FILE, fee_for
from smart_app.core.errors import ChartproofError

HEADER = "Our fees\n\nPayer;Code;Allowed Amount;Network Status;From;To\n"


@pytest.fixture
def fee(tmp_path):
    def fee(*rows, day=date(2027, 3, 1)):
        (tmp_path / FILE).write_text(HEADER + "\r\n".join(rows), "utf-8")
        return fee_for(tmp_path, "Acme  health", "99213", day)

    return fee


@pytest.mark.parametrize(
    "typed", ["1250.5", "$1,250.50", "$ 1,250.50", "1.250,50", "1\xa0250,5", "1250.5000 USD"]
)
def test_an_amount_is_read_as_people_type_it(fee, typed):
    assert fee(f"ACME Health, Inc.;99213.0;{typed};In-Network")[:2] == (Decimal("1250.50"), "in")


@pytest.mark.parametrize(
    "cells",
    ["1.250;in", "-5;in", "(5);in", "80%;in", "1e3;in", "€5;in", "5;maybe", "5;in;3/4/2026"],
)
def test_a_doubtful_row_is_named(fee, cells):
    with pytest.raises(ChartproofError, match="line 4"):
        fee(f"Acme Health;99213;{cells}")


def test_the_row_in_force_holds(fee):
    rows = "Acme Health;99213;100;in;1/1/2026;12/31/2027", "Acme Health;99213;110;in;2/1/2027"
    assert fee(*rows).allowed == 110
    assert fee(*rows, day=date(2027, 1, 31)).allowed == 100
    assert fee(*rows, day=date(2025, 12, 31)) is None


def test_an_end_is_read_as_billing_systems_write_it(fee, tmp_path):
    assert fee("Acme Health;99213;100;in;1/1/2026;12/31/9999").allowed == 100
    with pytest.raises(ChartproofError, match="holds no date"):
        fee("Acme Health;99213;100;in;12/31/9999")
    (tmp_path / FILE).write_text("payer,code,allowed,Termination Date\nA,99213,90,2026-12-31")
    assert fee_for(tmp_path, "A", "99213", date(2027, 1, 1)) is None


def test_no_fee_is_guessed(fee):
    assert fee("Acme Health;99213-26;40;in", "Acme;99213;50;in") is None
    assert fee("Acme Health;99213;0.00;out")[:2] == (None, "out")
    with pytest.raises(ChartproofError, match="lines 4 and 5 disagree"):
        fee("Acme Health;99213;40;in", "Acme Health;99213;50;in")
