"""Hold or send, and the ledger of a payer's answers."""

from flask import Blueprint


def add_routes(blueprint: Blueprint) -> None:
    pass
