"""0.2.0 raised $600 from September, took that back, and raised it from August."""

import pytest

from tests.harness.agreements import list_agreements, revise
from tests.harness.payments import explain
from tests.upgrade.released import RELEASE_0_2_0, on


@on(RELEASE_0_2_0)
@pytest.mark.parametrize(
    ("command", "dollars"),
    [
        ("schedule raise --program sg --on 2026-09-01 --percent 0 --replace", 880),
        ("agreements revise {id} --on 2026-09-01 --amount 600", 600),
    ],
)
def test_a_pinned_amount_is_paid_and_listed_until_a_person_decides(
    upgraded, release, cli, command, dollars
):
    payments, child_id = upgraded.payments, release.records.pinned.child_id

    def owed():
        return [explain(payments, child_id, f"2026-0{n}").owed_cents / 100 for n in (8, 9)]

    (pinned,) = list_agreements(payments, pinned=True, child_id=child_id)
    assert (owed(), "subsidy_raise_pinned" in payments.violations()) == ([660, 600], True)
    # August's raise agreed with the amount before it, so it has become a difference.
    revise(payments, pinned, "2026-06-01", 800_00)
    assert owed() == [880, 600]

    cli(f"payments {command.format(id=pinned.id)}")

    assert owed() == [880, dollars]
    assert list_agreements(payments, pinned=True, child_id=child_id) == []
