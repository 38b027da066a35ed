"""The options that several commands take."""

import click

DAYS = click.IntRange(0, 3650)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
demo_option = click.option("--demo", is_flag=True, help="Use the demo, which must be running.")
host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="The address to listen on."
)
port_option = click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65534))
days_option = click.option(
    "--days", default=14, show_default=True, type=DAYS, help="How far a sweep looks ahead."
)
eligibility_option = click.option(
    "--eligibility", is_flag=True, help="A sweep also asks the payer, where no answer is current."
)
