"""Checking codes against a pasted note."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
