"""The ways in which the sandbox can misbehave. They imitate public reports of real EHRs.

`shapes` changes what a record looks like, `store` what a search finds, and `manners` how requests
are answered. None of them loosens a check of the gateway's.
"""

from smart_app.sandbox.quirks.names import QUIRKS, SETS, Quirks, quirks_named

__all__ = ["QUIRKS", "SETS", "Quirks", "quirks_named"]
