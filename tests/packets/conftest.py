import pytest

from tests.command import Command
from tests.packets.built import chart_of, key_of


@pytest.fixture
def verify(tmp_path):
    """Runs the command on a packet, with the key from the tab's page."""

    def verify(data, tab, against=None, key=None):
        files = {"packet.pdf": data, "key.pem": key or key_of(tab)}
        files["chart.json"] = chart_of(against or [])
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        chart = ["--against", tmp_path / "chart.json"] if against else []
        arguments = [tmp_path / "packet.pdf", "--key", tmp_path / "key.pem", *chart, "--json"]
        return Command(tmp_path)("verify", *arguments)

    return verify
