"""Turning a question or an admission note into fields."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
