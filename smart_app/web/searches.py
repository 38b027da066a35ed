"""Words that a person searches for, which may be a name or a diagnosis.

An address reaches a proxy's log and the browser's history. So the words are posted, and the
address of the answer holds them encrypted under the launch's cookie. Links and Back still work.
"""

import base64
import hashlib
from urllib.parse import urlencode

from cryptography.fernet import Fernet, InvalidToken
from flask import Blueprint, g, redirect, request
from flask.typing import ResponseReturnValue

_LONGEST = 200


def add_routes(blueprint: Blueprint) -> None:
    blueprint.post("/cases/<case_id>/<among>/search")(search)


def search(**_: str) -> ResponseReturnValue:
    """Leads back to the list that the form stands on, such as the notes."""
    query = urlencode(request.args.to_dict() | {"search": sealed(typed_words())})
    return redirect(f"{request.path.removesuffix('/search')}?{query}", 303)


def typed_words() -> str:
    return request.form.get("q", "")[:_LONGEST].strip()


def sealed(words: str) -> str:
    return words and _cipher().encrypt(words.encode()).decode()


def words_in_address() -> str:
    """There are none in an address that was cut short, or copied from another launch."""
    try:
        return _cipher().decrypt(request.args.get("search", "").encode()).decode()
    except InvalidToken:
        return ""


def _cipher() -> Fernet:
    key = hashlib.sha256(f"search {g.ticket.secret}".encode()).digest()
    return Fernet(base64.urlsafe_b64encode(key))
