"""YAML that people write by hand. Each mistake is told with its file, its line and its mend."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import yaml
from msgspec import Struct
from pydantic import BaseModel, ValidationError

from smart_app.adapters.documents import read_bytes
from smart_app.adapters.mends import Place, mend_for_syntax, mends_for
from smart_app.core.errors import ChartproofError

MAX_BYTES = 2**20
MAX_DEPTH = 40
MAX_VALUES = 50_000
_SHOWN = 8
_LOCATED = 100  # finding a mistake's line takes a walk through the document

# Every scalar is read as text, so that the code 00170 is no octal number and `no` is no boolean.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# Notepad adds .txt unasked. Editors start the names of their own files with a sign.
_NAME = re.compile(r"[^.~#].*\.ya?ml(\.txt)?", re.IGNORECASE)

_Model = TypeVar("_Model", bound=BaseModel)


class Mistake(Struct, frozen=True, order=True):
    file: str
    line: int
    mend: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.mend}{'.' * (self.mend[-1] != '?')}"


class MistakesError(ChartproofError):
    def __init__(self, code: str, mistakes: Sequence[Mistake]) -> None:
        self.mistakes = sorted(set(mistakes))[:_SHOWN]
        super().__init__(code, "\n".join(map(str, self.mistakes)))


def is_yaml_file(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def yaml_files_in(folder: Path) -> list[Path]:
    return sorted(filter(is_yaml_file, folder.iterdir())) if folder.exists() else []


def read_yaml(path: Path) -> str:
    """With plain line ends and spaces: a word processor's no-break space looks like any other."""
    data = read_bytes(path, MAX_BYTES)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        mistake = Mistake(path.name, line, "save the file as plain text, in UTF-8")
        raise MistakesError("not_yaml", [mistake]) from None
    return re.sub("\r\n?", "\n", text).replace("\xa0", " ").replace("\u202f", " ")


class Document:
    """One YAML document, which starts after `skipped` lines of its file."""

    def __init__(self, text: str, file: str, code: str, skipped: int = 0) -> None:
        self.file, self._code, self._skipped = file, code, skipped
        try:
            self._refuse_bombs(text)
            self._root = yaml.compose(text, _LOADER)
        except yaml.YAMLError as error:
            line, mend = mend_for_syntax(error, text)
            raise self._error(line, mend, "not_yaml") from None
        self.data: Any = self._data(self._root) if self._root else None

    def read(self, model: type[_Model], at: Place = (), context: Any = None) -> _Model:
        data = self.data
        for step in at:
            data = data[step]
        try:
            return model.model_validate(data, context=context)
        except ValidationError as invalid:
            mistakes = [
                Mistake(self.file, self.line_of((*at, *place), mend), mend)
                for place, mend in islice(mends_for(invalid, model), _LOCATED)
            ]
            raise MistakesError(self._code, mistakes) from None

    @contextmanager
    def mistakes_at(self, place: Place, *or_at: Place) -> Iterator[None]:
        """Tell a ValueError as a mistake here, or wherever in `or_at` its words are."""
        try:
            yield
        except ValueError as wrong:
            mend = str(wrong)
            there = next((p for p in (place, *or_at) if self._quoted(self._at(p)[1], mend)), place)
            raise self.mistake(there, mend) from None

    def mistake(self, place: Place, mend: str) -> MistakesError:
        return MistakesError(self._code, [Mistake(self.file, self.line_of(place, mend), mend)])

    def line_of(self, place: Place, mend: str = "") -> int:
        """Of what the mend quotes, if that stands within the place."""
        key, value = self._at(place)
        node = self._quoted(value, mend) or key
        return self._skipped + (node.start_mark.line if node else 0) + 1

    def _at(self, place: Place) -> tuple[Any, Any]:
        """The key and the value, as far along the place as the document goes."""
        key = value = self._root
        for step in place:
            if isinstance(value, yaml.SequenceNode) and isinstance(step, int):
                key = value = value.value[step]
            elif isinstance(value, yaml.MappingNode):
                key, value = next((p for p in value.value if p[0].value == step), (key, None))
        return key, value

    def _quoted(self, within: Any, mend: str) -> Any:
        nodes = [within] if within else []
        for node in nodes:  # it grows, so the shallowest come first
            if isinstance(node, yaml.CollectionNode):
                is_map = isinstance(node, yaml.MappingNode)
                nodes += [n for item in node.value for n in (item if is_map else [item])]
        if "used twice" in mend:  # the later of two ids
            maps = (node for node in nodes if isinstance(node, yaml.MappingNode))
            ids = (value for node in maps for key, value in node.value if key.value == "id")
            nodes = sorted(ids, key=lambda node: -node.start_mark.line)
        for word in reversed(re.findall(r"'([^']+)'", mend) if not mend.startswith("add") else []):
            if found := [node for node in nodes if node.value == word]:
                return found[0]
        return None

    def _refuse_bombs(self, text: str) -> None:
        """A few aliases can stand for a billion nodes, and deep nesting ends the process."""
        depth = values = 0
        events: Iterator[Any] = yaml.parse(text, _LOADER)
        for event in events:
            index = event.start_mark.line
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            values += isinstance(event, yaml.NodeEvent)
            if isinstance(event, yaml.AliasEvent):
                mend = "no aliases are read: put text that starts with * in quotes"
                raise self._error(index, mend, "not_yaml")
            if depth > MAX_DEPTH:
                mend = f"nest at most {MAX_DEPTH} levels"
                raise self._error(index, mend, "not_yaml")
            if values > MAX_VALUES:
                mend = f"write at most {MAX_VALUES:,} keys and values"
                raise self._error(index, mend, "not_yaml")

    def _data(self, node: Any) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [self._data(item) for item in node.value]
        if isinstance(node, yaml.ScalarNode):
            if not node.style and node.value.startswith(("\u201c", "\u2018", "\u201e")):
                mend = 'these quotes are curly, as Word makes them: type straight ones (")'
                raise self._error(node.start_mark.line, mend)
            return node.value.replace("\u2019", "'")  # or a phrase would match no chart
        data: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(name := self._data(key), str):
                mend = "put text that starts with { or [ in quotes"
                raise self._error(key.start_mark.line, mend)
            if name in data:
                first = next(k.start_mark.line for k, _ in node.value if self._data(k) == name)
                mend = (
                    f"'{name}' is given twice, here and on line {self._skipped + first + 1}: "
                    "keep one, or put a dash before a new item"
                )
                raise self._error(key.start_mark.line, mend)
            data[name] = self._data(value)
        return data

    def _error(self, index: int, mend: str, code: str = "") -> MistakesError:
        mistake = Mistake(self.file, self._skipped + index + 1, mend)
        return MistakesError(code or self._code, [mistake])
