from tests.web.conftest import (  # noqa: F401
    app,
    ehr,
    launch,
    new_tab,
    open_case,
    patients,
    shared_store,
)
