"""`chartproof mcp`."""

import click


@click.command()
@click.option("--http", is_flag=True, help="Serve Streamable HTTP on 127.0.0.1, with API keys.")
@click.option("--port", default=3001, show_default=True, type=click.IntRange(1, 65535))
def mcp(http: bool, port: int) -> None:
    """Offer the policy library as MCP tools, over standard input and output.

    CHARTPROOF_MCP_PATIENT_TOOLS=true adds `justify` and `verify`.
    """
    from smart_app.adapters.store.audit import NO_EHR
    from smart_app.cli.clinic import clinic_for, operator
    from smart_app.cli.interrupts import until_interrupted
    from smart_app.cli.listening import listening
    from smart_app.mcp.server import create_server, serve_http

    clinic = clinic_for()
    if not http:
        create_server(clinic, operator(NO_EHR)).run()
        return
    with until_interrupted(), listening("127.0.0.1", port) as listener:
        url = f"http://127.0.0.1:{port}"
        click.echo(f"MCP is at {url}/mcp. Send an API key as a bearer token.", err=True)
        serve_http(create_server(clinic, url), listener)
