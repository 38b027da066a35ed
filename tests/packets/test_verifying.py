"""`chartproof verify PACKET` and `packet-key`."""

import random
from io import BytesIO

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from pypdf import PdfWriter
from pypdf.annotations import FreeText

from tests.command import Command
from tests.packets.built import build, key_of, preview
from tests.web.knee import FILMS, KNEE, confirm_all, gap, note

INFECTED = "She has an active urinary tract infection."


def rewritten(data, change, **options):
    writer = PdfWriter(BytesIO(data), incremental=True) if options else PdfWriter(BytesIO(data))
    change(writer)
    writer.write(file := BytesIO())
    return file.getvalue()


def test_any_change_is_caught(open_case, verify, tmp_path):
    tab = preview(open_case("knee-complete"))
    data, key = build(tab).data, key_of(tab)
    assert Command(tmp_path)("packet-key").out.encode() == key
    assert verify(data, tab, key=key).json["verified"]
    assert verify(data, tab, key=key.decode().replace("\n", "\r\n").encode("utf-16")).status == 0

    stamp = FreeText(text="Approved", rect=(50, 50, 200, 90))
    appended = rewritten(data, lambda w: w.add_annotation(0, stamp), incremental=True)
    assert appended.startswith(data)
    changed = [appended, rewritten(data, lambda w: w.remove_page(1)), data + b"\n", data[:-1], b""]
    changed.append(data.replace(b'"right"', b'"left "'))
    signature = data.rindex(b"signature-1:") + 20
    for at in [0, signature, *random.Random(1).sample(range(len(data)), 12)]:
        changed.append(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
    assert {verify(each, tab, key=key).status for each in changed} == {1}
    later = data.replace(b"signature-1:", b"signature-2:")
    assert "newer Chartproof" in verify(later, tab, key=key).json["failures"][0]["detail"]

    other = rsa.generate_private_key(65537, 2048).public_key()
    other = other.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    assert verify(data, tab, key=other).json["failures"][0]["reason"] == "bad_signature"
    assert verify(data, tab, key=b"not a key").error == "bad_key"
    assert Command(tmp_path)("verify", tmp_path / "packet.pdf", "--json").error == "bad_option"


def test_against_the_chart_without_carrying_what_was_set_aside(knee, open_case, verify, patients):
    added = [note("urgent", INFECTED), note("blurred", b"II*\0", content_type="image/tiff")]
    for resource in added:
        knee.store.put(resource)
    case = confirm_all(open_case(KNEE).press("I have looked"))
    assert (
        case.press(
            "Dismiss", gap("no_urinary_or_dental_infection"), reason="Culture clear"
        ).decision
        == "Ready"
    )
    tab = preview(case)
    packet, chart = build(tab), [*patients[KNEE].resources, *added]
    assert not any(w in packet.everything for w in (INFECTED, "urgent", "Culture clear", "blurred"))
    assert verify(packet.data, tab, chart).json["failures"] == []

    newer = verify(packet.data, tab, [*chart, note("newer", INFECTED, days=1)])
    assert [f["reason"] for f in newer.json["failures"]] == ["no_longer_absent"]
    gone = verify(packet.data, tab, [r for r in chart if f"DiagnosticReport/{r['id']}" != FILMS])
    assert (gone.status, gone.json["failures"][0]["reference"]) == (1, FILMS)
