"""From release 0.2.0."""

from common.db.migrate import run_sql_beside

revision = "renewals_0003"
down_revision = "renewals_0002"


def upgrade() -> None:
    run_sql_beside(__file__)
