"""Has the releases write the two dumps in this folder.

Run it as `writing/saving.py` says: first in a checkout of 0.1.0, and then in one of 0.2.0, which
upgrades the first dump and goes on with the story.
"""

import gzip
import subprocess
from pathlib import Path
from types import SimpleNamespace

from saving import deployed, dump  # isort: skip

import psycopg
from people import CHILDREN, A, B

from common.db.migrate import migrate
from tests.harness import agreements, paying
from tests.harness.deployment import Deployment
from tests.harness.payments import generate

try:
    from benefit_tools.local import issuer, postgres
except ImportError:
    from common.local import issuer, postgres

HERE = Path(__file__).parent


def agree(payments, name):
    return agreements.create_agreement(payments, "2026-03-01", child_id=CHILDREN[name], payee_id=A)


def under_0_1_0(payments):
    payments.set_today("2025-03-10")
    row = agreements.import_row(child_id=CHILDREN["taken_over"], start_date="2024-06-01")
    agreements.import_agreements(payments, [row], "2025-02")
    taken_over = agreements.get_agreement(payments, row["agreement_id"])
    agreements.revise(payments, taken_over, "2024-12-01", 750_00)
    agreements.transition(payments, taken_over, "terminated", "2025-03-01")

    payments.set_today("2026-04-10")
    paid = agree(payments, "paid")
    agreements.revise(payments, paid, "2026-04-01", 800_00, payee_id=A)
    generate(payments, whole_window=True)
    paying.pay(payments)
    agreements.revise(payments, paid, "2026-03-02", payee_id=B)

    payee = agree(payments, "payee")
    agreements.revise(payments, payee, "2026-04-01", 800_00, payee_id=A)
    agreements.revise(payments, payee, "2026-03-02", payee_id=B)

    amount = agree(payments, "amount")
    agreements.revise(payments, amount, "2026-04-01", 700_00, payee_id=B)
    agreements.revise(payments, amount, "2026-03-01", 1_500_00)

    agreements.revise(payments, agree(payments, "clear"), "2026-04-01", 800_00)


def under_0_2_0(payments):
    """It approves what its own reading gives, and sends none of it."""
    payments.set_today("2026-04-11")
    generate(payments, changes_only=True)
    paying.approve(payments)
    (short,) = paying.list_exceptions(payments, child_id=CHILDREN["paid"], payee_id=A)
    payment = SimpleNamespace(id=short.payment_id)
    paying.key_adjustment(payments, payment, -800_00)

    payments.set_today("2026-04-12")
    later = agree(payments, "keyed_later")
    agreements.revise(payments, later, "2026-04-01", 800_00)
    agreements.revise(payments, later, "2026-03-02", payee_id=B)


RELEASES = {
    "f4999ed14e90e86e6a464a93a45ad3586cfd4519": (None, under_0_1_0, "0_1_0.sql.gz"),
    "4840bea39a4703c17da2fdbd166676ea63c07ca5": ("0_1_0.sql.gz", under_0_2_0, "0_2_0.sql.gz"),
}


def main():
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], text=True).strip()
    earlier, tell, file = RELEASES[commit]
    with deployed(commit, postgres.running_postgres, issuer.LocalIssuer, Deployment) as deployment:
        cluster, deployment.databases["payments"] = deployment.postgres, "ledgers"
        cluster.ensure_database("ledgers", owner="payments")
        url = cluster.url("ledgers", "payments")
        if earlier:
            with psycopg.connect(url) as db:
                db.execute(gzip.decompress((HERE / earlier).read_bytes()))
        migrate(psycopg.connect(url), "payments_svc")
        tell(payments := deployment.start("payments"))
        (HERE / file).write_bytes(gzip.compress(dump(cluster, payments).encode(), mtime=0))


if __name__ == "__main__":
    main()
