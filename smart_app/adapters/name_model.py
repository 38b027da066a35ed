"""The local model that finds names."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from smart_app.core.errors import ChartproofError
from smart_app.core.privacy.names import NameModel
from smart_app.core.privacy.spans import Span


class _Spacy:
    def __init__(self) -> None:
        self._pipeline = import_module("en_core_web_sm").load(enable=["ner"])

    def entities(self, text: str) -> Iterator[Span]:
        for entity in self._pipeline(text).ents:
            if entity.label_ == "PERSON":
                yield Span(entity.start_char, entity.end_char, "NAME")


@cache
def load_name_model() -> NameModel:
    try:
        return _Spacy()
    except (ImportError, OSError):
        raise ChartproofError(
            "no_name_model",
            "The model that finds names is not installed, so no text is masked or sent. "
            "Install it with `make install-all`.",
        ) from None
