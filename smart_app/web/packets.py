"""The packet: its preview, its edits, and building it."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
