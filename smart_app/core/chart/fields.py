"""Reading raw JSON so that each value knows where it was found, and can be cited."""

import re
from typing import Any

from msgspec import Struct

Resource = dict[str, Any]

_STEP = re.compile(r"\.(\w+)|\[(\d{1,9})\]")


def reference_to(resource: Resource) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def field_in_words(name: str) -> str:
    return re.sub("(?=[A-Z])", " ", name).lower()


class Field(Struct, eq=False, gc=False):
    """A place in a resource. No field is assumed to exist or to have its proper shape.

    Reading is tolerant so that a misshapen record is still noticed; whether it may be cited is
    for `defects` to say.
    """

    resource: Resource
    path: str
    value: Any

    def __repr__(self) -> str:
        return f"Field({self.path})"  # and not the record, which must not reach a log

    @classmethod
    def root(cls, resource: Resource) -> "Field":
        return cls(resource, resource["resourceType"], resource)

    @classmethod
    def at(cls, resource: Resource, path: str) -> "Field":
        """Follow a citation's path, such as `Condition.code.coding[0].code`."""
        field = cls.root(resource)
        for name, index in _STEP.findall(path):
            if name:
                field = field.get(name)
            else:
                items = field.value if isinstance(field.value, list) else []
                item = items[int(index)] if int(index) < len(items) else None
                field = cls(resource, f"{field.path}[{index}]", item)
        return field if field.path == path else cls(resource, path, None)

    def __bool__(self) -> bool:
        return self.value is not None

    def get(self, *names: str) -> "Field":
        path, value = self.path, self.value
        for name in names:
            path = f"{path}.{name}"
            value = value.get(name) if isinstance(value, dict) else None
        return Field(self.resource, path, value)

    def each(self, *names: str) -> list["Field"]:
        """Every value under these names, through any lists on the way."""
        value = self.value.get(names[0]) if isinstance(self.value, dict) else None
        if value is None:
            return []
        path = f"{self.path}.{names[0]}"
        if isinstance(value, list):
            found = [Field(self.resource, f"{path}[{n}]", item) for n, item in enumerate(value)]
        else:
            found = [Field(self.resource, path, value)]
        if len(names) == 1:
            return found
        return [inner for field in found for inner in field.each(*names[1:])]

    @property
    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else ""
