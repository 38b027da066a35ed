"""A note's text, prepared only as far as some topic needs it."""

from functools import cached_property

from smart_app.core.notes.words import letters_of


class NoteText:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def vocabulary(self) -> set[bytes]:
        return set(letters_of(self.text).split())
