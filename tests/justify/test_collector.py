import gc

import pytest

from smart_app.adapters.chart_files import ChartFile
from smart_app.core.errors import ChartproofError


def test_garbage_is_collected_again_after_a_record_that_cannot_be_built():
    patient = (
        b'{"resourceType": "Patient", "id": "p", "multipleBirthInteger": 1e9999999999999999999}'
    )
    chart = b'{"resourceType": "Bundle", "entry": [{"resource": %s}]}' % patient
    with pytest.raises(ChartproofError, match="A resource in the file"):
        ChartFile.from_bytes(chart, "The chart").patients()
    assert gc.isenabled()
