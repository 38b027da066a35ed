"""Everything that a running app needs, put together from the settings."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self
from urllib.parse import urlsplit

from sqlalchemy import Engine

from smart_app.adapters.clinic_policies import library_at
from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.ehr.registrations import Registration, by_id, registrations_in
from smart_app.adapters.plan_types import plan_types_at
from smart_app.adapters.settings import Settings
from smart_app.adapters.store import audit, credentials
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import open_database, transaction
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.library import Library
from smart_app.desk.desk import Desk

if TYPE_CHECKING:  # OAuth and cryptography are slow to import, and most commands need neither
    from smart_app.adapters.ehr.signing import SigningKeys
    from smart_app.desk.launches import Launches

_SHORTEST_SECRET = 32


@dataclass(frozen=True)
class Clinic:
    settings: Settings
    engine: Engine
    ehrs: dict[str, Registration]
    policies: Path  # the demo has a home of its own, and the clinic's real policies
    demo: bool

    @classmethod
    def open(cls, settings: Settings, demo_ehrs: Sequence[Registration] = ()) -> "Clinic":
        ehrs = by_id(demo_ehrs or registrations_in(settings.made_home() / "launch"))
        policies = settings.made_home() / "policies"
        return cls(settings, open_database(settings), ehrs, policies, bool(demo_ehrs))

    @classmethod
    def without_ehrs(cls, settings: Settings) -> "Clinic":
        return cls(settings, open_database(settings), {}, settings.made_home() / "policies", False)

    @property
    def library(self) -> Library:
        """As the clinic's folder is now: an edit needs no restart."""
        return replace(library_at(self.policies), demo=self.demo)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.dispose()

    def record(self, user: User, action: str, patient: str | None = None, detail: str = "") -> None:
        with transaction(self.engine) as connection:
            audit.record(connection, user, action, patient, detail=detail)

    def ehr(self, id_: str) -> Registration:
        if id_ not in self.ehrs:
            known = ", ".join(self.ehrs) or f"none yet, in {self.settings.made_home() / 'launch'}"
            raise ChartproofError("unknown_ehr", f"No EHR has that id. Registered: {known}.")
        return self.ehrs[id_]

    def desk(self, user: User, in_sweep: bool = False) -> Desk:
        return Desk(self.engine, self.library, user, plan_types_at(self.policies.parent), in_sweep)

    def launches(self) -> "Launches":
        from smart_app.desk.launches import Launches

        secret = self.settings.secret_key
        if not secret or len(secret.get_secret_value()) < _SHORTEST_SECRET:
            raise ChartproofError(
                "no_secret",
                f"Set CHARTPROOF_SECRET_KEY to at least {_SHORTEST_SECRET} random characters: it "
                "encrypts the EHR's tokens. Try: "
                'python -c "import secrets; print(secrets.token_hex())"',
            )
        return Launches(
            self.engine,
            self.ehrs,
            lambda: self.library,
            secret.get_secret_value(),
            self.signing_keys,
        )

    @property
    def signing_keys(self) -> "SigningKeys":
        from smart_app.adapters.ehr.signing import SigningKeys

        return SigningKeys.at_home(self.settings.made_home())

    @property
    def public_url(self) -> str:
        url = (self.settings.public_url or "").rstrip("/")
        if not is_private_channel(url) or urlsplit(url).path:
            raise ChartproofError(
                "bad_setting",
                "Set CHARTPROOF_PUBLIC_URL to the address that browsers use, with no path, such as "
                "https://chartproof.example.org. Plain HTTP is only for this machine.",
            )
        return url

    def issue_api_key(self, by: User, name: str, key: str | None = None) -> str:
        key = key or secrets.token_urlsafe()
        with transaction(self.engine) as connection:
            credentials.add_api_key(connection, key, self.ehr(by.ehr).id, name)
            audit.record(connection, by, "Issued an API key", detail=name)
        return key

    def revoke_api_keys(self, by: User, name: str) -> int:
        with transaction(self.engine) as connection:
            audit.record(connection, by, "Revoked API keys", detail=name)
            return credentials.revoke_api_keys(connection, by.ehr, name)

    def holder_of(self, key: str) -> User:
        with transaction(self.engine) as connection:
            user = credentials.holder_of(connection, key)
        if not user or user.ehr not in self.ehrs:
            raise ChartproofError("no_key", "Send an API key as `Authorization: Bearer KEY`.")
        return user
