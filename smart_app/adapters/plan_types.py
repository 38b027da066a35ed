"""The clocks of each type of plan: the clinic's own file, or else the shipped one."""

from functools import lru_cache
from pathlib import Path

from smart_app.adapters.home import home_folder
from smart_app.adapters.yaml_files import Document, read_yaml
from smart_app.core.tracking.clocks import PlanTypes
from smart_app.shipped import shipped

_NAME = "plan-types.yaml"


def plan_types_at(home: Path | None = None) -> PlanTypes:
    own = (home or home_folder()) / _NAME
    return _parsed(read_yaml(own if own.exists() else shipped("policies") / "desk" / _NAME))


@lru_cache(maxsize=4)
def _parsed(text: str) -> PlanTypes:
    return Document(text, _NAME, "bad_setting").read(PlanTypes)
