"""Every command, and how a failure of any of them is told."""

import json
import sys
from io import TextIOWrapper
from typing import NoReturn

import click

from smart_app.adapters.collector import collect_seldom
from smart_app.cli.backup import backup, restore
from smart_app.cli.batch import batch
from smart_app.cli.codes import codes
from smart_app.cli.demo.command import demo
from smart_app.cli.doctor import doctor
from smart_app.cli.eligibility import eligibility
from smart_app.cli.evaluation import evaluate
from smart_app.cli.justify import justify, verify
from smart_app.cli.keys import keys, packet_key, signing_key
from smart_app.cli.mask import mask
from smart_app.cli.mcp import mcp
from smart_app.cli.outcomes import outcomes
from smart_app.cli.policy import policy
from smart_app.cli.serve import serve
from smart_app.cli.sweep import sweep
from smart_app.cli.worker import worker
from smart_app.core.errors import ChartproofError


@click.group(
    commands=[
        *(demo, justify, batch, verify, policy, outcomes, eligibility, codes, mask, evaluate),
        *(serve, worker, backup, restore, doctor, sweep, keys, signing_key, packet_key, mcp),
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="chartproof")
def chartproof() -> None:
    """Prior-authorization letters in which every sentence links to its proof in the chart."""


def main(arguments: list[str] | None = None) -> NoReturn:
    collect_seldom()
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows lacks many names' letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(chartproof.main(arguments, "chartproof", standalone_mode=False) or 0)
    except click.Abort:
        sys.exit(130)
    except click.ClickException as usage:
        if "--json" not in arguments:
            usage.show()
            sys.exit(2)
        error = ChartproofError("bad_option", usage.format_message())
    except ChartproofError as known:
        error = known
    except OSError as failed:
        error = ChartproofError(
            "system_error", f"{failed.strerror}: {failed.filename or 'no file'}."
        )
    except MemoryError:
        error = ChartproofError("out_of_memory", "There is not enough memory for this input.")
    except Exception as unforeseen:  # its message may quote the chart
        error = ChartproofError(
            "internal_error", f"Chartproof failed ({type(unforeseen).__name__})."
        )
    if "--json" in arguments:
        click.echo(json.dumps(error.as_json()))
    else:
        click.echo(f"Error: {error.message} ({error.code})", err=True)
    sys.exit(2)
