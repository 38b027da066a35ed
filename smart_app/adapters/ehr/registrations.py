"""The EHRs that may launch the app: one YAML file each."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.ehr.habits import Habits
from smart_app.adapters.yaml_files import Document, read_yaml, yaml_files_in
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.value_sets import Strict


def _private(url: str) -> str:
    if not is_private_channel(url):
        raise ValueError("give an https:// address; plain HTTP is only for this machine")
    return url


def _bare(url: str) -> str:
    if re.search(r"[?#@\s]|/metadata/?$|/\.well-known/", url):
        raise ValueError("give the base URL alone, with no query, login, space or /metadata")
    return url


Address = Annotated[str, AfterValidator(_private), AfterValidator(_bare)]
Origin = Annotated[str, Field(pattern=r"^https?://[\w.*\[\]:-]+$")]
AuthMethod = Literal["none", "client_secret_basic", "client_secret_post", "private_key_jwt"]


class Registration(Strict):
    model_config = ConfigDict(str_strip_whitespace=True)

    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")  # cases are kept under it: never change it
    name: str = Field(min_length=1)
    fhir_base: Address
    client_id: str = Field(min_length=1)
    authentication: AuthMethod | None = None  # by default, as `client_secret_variable` implies
    client_secret_variable: str | None = None  # the environment variable that holds it
    signing_algorithm: Literal["RS384", "ES384"] = "RS384"
    backend_client_id: str | None = None  # EHRs register a backend service as a client of its own
    test_patient: str | None = None  # whom `doctor` searches for
    audience: str | None = None
    openid_issuer: Address | None = None  # where SMART discovery names none
    scopes: Literal["v1", "v2"] = "v2"
    user_scoped: list[str] = []  # types that this EHR grants only as user/
    filing: bool = False  # ask for the scopes with which a letter is filed to the chart
    standalone: bool = True
    frame_ancestors: list[Origin] = []
    reading: Habits = Habits()

    @model_validator(mode="after")
    def _has_a_secret_if_it_uses_one(self) -> Self:
        if self.auth_method.startswith("client_secret") != bool(self.client_secret_variable):
            raise ValueError(
                "`client_secret_variable` goes with client_secret_basic and client_secret_post, "
                "and with no other `authentication`"
            )
        return self

    @property
    def auth_method(self) -> AuthMethod:
        implied: AuthMethod = "client_secret_basic" if self.client_secret_variable else "none"
        return self.authentication or implied

    @property
    def base(self) -> str:
        return self.fhir_base.rstrip("/")

    @property
    def client_secret(self) -> str | None:
        if not self.client_secret_variable:
            return None
        if not (secret := os.environ.get(self.client_secret_variable, "").strip()):
            message = f"Set {self.client_secret_variable} to the client secret for {self.name}."
            raise ChartproofError("bad_registration", message)
        return secret


def read_registration(path: Path) -> Registration:
    return Document(read_yaml(path), path.name, "bad_registration").read(Registration)


def registrations_in(folder: Path) -> list[Registration]:
    return [read_registration(path) for path in yaml_files_in(folder)]


def by_id(registrations: Iterable[Registration]) -> dict[str, Registration]:
    found: dict[str, Registration] = {}
    for new in registrations:
        if any(new.id == held.id or new.base == held.base for held in found.values()):
            message = f"Two registrations share the id or the fhir_base of '{new.id}'."
            raise ChartproofError("bad_registration", message)
        found[new.id] = new
    return found
