"""The authorization server's endpoints."""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from authlib.oauth2.rfc6749 import InvalidRequestError, OAuth2Error
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from joserfc.jwk import KeySetSerialization
from werkzeug.exceptions import BadRequest

from smart_app.sandbox.clients import AUTH_METHODS, SIGNING_ALGORITHMS
from smart_app.sandbox.oauth import GRANT_TYPES, SmartServer
from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.scopes import CONTEXT_SCOPES
from smart_app.sandbox.users import sign_in

CAPABILITIES = (
    "launch-ehr",
    "launch-standalone",
    "authorize-post",
    "client-public",
    "client-confidential-symmetric",
    "client-confidential-asymmetric",
    "sso-openid-connect",
    "context-ehr-patient",
    "context-standalone-patient",
    "permission-online",
    "permission-patient",
    "permission-v1",
    "permission-v2",
)


def authorization(server: SmartServer, patients: Mapping[str, DemoPatient]) -> Blueprint:
    routes = Blueprint("authorization", __name__)
    one_at_a_time = Lock()

    @routes.get("/.well-known/openid-configuration")
    @routes.get("/fhir/.well-known/smart-configuration")
    def discovery() -> dict[str, Any]:
        return {
            "issuer": server.issuer,
            "jwks_uri": f"{server.issuer}/auth/jwks",
            "authorization_endpoint": f"{server.issuer}/auth/authorize",
            "token_endpoint": f"{server.issuer}/auth/token",
            "token_endpoint_auth_methods_supported": AUTH_METHODS,
            "token_endpoint_auth_signing_alg_values_supported": SIGNING_ALGORITHMS,
            "grant_types_supported": GRANT_TYPES,
            "response_types_supported": ["code"],
            "code_challenge_methods_supported": ["S256"],
            "id_token_signing_alg_values_supported": ["RS256"],
            "subject_types_supported": ["public"],
            "scopes_supported": CONTEXT_SCOPES,
            "capabilities": CAPABILITIES,
        }

    @routes.get("/auth/jwks")
    def jwks() -> KeySetSerialization:
        return server.keys.as_dict(private=False)

    @routes.route("/auth/authorize", methods=["GET", "POST"])
    def authorize() -> ResponseReturnValue:
        try:
            grant = server.get_consent_grant()
        except OAuth2Error as error:
            if not error.redirect_uri:  # no address that can be trusted with the answer
                raise BadRequest(error.description) from error
            return server.handle_error_response(None, error)

        if "launch" in request.values:
            visit = server.launches.take(request.values["launch"])
        elif patient := patients.get(request.form.get("patient", "")):
            visit = sign_in(request.form.get("user", "specialist"), patient)
        else:
            asked = {k: v for k, v in request.values.items() if k not in ("patient", "user")}
            return render_template("picker.html", patients=patients.values(), asked=asked)

        stale = None if visit else InvalidRequestError("The launch is unknown, used or expired.")
        return server.create_authorization_response(grant=grant, grant_user=visit, error=stale)

    @routes.post("/auth/token")
    def token() -> ResponseReturnValue:
        # authlib looks a code up and spends it in two steps, and no other request may come between.
        with one_at_a_time:
            return server.create_token_response()

    return routes
