"""A model's offers on a case, and what it was sent."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
