"""Showing what the firewall would let through."""

import json
import re
from typing import BinaryIO

from smart_app.adapters.name_model import load_name_model
from smart_app.core.errors import ChartproofError
from smart_app.core.privacy.masker import Masker

MAX_BYTES = 20_000_000


def mask_stream(stream: BinaryIO, by_line: bool) -> str:
    text = _text_of(stream.read(MAX_BYTES + 1))
    model = load_name_model()
    if by_line:
        return re.sub(r"[^\r\n]+", lambda line: Masker(model).mask(line[0]).text, text)
    return Masker(model).mask(text).text


def _text_of(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise ChartproofError("text_too_large", f"The input is over {MAX_BYTES // 10**6} MB.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:  # a name that is misread may not be masked
        raise ChartproofError(
            "bad_encoding", "The input is not Unicode text. Save it as UTF-8."
        ) from None
