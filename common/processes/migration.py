"""`migrate`, which needs only the database's address."""

from contextlib import closing

import psycopg

from common.application import find_server
from common.db.connect import connect_at_startup
from common.db.migrate import migrate
from common.db.schema import applied_versions
from common.settings import DatabaseSettings, env_prefix, load_settings
from common.startup import StartupError


def migrate_server(server_name: str) -> list[str]:
    url = load_settings(DatabaseSettings, server_name).database_url.get_secret_value()
    prefix = env_prefix(server_name)
    db = connect_at_startup(url, prefix)
    if not db.execute("SELECT has_schema_privilege(current_schema(), 'CREATE')").fetchall()[0][0]:
        db.close()
        raise StartupError(f"{prefix}DATABASE_URL: its role must own the database")
    migrate(db, find_server(server_name).package)
    with closing(psycopg.connect(url)) as db:
        return applied_versions(db)
