"""A packet's attached data, and the signature over every byte of its file.

The signature is itself an attachment. What is signed is the whole file with zeros in place of the
signature's digits, so a changed page or an appended update breaks it as changed data does.
"""

import json
import re
from io import BytesIO
from typing import Any

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey, RSAPublicKey
from cryptography.hazmat.primitives.hashes import SHA384
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from pypdf import PdfReader, PdfWriter

from smart_app.core.errors import ChartproofError

ALGORITHM = "RS384"
_DATA = "evidence.json"
_MARK = b"chartproof-signature-1:"
_LATER_MARK = re.compile(rb"chartproof-signature-(?!1:)\d+:")
_DIGITS = re.compile(rb"(?:[0-9a-f]{2}){1,1024}")


def sealed(pdf: bytes, data: bytes, key: RSAPrivateKey) -> bytes:
    writer, blank = PdfWriter(clone_from=BytesIO(pdf)), b"0" * (key.key_size // 4)
    writer.add_attachment(_DATA, data)
    writer.add_attachment("signature.txt", _MARK + blank + b"\n")
    writer.write(file := BytesIO())
    unsigned = file.getvalue()
    before, _, after = unsigned.rpartition(_MARK + blank)
    return before + _MARK + key.sign(unsigned, PKCS1v15(), SHA384()).hex().encode() + after


def why_broken(pdf: bytes, key: Any) -> str:
    before, mark, after = pdf.rpartition(_MARK)
    if not mark and _LATER_MARK.search(pdf):
        return "Its signature is that of a newer Chartproof. Upgrade this one to check it."
    if not (mark and (digits := _DIGITS.match(after))):
        return "It holds no Chartproof signature: it was changed, or is not a packet."
    unsigned = before + mark + b"0" * digits.end() + after[digits.end() :]
    try:
        if not isinstance(key, RSAPublicKey):
            raise InvalidSignature
        key.verify(bytes.fromhex(digits[0].decode()), unsigned, PKCS1v15(), SHA384())
    except InvalidSignature:
        return "It was changed after it was built, or was not signed with this key."
    return ""


def data_in(pdf: bytes) -> bytes:
    """Only of a file whose signature holds: no stranger's PDF is parsed."""
    return PdfReader(BytesIO(pdf)).attachments[_DATA][0]


def public_key(pem: bytes, name: str) -> Any:
    try:
        return load_pem_public_key(pem.decode(json.detect_encoding(pem)).encode())
    except (ValueError, UnsupportedAlgorithm):
        message = f"{name} is not a public key, as `chartproof packet-key` prints it."
        raise ChartproofError("bad_key", message) from None
