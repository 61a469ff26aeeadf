"""What both servers have gained since release 0.2.0."""

from common.db.migrate import run_sql_beside

revision = "common_0003"
down_revision = "common_0002"


def upgrade() -> None:
    run_sql_beside(__file__)
