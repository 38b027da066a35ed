"""Settings, from `CHARTPROOF_*` environment variables."""

from pathlib import Path

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from smart_app.adapters.home import home_folder
from smart_app.core.errors import ChartproofError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CHARTPROOF_", env_ignore_empty=True)

    home: Path = Field(default_factory=home_folder)
    database_url: SecretStr | None = None
    token: SecretStr | None = None
    secret_key: SecretStr | None = None
    public_url: str | None = None
    rules_server: str | None = None
    rules_server_token: SecretStr | None = None
    rules_server_strict: bool = False
    mcp_patient_tools: bool = False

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
