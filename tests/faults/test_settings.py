"""Registrations and settings, as people save them."""

import json

import pytest
from click.testing import CliRunner

from smart_app.adapters.ehr.registrations import registrations_in
from smart_app.adapters.home import home_folder
from smart_app.adapters.settings import read_settings
from smart_app.cli import main
from smart_app.core.errors import ChartproofError
from tests.charts import bariatric_chart, bundle

NORTH = "id: north\nname: North\nfhir_base: https://north.invalid/R4\nclient_id: ours\n"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("North", "", "line 2: 'name' is empty"),
        ("North", '"  "', "line 2: .*name"),
        ("ours", "", "line 4: 'client_id' is empty"),
        ("R4", "R4/metadata", "line 3: .*base URL alone"),
        ("R4", "R4?_format=json", "line 3: .*base URL alone"),
        ("//", "//kim:secret@", "line 3: .*base URL alone"),
    ],
)
def test_a_registration_that_could_not_work_is_refused(tmp_path, old, new, said):
    (tmp_path / "north.yaml").write_text(NORTH.replace(old, new))
    with pytest.raises(ChartproofError, match=said):
        registrations_in(tmp_path)


@pytest.mark.parametrize("name", ["north.yml", "NORTH.YAML", "north.yaml.txt"])
def test_a_registration_is_found_however_it_is_named_and_an_editors_file_is_not(tmp_path, name):
    (tmp_path / name).write_text(NORTH.replace("ours", '"ours "'))
    (tmp_path / "._north.yaml").write_bytes(b"\0\5\x16\7")
    assert [ehr.client_id for ehr in registrations_in(tmp_path)] == ["ours"]


def test_space_around_a_setting_is_no_part_of_it(monkeypatch, own_home):
    typed = {"HOME": own_home, "TOKEN": " abc", "CLEARINGHOUSE_MODE": "Production", "MODEL_URL": ""}
    for name, value in typed.items():
        monkeypatch.setenv(f"CHARTPROOF_{name}", f"{value}\r")
    settings = read_settings()
    assert settings.home == home_folder() == own_home
    assert settings.token.get_secret_value() == "abc"
    assert (settings.clearinghouse_mode, settings.model_url) == ("production", None)


def test_a_letter_that_the_output_cannot_encode_is_spelt_out(chartproof):
    chart = chartproof.file(json.dumps(bundle(bariatric_chart())).replace("Quill", "Nguyễn"))
    with CliRunner("cp1252").isolation() as (out, _, _), pytest.raises(SystemExit, match="0"):
        main(["justify", str(chart)])
    assert b"Ada Nguy\\u1ec5n" in out.getvalue()
