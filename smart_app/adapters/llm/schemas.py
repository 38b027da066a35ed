"""A Struct as the strict JSON schema that endpoints ask for."""

from typing import Any

import msgspec


def schema_of(shape: type) -> dict[str, Any]:
    """Every field is required and no other is allowed. Docstrings are left out."""
    (root,), named = msgspec.json.schema_components([shape], ref_template="{name}")

    def strict(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            node = {k: v for k, v in named[node["$ref"]].items() if k != "description"}
        node = {k: v for k, v in node.items() if k not in ("title", "default")}
        if "properties" in node:
            fields = {name: strict(field) for name, field in node["properties"].items()}
            node |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        if "items" in node:
            node["items"] = strict(node["items"])
        if "anyOf" in node:
            node["anyOf"] = list(map(strict, node["anyOf"]))
        if "enum" in node and all(isinstance(choice, str) for choice in node["enum"]):
            node["type"] = "string"
        return node

    return strict(root)
