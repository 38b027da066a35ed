"""The JSON Schema of a policy file, for editors."""

import ast
import inspect
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from smart_app.core.examples.table import Table
from smart_app.core.policy.language import MAY_DIFFER, Policy


class _ForYaml(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """An editor takes the code 27447 for a number. We read everything as text."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described, model = super().model_schema(schema), schema["cls"]
        for name, text in _attribute_docstrings(model).items():
            described["properties"][model.model_fields[name].alias or name]["description"] = text
        return described


def policy_schema() -> dict[str, Any]:
    _, schema = models_json_schema(
        [(Policy, "validation"), (Table, "validation")], schema_generator=_ForYaml
    )
    del schema["$defs"]["Amount"], schema["$defs"]["Length"]  # a file gives these as text
    criterion = schema["$defs"]["Criterion"]
    criterion["properties"]["use"] = {
        "type": "string",
        "description": "In place of a criterion: a block's id, or `policy/criterion` from the "
        f"library. Only {', '.join(sorted(MAY_DIFFER))} may go with it.",
    }
    criterion |= {"if": {"required": ["use"]}, "else": {"required": criterion.pop("required")}}
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "A Chartproof policy, or its cases",
        "if": {"anyOf": [{"required": ["cases"]}, {"required": ["chart"]}]},
        "then": {"$ref": "#/$defs/Table"},
        "else": {"$ref": "#/$defs/Policy"},
        **schema,
    }


def _attribute_docstrings(model: type) -> dict[str, str]:
    """Pydantic can read these itself, but would do so at every start."""
    body = next(ast.iter_child_nodes(ast.parse(inspect.getsource(model))))
    texts = {}
    for statement, following in pairwise(ast.iter_child_nodes(body)):
        match statement, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                texts[name] = " ".join(text.split())
    return texts
