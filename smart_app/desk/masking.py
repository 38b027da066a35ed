"""Showing what the firewall would let through."""

from collections.abc import Iterator
from typing import BinaryIO

from smart_app.adapters.name_model import load_name_model
from smart_app.core.privacy.masker import Masker


def mask_stream(stream: BinaryIO, by_line: bool) -> Iterator[str]:
    model = load_name_model()
    text = stream.read().decode()
    for each in text.splitlines(keepends=True) if by_line else [text]:
        yield Masker(model).mask(each).text
