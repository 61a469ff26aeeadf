"""The simulation's PostgreSQL, at an address that can be led to a standby."""

import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import psycopg
from psycopg.conninfo import make_conninfo

from benefit_tools.local.postgres import running_postgres
from benefit_tools.local.stack import PEERS
from common.db.migrate import migrate
from common.serving.application import find_server
from tests.faults.copies import BaseBackup, wait_for
from tests.harness.clocks import SHADOW_CLOCK
from tests.harness.disks import FILLABLE_TABLES
from tests.harness.processes import kill_family

# What the simulation's own statements meet in an outage. A panic is an internal error.
NO_WRITER = (psycopg.OperationalError, psycopg.InternalError, psycopg.errors.ReadOnlySqlTransaction)


class Instance(ExitStack):
    """One PostgreSQL. Its files go when it does."""

    def __init__(self, parent_folder):
        super().__init__()
        self.folder = Path(mkdtemp(prefix="postgres-", dir=parent_folder))
        self.callback(shutil.rmtree, self.folder)
        self.postgres = None


class Databases(ExitStack):
    """Each server's database has the server's name."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        # Not under TMPDIR, since a socket's path must be short.
        self._address = Path(self.enter_context(TemporaryDirectory(dir="/tmp")), "postgres")
        first = self.enter_context(Instance(folder))
        first.postgres = first.enter_context(running_postgres(first.folder / "primary"))
        self._lead_to(first)
        # No fault loses what the kernel has been given.
        self.configure("fsync", "off")
        for name in PEERS:
            self.postgres.ensure_database(name, owner=name)
            migrate(psycopg.connect(self.url(name, name)), find_server(name).package)
            with self.postgres.connect(name, name) as db:
                db.execute(f"ALTER ROLE {name} SET search_path = public, pg_catalog")
                db.execute(SHADOW_CLOCK + FILLABLE_TABLES)

    @property
    def postgres(self):
        return self._current.postgres

    def url(self, database, user):
        return make_conninfo(self.postgres.url(database, user), host=str(self._address))

    def connect(self, name):
        return self.postgres.connect(name)

    def configure(self, setting, value):
        with self.postgres.connect() as db:
            db.execute(f"ALTER SYSTEM SET {setting} = '{value}'")
            db.execute("SELECT pg_reload_conf()")

    def dump(self, name, folder=None):
        """Gives the function that puts the dump back. The servers never see half of it."""
        file = (folder or self._folder) / f"{name}.dump"

        def run(program, on, *arguments):
            url = f"--dbname={self.postgres.url(on, name)}"
            subprocess.run([self.postgres.binaries / program, url, *arguments], check=True)

        def restore():
            self.postgres.ensure_database("restored", owner=name)
            run("pg_restore", "restored", "--single-transaction", "--no-owner", file)
            with self.postgres.connect() as db:
                db.execute(f"DROP DATABASE {name} WITH (FORCE)")
                db.execute(f"ALTER DATABASE restored RENAME TO {name}")

        run("pg_dump", name, "--format=custom", f"--file={file}")
        return restore

    def crash(self):
        self._kill()
        self.postgres.restart()

    def start_standby(self, is_synchronous):
        """One that is not synchronous gets nothing that is written from now on."""
        standby = self.enter_context(Instance(self._folder))
        standby.postgres = self.postgres
        backup = BaseBackup(standby, standby.folder / "standby")
        standby.postgres = backup.start_as_standby(follows=is_synchronous)
        if is_synchronous:
            self.configure("synchronous_standby_names", "*")
            wait_for(self.postgres, "SELECT bool_or(sync_state = 'sync') FROM pg_stat_replication")
            # What was acknowledged before it counted must have reached it too.
            with self.postgres.connect() as db:
                written = db.execute("SELECT pg_current_wal_flush_lsn()").fetchone()
            wait_for(standby.postgres, "SELECT pg_last_wal_receive_lsn() >= %s", written)
        return standby

    def fail_over_to(self, standby):
        """It stays read-only until `promote`."""
        primary = self._current
        self._kill()
        self._lead_to(standby)
        primary.close()

    def promote(self):
        wait_for(self.postgres, "SELECT NOT pg_is_in_recovery() OR pg_promote()")

    def _kill(self):
        if self.postgres.server.is_running:
            kill_family(self.postgres.server.process.pid)

    def _lead_to(self, instance):
        self._current = instance
        with instance.postgres.connect() as db:
            self._address.unlink(missing_ok=True)
            self._address.symlink_to(db.info.host)
