from tests.web.conftest import (  # noqa: F401
    app,
    ehr,
    launch,
    new_tab,
    open_case,
    other_ehr,
    patients,
    shared_store,
)
