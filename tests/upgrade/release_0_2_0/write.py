"""Has release 0.2.0 write the data in this folder. `writing/saving.py` says how to run it.

The story goes on from the data of 0.1.0, because some records come only from that upgrade.
"""

import json
from pathlib import Path

from saving import deployed, save

# isort: split
import psycopg
from children import Children
from households import Households
from later_reads import read_everything
from restores import backed_up, exported, lift, read_back
from story import Story

from benefit_tools.local.issuer import LocalIssuer
from benefit_tools.local.postgres import running_postgres
from common.db.migrate import migrate
from tests.harness.closures import Office
from tests.harness.deployment import Deployment
from tests.harness.server_holds import seem_restored

RELEASE = "4840bea39a4703c17da2fdbd166676ea63c07ca5"
HERE = Path(__file__).parent
EARLIER = HERE.with_name("release_0_1_0")


def upgrade_earlier_data(postgres):
    for name in ("payments", "renewals"):
        postgres.ensure_database(f"{name}_template", owner=name)
        with postgres.connect(f"{name}_template", name) as db:
            db.execute((EARLIER / f"{name}.sql").read_text())
        migrate(psycopg.connect(postgres.url(f"{name}_template", name)), f"{name}_svc")


def tell(story):
    office, children, households = story.office, Children(story), Households(story)
    office.exchange_events()
    for day, month in {"2026-07-22": "july", "2026-08-03": "august"}.items():
        office.run_day(day)
        getattr(children, month)()
        getattr(households, month)()

    # Renewals loses a notice and the closure that followed it.
    with backed_up(story, story.renewals):
        office.run_day("2026-08-05")
        office.run_day("2026-09-01")
    office.exchange_events()
    lift(story.renewals)

    # Payments loses September's batch and issuances, and reads them back from their files.
    office.run_day("2026-09-02")
    with backed_up(story, story.payments):
        files = [
            exported(story, children.close("read_back_batch")),
            exported(story, households.issue_with_a_new_enrollment()),
        ]
    households.enroll_again()
    for file in files:
        read_back(story.payments, file)
    lift(story.payments)

    for day, month in {"2026-09-20": "september", "2026-10-05": "october"}.items():
        office.run_day(day)
        getattr(children, month)()
        getattr(households, month)()
    seem_restored(story.payments)
    story.payments.tick("hold-watch")


if __name__ == "__main__":
    with deployed(RELEASE, running_postgres, LocalIssuer, Deployment) as deployment:
        upgrade_earlier_data(deployment.postgres)
        earlier_records = json.loads((EARLIER / "records.json").read_text())
        story = Story(Office(deployment), earlier_records, first_number=1001)
        tell(story)
        save(HERE, story, read_everything)
