"""Brings a database up to date, in one transaction. Any number of replicas may try at once."""

import os
from pathlib import Path

from alembic import command, op
from alembic.config import Config
from sqlalchemy import NullPool, create_engine

from common.db.locks import lock_singleton
from common.db.pool import Connection
from common.db.schema import migration_folders, refuse_unknown_schema, revisions_in


def migrate(db: Connection, package: str) -> None:
    """Closes the connection when it is done."""
    folders = migration_folders(package)
    config = Config()
    config.set_main_option("path_separator", "os")
    config.set_main_option("script_location", _escaped(str(Path(__file__).parent / "alembic")))
    config.set_main_option("version_locations", _escaped(os.pathsep.join(map(str, folders))))
    engine = create_engine("postgresql+psycopg://", creator=lambda: db, poolclass=NullPool)
    with engine.begin() as connection:
        lock_singleton(db, "migrations")
        refuse_unknown_schema(db, package)
        config.attributes["connection"] = connection
        for folder in folders:
            command.upgrade(config, revisions_in(folder)[-1])


def run_sql_beside(revision_file: str) -> None:
    """Runs, in name order, the SQL files in the folder that shares a revision's name."""
    for path in sorted(Path(revision_file).with_suffix("").glob("*.sql")):
        op.get_bind().connection.cursor().execute(path.read_text(encoding="utf-8"))


def _escaped(option: str) -> str:
    return option.replace("%", "%%")
