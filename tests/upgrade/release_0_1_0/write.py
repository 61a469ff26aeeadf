"""Has release 0.1.0 write the data in this folder. `writing/saving.py` says how to run it."""

from pathlib import Path

from saving import deployed, save

# isort: split
from children import Children
from households import Households
from reads import read_everything
from story import Story

from common.local.issuer import LocalIssuer
from common.local.postgres import running_postgres
from tests.harness.closures import Office
from tests.harness.deployment import Deployment, create_templates

RELEASE = "f4999ed14e90e86e6a464a93a45ad3586cfd4519"


class _OneHouseholdAtATime(Deployment):
    def settings(self, name, **changes):
        chunks = {"issuance_chunk_size": 1} if name == "payments" else {}
        return super().settings(name, **chunks | changes)


def tell(story):
    office, children, households = story.office, Children(story), Households(story)
    for day, month in {
        "2026-03-15": "march",
        "2026-04-10": "april",
        "2026-05-15": None,
        "2026-06-05": None,
        "2026-06-15": "june",
        "2026-07-01": None,
        "2026-07-06": None,
        "2026-07-22": "july",
    }.items():
        office.run_day(day)
        if month:
            getattr(children, month)()
            getattr(households, month)()
    households.leave_events_behind()


if __name__ == "__main__":
    with deployed(RELEASE, running_postgres, LocalIssuer, _OneHouseholdAtATime) as deployment:
        create_templates(deployment.postgres)
        story = Story(Office(deployment))
        tell(story)
        save(Path(__file__).parent, story, read_everything)
