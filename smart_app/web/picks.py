"""Picking evidence for a case that has no policy."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
