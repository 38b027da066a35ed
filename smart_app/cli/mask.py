"""`chartproof mask`."""

import sys

import click


@click.command()
@click.option("--lines", is_flag=True, help="Take each line as a text of its own.")
def mask(lines: bool) -> None:
    """Show what a model would be allowed to see of standard input."""
    from smart_app.desk.masking import mask_stream

    sys.stdout.buffer.write(mask_stream(sys.stdin.buffer, lines).encode())
