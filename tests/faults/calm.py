"""A world without faults: one replica of each server in this process, and one call at a time.

Nothing races, so a seed replays exactly.
"""

from contextlib import ExitStack, contextmanager

from benefit_tools.local.issuer import LocalIssuer
from benefit_tools.local.postgres import running_postgres
from tests.faults.office import Office
from tests.harness.deployment import Deployment, create_templates


class CalmWorld(Office):
    is_calm = True

    def __init__(self, deployment, plan):
        sizes = {"run_chunk_size": plan.chunk_size, "issuance_chunk_size": plan.chunk_size}
        # The checker reads both feeds from their start.
        kept = {"event_retention_days": 36_500}
        self.servers = [
            deployment.start("payments", **kept, **sizes),
            deployment.start("renewals", **kept),
        ]
        super().__init__(deployment.issuer, {each.name: each.address for each in self.servers})

    def begin_day(self, today, _finance=None):
        self.history.today = today
        for server in self.servers:
            server.set_today(today)
        self.servers[0].tick("scheduled-changes")

    def together(self, actions):
        for action in actions:
            action()

    def race(self, _table, *actions):
        return [action() for action in actions]

    def exchange_events(self):
        for server in (*self.servers, self.servers[0]):
            server.follow_feed()

    def list_exceptions(self):
        self.servers[0].tick("exception-lister")

    def wait_for_letters(self):
        """No job runs by itself here."""

    def cut_feed_until_tomorrow(self):
        """Nothing is cut."""

    def end_day(self):
        """Nothing needs mending."""

    def calm_down(self):
        """There are no faults to stop."""


@contextmanager
def own_deployment(folder):
    """For a run outside pytest, whose fixtures do the same."""
    with ExitStack() as running:
        issuer = LocalIssuer(folder)
        issuer.ensure_keys()
        postgres = running.enter_context(running_postgres(folder / "postgres"))
        with postgres.connect() as db:
            db.execute("ALTER SYSTEM SET fsync = off")
            db.execute("SELECT pg_reload_conf()")
        create_templates(postgres)
        yield running.enter_context(Deployment(postgres, issuer, folder))
