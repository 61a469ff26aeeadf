"""The first schema."""

from common.db.migrate import run_sql_beside

revision = "renewals_0001"
down_revision = None


def upgrade() -> None:
    run_sql_beside(__file__)
