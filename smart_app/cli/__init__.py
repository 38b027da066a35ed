"""The `chartproof` command: a module for each of its commands, which `commands` lists.

A command imports what it needs only when it runs, so that `--help` is instant. What it prints for
a person is in the `_printing` module beside it.
"""

from smart_app.cli.commands import chartproof, main

__all__ = ["chartproof", "main"]
