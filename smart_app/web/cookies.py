"""One cookie for each launch, so that two tabs never share anything. It holds no token."""

from flask import request
from werkzeug import Response

_FRAMED = "-framed"


def remember(response: Response, name: str, secret: str, path: str, seconds: int | None) -> None:
    # Inside another site's frame only this kind of cookie survives.
    response.set_cookie(
        name + _FRAMED, secret, seconds, path=path, httponly=True, samesite="None", partitioned=True
    )
    # It must be Secure, which not every browser allows on plain HTTP, even to this machine.
    if not request.is_secure:
        response.set_cookie(name, secret, seconds, path=path, httponly=True, samesite="Lax")


def recall(name: str) -> str:
    return request.cookies.get(name + _FRAMED) or request.cookies.get(name, "")


def forget(response: Response, name: str, path: str) -> None:
    remember(response, name, "", path, 0)
