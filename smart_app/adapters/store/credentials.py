"""Secrets at rest. Tokens are encrypted; a key that opens something is kept only as a hash."""

import base64
import hashlib
import time
from typing import Generic, TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Connection, delete, insert, select, update

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import dump, load
from smart_app.adapters.store.tables import api_keys, sealed

Content = TypeVar("Content")


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class Vault(Generic[Content]):
    """Encrypted records of one type, each under a random key, each for a limited time."""

    def __init__(self, secret: str, kind: type[Content]) -> None:
        self._fernet = Fernet(base64.urlsafe_b64encode(bytes.fromhex(_hash(secret))))
        self._kind = kind

    def put(self, connection: Connection, key: str, content: Content, seconds: int) -> None:
        connection.execute(delete(sealed).where(sealed.c.expires_at < time.time()))
        row = {"key_hash": self._slot(key), "expires_at": time.time() + seconds}
        connection.execute(insert(sealed).values(**row, content=self._seal(content)))

    def replace(self, connection: Connection, key: str, content: Content) -> None:
        query = update(sealed).where(sealed.c.key_hash == self._slot(key))
        connection.execute(query.values(content=self._seal(content)))

    def get(self, connection: Connection, key: str) -> Content | None:
        live = sealed.c.key_hash == self._slot(key), sealed.c.expires_at > time.time()
        return self._open(connection.scalar(select(sealed.c.content).where(*live)))

    def take(self, connection: Connection, key: str) -> Content | None:
        """Get and forget in one statement, so that only one caller ever gets it."""
        live = sealed.c.key_hash == self._slot(key), sealed.c.expires_at > time.time()
        return self._open(
            connection.scalar(delete(sealed).where(*live).returning(sealed.c.content))
        )

    def _slot(self, key: str) -> str:
        return _hash(f"{self._kind.__name__} {key}")

    def _seal(self, content: Content) -> str:
        return self._fernet.encrypt(dump(content).encode()).decode()

    def _open(self, text: str | None) -> Content | None:
        try:
            return load(self._fernet.decrypt(text or "").decode(), self._kind)
        except (InvalidToken, msgspec.ValidationError):  # none, or sealed under another secret
            return None


def add_api_key(connection: Connection, key: str, ehr: str, user_name: str) -> None:
    upsert(connection, api_keys, {"key_hash": _hash(key)}, {"ehr": ehr, "user_name": user_name})


def revoke_api_keys(connection: Connection, ehr: str, user_name: str) -> int:
    held = api_keys.c.ehr == ehr, api_keys.c.user_name == user_name
    return connection.execute(delete(api_keys).where(*held)).rowcount


def holder_of(connection: Connection, key: str) -> User | None:
    row = connection.execute(select(api_keys).where(api_keys.c.key_hash == _hash(key))).first()
    return User(row.ehr, f"api key {row.key_hash[:12]}", row.user_name) if row else None
