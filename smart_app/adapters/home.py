"""Where state lives. Kept apart from the settings, which take 60 ms to import."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    named = os.environ.get("CHARTPROOF_HOME", "").strip()
    return Path(named).expanduser() if named else user_data_path("chartproof", appauthor=False)
