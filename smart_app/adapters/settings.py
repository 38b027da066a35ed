"""Settings, from `CHARTPROOF_*` environment variables."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from smart_app.adapters.home import home_folder
from smart_app.core.errors import ChartproofError

_PartnerId = Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]{2,15}$")]


def _pairs(given: object) -> object:
    if not isinstance(given, str):
        return given
    pairs = [pair.rpartition("=") for pair in given.split(";") if pair.strip()]
    if not all(name.strip() and id_.strip() and "=" not in name for name, _, id_ in pairs):
        raise ValueError("write it as NAME=ID; NAME=ID")
    return {name.strip(): id_.strip() for name, _, id_ in pairs}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CHARTPROOF_")

    home: Path = Field(default_factory=home_folder)
    database_url: SecretStr | None = None
    queue_url: SecretStr | None = None  # Redis. Without it, SQLite in the home folder
    token: SecretStr | None = None
    secret_key: SecretStr | None = None
    public_url: str | None = None
    rules_server: str | None = None
    rules_server_token: SecretStr | None = None
    rules_server_strict: bool = False
    mcp_patient_tools: bool = False
    clearinghouse_url: str | None = None
    clearinghouse_key: SecretStr | None = None  # Stedi's login; the next three are Optum's
    clearinghouse_token_url: str | None = None
    clearinghouse_client_id: str | None = None
    clearinghouse_client_secret: SecretStr | None = None
    clearinghouse_mode: Annotated[Literal["test", "production"], BeforeValidator(str.lower)] = (
        "test"
    )
    clearinghouse_sender: _PartnerId = "CHARTPROOF"
    clearinghouse_receiver: _PartnerId = "CLEARINGHOUSE"
    clearinghouse_seconds: float = Field(60, gt=0, le=120)
    payer_ids: Annotated[dict[str, str], NoDecode, BeforeValidator(_pairs)] = {}
    eligibility_valid_days: int = Field(30, ge=0, le=366)
    estimate_threshold: Decimal = Field(Decimal(1000), ge=0)
    model_url: str | None = None  # without it, no model is used
    model_name: str | None = None
    model_key: SecretStr | None = None
    model_azure_version: str | None = None
    model_seconds: float = Field(60, gt=0, le=600)
    model_tokens: int = Field(2000, gt=0, le=32_000)

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, given: dict[str, object]) -> dict[str, object]:
        """A file of settings from Windows ends each value with a carriage return."""
        trimmed = {name: v.strip() if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    def made_home(self) -> Path:
        """The home folder, which holds patient data: created for its owner alone."""
        home = self.home.expanduser().absolute()
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        return home


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        message = f"CHARTPROOF_{str(error['loc'][0]).upper()}: {error['msg']}."
        raise ChartproofError("bad_setting", message) from None
