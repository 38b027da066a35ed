"""What one token may see: the types in its scopes, within one patient's chart."""

from dataclasses import dataclass

from werkzeug.exceptions import Forbidden

from smart_app.sandbox.resources import SHARED_TYPES, Resource, owner
from smart_app.sandbox.scopes import Permission
from smart_app.sandbox.search import INCLUDES, Search


@dataclass(frozen=True)
class Access:
    patient_id: str
    permissions: frozenset[Permission]

    @property
    def patient(self) -> str:
        return f"Patient/{self.patient_id}"

    def require(self, permission: Permission) -> None:
        if permission not in self.permissions:
            raise Forbidden(
                f"The token has no scope to {permission.interaction} {permission.resource_type}."
            )

    def check_search(self, search: Search) -> None:
        if search.resource_type not in SHARED_TYPES and search.patient != self.patient:
            raise Forbidden("A search must name the token's patient, once and alone, as `patient`.")
        for name in search.includes:
            self.require(Permission(INCLUDES[name].target, "read"))

    def reaches(self, resource: Resource) -> bool:
        """Whether it lies in this chart or is shared. One that names no patient is in no chart."""
        return resource["resourceType"] in SHARED_TYPES or owner(resource) == self.patient

    def may_read(self, resource: Resource) -> bool:
        scoped = Permission(resource["resourceType"], "read") in self.permissions
        return scoped and self.reaches(resource)
