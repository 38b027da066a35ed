"""How far each packet's letter has got on its way into the chart."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.tables import filings


class Filing(Struct, frozen=True):
    document: str = ""  # the references that the EHR gave
    provenance: str = ""
    unanswered_at: float | None = None  # the next of them was sent then, and may have arrived
    user_name: str = ""  # who filed the letter, and when
    at: float | None = None


def get(connection: Connection, case_id: str, packet_id: str) -> Filing:
    query = select(*(filings.c[name] for name in Filing.__struct_fields__))
    query = query.where(filings.c.case_id == case_id, filings.c.packet_id == packet_id)
    return Filing(*connection.execute(query).first() or ())


def save(connection: Connection, case_id: str, packet_id: str, filing: Filing) -> None:
    upsert(connection, filings, {"case_id": case_id, "packet_id": packet_id}, asdict(filing))
