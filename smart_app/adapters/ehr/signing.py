"""The keys with which the app proves to an EHR that it is the app.

Each generation is one file, with one key for each algorithm. The newest signs, and all are
published until they are retired.
"""

import json
import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.serialization import Encoding
from joserfc.errors import JoseError
from joserfc.jwk import ECKey, Key, KeySet, KeySetSerialization, RSAKey

from smart_app.core.errors import ChartproofError

_FORMAT = 1

PUBLISHED_AT = "/.well-known/jwks.json"
_CERTIFICATE_LASTS = timedelta(days=5 * 365)


@dataclass(frozen=True)
class SigningKeys:
    folder: Path

    @classmethod
    def at_home(cls, home: Path) -> "SigningKeys":
        return cls(home / "signing-keys")

    def current(self, algorithm: str) -> Key:
        return _read(self._generations()[-1])[algorithm]

    def published(self) -> KeySetSerialization:
        keys = [key for file in reversed(self._generations()) for key in _read(file).values()]
        return KeySet(keys).as_dict(private=False)

    def pem(self, algorithm: str) -> str:
        key: Any = self.current(algorithm)
        return str(key.as_pem(private=False).decode())

    def certificate(self, algorithm: str) -> str:
        """The public key as self-signed X.509, for an EHR that takes nothing else."""
        key: Any = self.current(algorithm)
        now = datetime.now(UTC)
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Chartproof")])
        unsigned = x509.CertificateBuilder(
            name, name, key.public_key, x509.random_serial_number(), now, now + _CERTIFICATE_LASTS
        )
        return unsigned.sign(key.private_key, hashes.SHA384()).public_bytes(Encoding.PEM).decode()

    def rotate(self) -> None:
        self._make(int(self._generations()[-1].stem) + 1)

    def retire(self) -> int:
        """Forget all but the newest generation, and say how many that was."""
        old = self._generations()[:-1]
        for file in old:
            file.unlink()
        return len(old)

    def _generations(self) -> list[Path]:
        if found := sorted(self.folder.glob("[0-9][0-9][0-9][0-9].json")):
            return found
        return [self._make(1)]

    def _make(self, number: int) -> Path:
        keys: list[Key] = [
            RSAKey.generate_key(2048, {"use": "sig", "alg": "RS384"}, auto_kid=True),
            ECKey.generate_key("P-384", {"use": "sig", "alg": "ES384"}, auto_kid=True),
        ]
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = self.folder / f"{number:04}.json"
        # A draft is its owner's alone, and a link never replaces: of two at once, the first stays.
        with tempfile.NamedTemporaryFile("w", prefix=".", dir=self.folder) as draft:
            json.dump({"format": _FORMAT, **KeySet(keys).as_dict(private=True)}, draft)
            draft.flush()
            os.fsync(draft.fileno())  # or a power cut leaves the name with nothing behind it
            with suppress(FileExistsError):
                os.link(draft.name, file)
        return file


def _read(file: Path) -> dict[str, Key]:
    return _keys_in(file.read_bytes(), file.name)


@lru_cache(maxsize=8)  # checking an RSA key takes longer than the request that it signs
def _keys_in(content: bytes, name: str) -> dict[str, Key]:
    try:
        saved = json.loads(content)
        if saved["format"] > _FORMAT:
            message = f"The signing key {name} is from a newer Chartproof. Upgrade this one."
            raise ChartproofError("bad_signing_key", message)
        keys = {str(key.alg): key for key in KeySet.import_key_set(saved)}
        return {algorithm: keys[algorithm] for algorithm in ("RS384", "ES384")}
    except (JoseError, ValueError, KeyError, TypeError):
        message = f"The signing key {name} is damaged. Restore it, or delete it for a new one."
        raise ChartproofError("bad_signing_key", message) from None
