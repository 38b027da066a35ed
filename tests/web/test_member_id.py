"""What a person enters because the chart's coverage does not give it."""

import pytest

from smart_app.core.errors import ChartproofError
from smart_app.core.request import read_request


@pytest.mark.parametrize("typed", ["x" * 81, "A1\x00", "A1\u202e"])
def test_a_member_id_is_one_short_plain_line(typed):
    with pytest.raises(ChartproofError, match="member ID"):
        read_request({"member_id": typed})
