"""Filing a letter to the chart."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
