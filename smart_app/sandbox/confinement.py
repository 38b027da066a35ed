"""What one token may see: the types in its scopes, within one patient's chart or in all."""

from dataclasses import dataclass

from werkzeug.exceptions import Forbidden

from smart_app.core.chart.orders import ORDER_TYPES
from smart_app.sandbox.resources import SHARED_TYPES, Resource, owner
from smart_app.sandbox.scopes import Permission
from smart_app.sandbox.search import INCLUDES, Search


@dataclass(frozen=True)
class Access:
    patient_id: str | None  # None: a backend service, for which every chart is open
    permissions: frozenset[Permission]

    def opens(self, patient: str | None) -> bool:
        """Whether that patient's chart is open to it. What names no patient is in no chart."""
        if self.patient_id is None:
            return patient is not None and "," not in patient
        return patient == f"Patient/{self.patient_id}"

    def require(self, permission: Permission) -> None:
        if permission not in self.permissions:
            raise Forbidden(
                f"The token has no scope to {permission.interaction} {permission.resource_type}."
            )

    def check_search(self, search: Search) -> None:
        is_open = self.opens(search.patient) or search.resource_type in SHARED_TYPES
        is_sweep = self.patient_id is None and not search.patient
        if not is_open and not (is_sweep and search.resource_type in ORDER_TYPES):
            raise Forbidden("A search must name the token's patient, once and alone, as `patient`.")
        for name in search.includes:
            self.require(Permission(INCLUDES[name].target, "read"))

    def reaches(self, resource: Resource) -> bool:
        """Whether it lies in an open chart or is shared."""
        kind = resource["resourceType"]
        is_swept = self.patient_id is None and kind in ORDER_TYPES
        return is_swept or kind in SHARED_TYPES or self.opens(owner(resource))

    def may_read(self, resource: Resource) -> bool:
        scoped = Permission(resource["resourceType"], "read") in self.permissions
        return scoped and self.reaches(resource)
