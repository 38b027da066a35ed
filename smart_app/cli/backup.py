"""`chartproof backup` and `restore`."""

from pathlib import Path

import click

from smart_app.cli.interrupts import interruptible


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@interruptible()  # or SIGTERM would leave a scratch copy of the patients' data
def backup(file: Path) -> None:
    """Save all of the clinic's state, keys included, in one file."""
    from smart_app.adapters.settings import read_settings
    from smart_app.adapters.store.audit import NO_EHR
    from smart_app.cli.clinic import operator
    from smart_app.desk import backups

    saved = backups.back_up(read_settings(), operator(NO_EHR), file)
    click.echo(
        f"Saved {file} from {saved.database}. Cases: {saved.cases}. "
        f"Files of the home folder: {saved.files}.\n"
        "It holds patient data and private keys, and is not encrypted.\n"
        "Settings from the environment, such as CHARTPROOF_SECRET_KEY, are not in it."
    )
    if saved.unaudited:
        click.echo(f"Only the backup's own audit trail records it. {saved.unaudited}", err=True)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@interruptible()
def restore(file: Path) -> None:
    """Put a backup into an empty home and database."""
    from smart_app.adapters.settings import read_settings
    from smart_app.adapters.store.audit import NO_EHR
    from smart_app.cli.clinic import operator
    from smart_app.desk import backups

    restored = backups.restore(read_settings(), operator(NO_EHR), file)
    click.echo(
        f"Restored into {restored.database}. Cases: {restored.cases}. "
        f"Files of the home folder: {restored.files}."
    )
