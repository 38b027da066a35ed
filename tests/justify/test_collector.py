import gc

from smart_app.adapters.documents import encode
from tests.charts import bariatric_chart, bundle


def test_a_result_that_cannot_be_built_is_refused_and_garbage_is_collected_again(chartproof):
    chart = encode(bundle(bariatric_chart())).replace(b"41.2", b"1e9999999999999999999")
    assert (
        chartproof.refusal(chartproof.file(chart), "--policy", "bariatric-ncd-100.1") == "not_json"
    )
    assert gc.isenabled()
