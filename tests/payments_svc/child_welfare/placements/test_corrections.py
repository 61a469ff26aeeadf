"""Correcting a placement in place, at $27.80 a day for the youngest."""

from benefits.client import Reason
from tests.harness.expect import an_id, assert_breaks, refused
from tests.harness.paying import approve, exceptions, list_exceptions, pay
from tests.harness.payments import live_payments, money
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    import_placements,
    list_placements,
    place,
    record,
)


def live_cents(payments):
    return sorted(row.net_amount_cents for row in live_payments(payments))


def test_each_fact_is_corrected_under_the_same_id_and_the_payment_follows(priced):
    stay, home, case = place(priced, "2026-03-10", "2026-03-20"), an_id(), an_id()
    steps = [
        ({"start_date": "2026-03-05"}, 15 * 27_80),
        ({"end_date": "2026-03-15"}, 10 * 27_80),
        ({"birth_date": "2018-06-15"}, 10 * 29_99),
        ({"remove_end": True}, 27 * 29_99),
        ({"foster_home_id": home}, 27 * 29_99),
        ({"case_id": case}, 27 * 29_99),
    ]

    for facts, cents in steps:
        first, again = correct(priced, stay, **facts), correct(priced, stay, **facts)
        assert (first.voided, first.generated, live_cents(priced)) == (1, 1, [cents])
        assert (again.corrected_placement_ids, again.placement) == ([], first.placement)

    (row,) = live_payments(priced)
    assert (row.placement_id, row.payee_id, row.case_id) == (stay.id, home, case)
    kinds = [kind for (kind,) in priced.sql("SELECT kind FROM placement_events ORDER BY sequence")]
    assert kinds == ["activated", "ended", *["corrected"] * 6]
    assert priced.violations() == {}
    undoing = "UPDATE placements SET start_date = '2026-03-10'"
    assert_breaks(priced, "placements_keep_their_facts", undoing)


def test_a_paid_month_lists_only_the_difference_however_old_it_is(priced):
    stay = place(priced, "2026-03-10", "2026-03-20")
    pay(priced)
    priced.set_today("2028-01-10")

    correct(priced, stay, birth_date="2018-06-15")
    assert [(month, cents) for month, _, cents in exceptions(priced)] == [("2026-03", 21_90)]
    correct(priced, stay, birth_date="2023-06-16")

    assert (live_cents(priced), exceptions(priced)) == ([278_00], [])


def test_a_month_that_a_previous_system_paid_is_judged_by_the_facts_at_takeover(priced):
    stay = Stay()
    import_placements(priced, [stay.row("2024-06-01")])

    correct(priced, stay, start_date="2024-07-11")
    import_placements(priced, [stay.row("2024-06-01", end_date="2026-03-20")])

    listed = sorted((each.month, each.difference_cents) for each in list_exceptions(priced))
    assert [each for each in listed if each[0] < "2026"] == [
        ("2024-06", -834_00),
        ("2024-07", -278_00),
    ]


def test_old_events_and_files_undo_no_correction(priced):
    stay = Stay()
    old = [stay.activated("2026-03-11T02:00Z"), stay.ended("2026-03-20")]
    for event in old:
        record(priced, event)
    correct(priced, stay, start_date="2026-03-21", remove_end=True, foster_home_id=an_id())
    facts = correct(priced, stay, start_date="2026-03-22").placement
    renamed = [stay.activated("2026-03-10"), stay.activated("2026-03-21"), stay.ended("2026-03-20")]

    assert all(record(priced, event).replayed for event in [*old, *renamed])

    assert (list_placements(priced), live_cents(priced)) == ([facts], [278_00])
    with refused(Reason.PLACEMENT_CONTRADICTED, saying="placements correct"):
        record(priced, stay.activated("2026-03-01"))
    assert record(priced, stay.ended("2026-03-24")).placement.end_date == "2026-03-24"


def test_an_old_file_is_unchanged_by_the_corrections_since_and_says_so(priced):
    stay = Stay()
    rows = [stay.row(end_date="2026-03-11")]
    import_placements(priced, rows)
    facts = correct(priced, stay, remove_end=True, case_id=an_id()).placement

    report = import_placements(priced, rows)
    generate_perdiem(priced)

    assert report.notes == ["Placements that keep a later correction: 1."]
    assert (report.unchanged_count, list_placements(priced)) == (1, [facts])
    assert live_cents(priced) == [861_80]


def test_a_birth_date_is_corrected_in_all_of_the_childs_placements_or_none(priced):
    first = place(priced, "2026-03-01", "2026-03-11")
    second = place(priced, "2026-03-11", "2026-03-21", child_id=first.child_id)

    with refused(Reason.PLACEMENT_CONTRADICTED, saying=first.id):
        correct(priced, second, birth_date="2026-03-05")
    answer = correct(priced, second, birth_date="2018-06-15")

    assert set(answer.corrected_placement_ids) == {first.id, second.id}
    assert live_cents(priced) == [299_90, 299_90]


def test_whoever_corrects_a_placement_does_not_approve_its_payment(priced):
    correct(priced, place(priced), "admin", "corrector", foster_home_id=an_id())

    approve(priced, "admin", "corrector", month="2026-03")

    assert [status for _, _, status in money(priced)] == ["voided", "pending"]


def test_a_correction_that_cannot_be_made_is_refused(priced):
    stay, unstarted = place(priced, "2026-03-10", "2026-03-20"), Stay()
    record(priced, unstarted.ended("2026-03-20"))
    wrong = [
        ("reason", {"reason": "", "case_id": an_id()}),
        ("birth_date", {}),
        ("birth_date", {"birth_date": "2000-01-01"}),
        ("end_date", {"end_date": "2026-03-26"}),
        ("end_date", {"start_date": "2026-03-21"}),
        ("remove_end", {"remove_end": True, "end_date": "2026-03-19"}),
        ("foster_home_id", {"foster_home_id": stay.child_id}),
    ]

    for field, facts in wrong:
        with refused(Reason.INVALID_FIELD, field):
            correct(priced, stay, **facts)
    with refused(Reason.PLACEMENT_CONTRADICTED, saying="Activate it first"):
        correct(priced, unstarted, case_id=an_id())
    record(priced, stay.retracted())
    with refused(Reason.PLACEMENT_CONTRADICTED, saying="retracted"):
        correct(priced, stay, remove_end=True)
