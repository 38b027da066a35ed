"""CMS's downloads and NLM's Clinical Tables. Neither is sent more than a file's name or a code."""

from collections.abc import Iterator
from datetime import date
from time import sleep

import httpx
import msgspec
from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from smart_app.adapters.documents import too_large
from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.ehr.transport import MAY_PASS, PAUSES, pool
from smart_app.adapters.spreadsheets import MAX_BYTES
from smart_app.core.coding.releases import Entry
from smart_app.core.coding.spelling import spellings
from smart_app.core.errors import ChartproofError

_MONTHS = {1: "january", 4: "april", 7: "july", 10: "october"}
_Found = tuple[int, list[str], object, list[tuple[str, str]]]


class CodeSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CHARTPROOF_CODES_", env_ignore_empty=True)

    cms_url: str = "https://www.cms.gov/files/zip"
    nlm: bool = False
    nlm_url: str = "https://clinicaltables.nlm.nih.gov/api/icd10cm/v3/search"


def read_code_settings() -> CodeSettings:
    try:
        settings = CodeSettings()
    except ValidationError:
        raise ChartproofError("bad_setting", "CHARTPROOF_CODES_NLM is true or false.") from None
    for name, url in (("CMS", settings.cms_url), ("NLM", settings.nlm_url)):
        if not is_private_channel(url):
            message = f"CHARTPROOF_CODES_{name}_URL must be an HTTPS address, or this machine's."
            raise ChartproofError("bad_setting", message)
    return settings


def diagnosis_files(day: date) -> Iterator[str]:
    """The names that the day's release may have, the latest first. April's has had two forms."""
    year = day.year + (day.month >= 10)
    if 4 <= day.month <= 9:
        yield f"april-1-{year}-code-descriptions-tabular-order.zip"
        yield f"{year}-code-descriptions-tabular-order-april.zip"
    yield f"{year}-code-descriptions-tabular-order.zip"


def hcpcs_files(day: date) -> Iterator[str]:
    yield f"{_MONTHS[day.month - (day.month - 1) % 3]}-{day.year}-alpha-numeric-hcpcs-file.zip"


def download(base: str, name: str) -> bytes | None:
    """None where CMS has no file of that name."""
    return _get(f"{base.rstrip('/')}/{name}", {}, "CMS", seconds=60)


def ask_nlm(url: str, code: str) -> list[Entry]:
    """The billable codes that begin with this one. It knows only the current release."""
    reply = _get(url, {"sf": "code", "maxList": "500", "terms": code}, "NLM", seconds=5)
    try:
        total, _, _, rows = msgspec.json.decode(reply or b"", type=_Found)
    except ValueError:
        total, rows = 1, []
    entries = [Entry(s.key, True, label) for c, label in rows for s in spellings(c, "icd10cm")]
    if total and not entries:
        raise ChartproofError("outage", "NLM's answer could not be read.")
    return entries


def _get(url: str, query: dict[str, str], who: str, seconds: float) -> bytes | None:
    for pause in (0, *PAUSES):
        sleep(pause)
        try:
            with pool().stream(
                "GET", url, params=query, timeout=seconds, follow_redirects=True
            ) as reply:
                if reply.status_code == 404:
                    return None
                if reply.status_code == 200:
                    return _whole(reply, who)
                why = f"answered with status {reply.status_code}"
                if reply.status_code not in MAY_PASS:
                    break
        except httpx.HTTPError:
            why = "could not be reached"
    raise ChartproofError("outage", f"{who} {why}.")


def _whole(reply: httpx.Response, who: str) -> bytes:
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise too_large(f"{who}'s answer", MAX_BYTES)
    return bytes(body)
