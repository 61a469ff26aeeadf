import psycopg

from common.db.migrate import migrate
from payments_svc.child_welfare.approval.unseconded import edits_by_child
from tests.harness.agreements import get_agreement, retract, transition
from tests.harness.paying import approve, left_out
from tests.harness.payments import generate
from tests.upgrade.released import RECORDS

# Finance approved both children's March on 03-15, April on 04-10 and so on, and July on 07-22. The
# admin imported them on 03-15, as paid through February. Each author's name says what came of it.
MOVED_PAID_THROUGH = """
    INSERT INTO subsidy_paid_through_corrections VALUES
        (%(subsidized)s, '2026-04-01', '2026-02-01', 'paid since', '2026-03-15'),
        (%(subsidized)s, '2026-04-01', '2026-02-01', 'local-finance', '2026-03-15'),
        (%(subsidized)s, '2026-04-01', '2026-02-01', 'paid only before', '2026-05-01'),
        (%(subsidized)s, '2026-02-01', '2026-01-01', 'other months paid', '2026-03-15')
"""
IMPORTED_AGAIN = """
    INSERT INTO placement_events
        (event_id, placement_id, child_id, kind, start_date, paid_through, recorded_by, recorded_at)
    SELECT gen_random_uuid(), id, child_id, 'imported', start_date, month::date, author, at::date
    FROM placements, (VALUES
        ('2026-04-01', 'the first import', '2026-03-01'),
        ('2026-03-01', 'paid since', '2026-04-01'),
        ('2026-02-01', 'paid only before', '2026-05-01')
    ) AS imports (month, author, at)
    WHERE child_id = %(placed)s
"""
CLOSED_STAYS = """
    WITH closings AS (
        SELECT gen_random_uuid() AS id, * FROM (VALUES
            ('ended', date '2026-02-20', 'paid since', date '2026-04-01'),
            ('retracted', NULL, 'paid since', '2026-04-01'),
            ('ended', '2026-07-10', 'other months paid', '2026-07-11'),
            ('retracted', NULL, 'paid only before', '2026-07-25')
        ) AS given (kind, end_date, author, at)
    ), stays AS (
        INSERT INTO placements
        SELECT id, %(subsidized)s, '2023-06-15', id, id, '2026-02-01', end_date, NULL,
            kind = 'retracted', 'local-service', '2026-03-16'
        FROM closings
    )
    INSERT INTO placement_events
        (event_id, placement_id, child_id, kind, start_date, end_date, recorded_by, recorded_at)
    SELECT gen_random_uuid(), id, %(subsidized)s, event.* FROM closings, LATERAL (VALUES
        ('activated', date '2026-02-01', NULL, 'local-service', date '2026-03-16'),
        (kind, NULL, end_date, author, at)
    ) AS event
"""


def test_days_that_another_person_paid_before_the_upgrade_are_seconded(upgraded):
    """The admin imported it, and retracted a suspension."""
    payments, ids = upgraded.payments, RECORDS.imported_agreement
    payments.set_today("2026-08-03")
    generate(payments, subject="scheduler")
    asked = {"child_id": ids.child_id, "month": "2026-08", "validate_only": True}
    assert approve(payments, "admin", **asked).approved_count == 1

    agreement = get_agreement(payments, ids.agreement_id)
    transition(payments, agreement, "suspended", "2026-08-01")
    retract(payments, agreement)
    assert left_out(approve(payments, "admin", **asked)) == ["own_payment"]


def test_an_edit_is_seconded_only_by_anothers_later_approval_of_a_month_that_it_freed(
    postgres, released_templates
):
    ids = {
        "subsidized": RECORDS.imported_agreement.child_id,
        "placed": RECORDS.imported_placement.child_id,
    }
    postgres.ensure_database("edited", owner="payments", template="payments_released")
    with postgres.connect("edited", "payments") as db:
        for statement in MOVED_PAID_THROUGH, IMPORTED_AGAIN, CLOSED_STAYS:
            db.execute(statement, ids)

    migrate(psycopg.connect(postgres.url("edited", "payments")), "payments_svc")

    with postgres.connect("edited", "payments") as db:
        edits = [edit for own in edits_by_child(db, ids.values()).values() for edit in own]
    assert {(str(edit.child_id), edit.source.part, edit.author) for edit in edits} == {
        (ids["subsidized"], "main", "local-finance"),
        (ids["subsidized"], "main", "paid only before"),
        (ids["subsidized"], "main", "other months paid"),
        (ids["subsidized"], "edit", "paid only before"),
        (ids["subsidized"], "edit", "other months paid"),
        (ids["placed"], "edit", "paid only before"),
    }
