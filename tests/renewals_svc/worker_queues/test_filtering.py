from tests.harness.assignments import import_assignments
from tests.harness.change_reports import report_change
from tests.harness.closures import action_of, stop
from tests.harness.nudges import record_check
from tests.harness.periodic_reports import daily_check, record_form
from tests.harness.recertifications import ready


def test_every_queue_is_narrowed_to_an_office_a_worker_or_the_unassigned(office, cli):
    renewals, cycles = office.renewals, office.noticed_cycles(4)
    for cycle in cycles:
        stop(office.payments, action_of(office.payments, cycle))
        report_change(renewals, office.certification_of(cycle), 9_000_00)
        record_check(renewals, cycle.household_id)
    office.exchange_events()
    daily_check(renewals, "2026-11-25")
    a, b, c, d = (cycle.household_id for cycle in cycles)
    import_assignments(renewals, (a, "north", "w1"), (b, "north", ""), (c, "south", "w1"))
    queues = [
        "certifications due",
        "certifications overdue --as-of 2027-01-05",
        "contacts overdue",
        "changes list --pending",
        "periodic-reports list --status notice_sent",
        "nudges list --pending",
        "redeterminations list --pending",
        "recertifications list --queue due",
    ]
    filters = {
        "": {a, b, c, d},
        "--office north": {a, b},
        "--office south --worker w1": {c},
        "--unassigned": {b, d},
        "--worker W1": set(),
    }

    for queue in queues:
        for options, expected in filters.items():
            listed = cli(f"renewals {queue} {options} --json", role="caseworker").json
            assert sorted(each["household_id"] for each in listed) == sorted(expected), queue


def test_the_counts_are_those_of_each_queues_own_list(office, cli):
    renewals, (vetoed, filed) = office.renewals, office.noticed_cycles(2)
    stop(office.payments, action_of(office.payments, vetoed))
    report_change(renewals, office.certification_of(vetoed), 9_000_00)
    record_check(renewals, vetoed.household_id)
    record_form(renewals, filed)
    office.exchange_events()
    office.enrolled("2026-01-01", "2026-06-30")
    office.set_today("2026-11-25")
    ready(renewals, office.certification_of(filed), "2026-11-25")
    import_assignments(renewals, (vetoed.household_id, "north", "w1"))
    lists = [
        ("certifications due", "certification_end_date"),
        ("certifications overdue", "due_date"),
        ("contacts overdue", "interim_contact_due_date"),
        ("changes list --pending", "reported_date"),
        ("periodic-reports list --status form_complete --status verified", "due_month"),
        ("nudges list --pending", "created_at"),
        ("redeterminations list --pending", "created_at"),
        ("recertifications list --queue worker", "expiration_date"),
    ]

    for options in ("", "--worker w1"):
        counts = cli(f"renewals queues {options} --json", role="caseworker").json
        for count, (command, field) in zip(counts, lists, strict=True):
            listed = cli(f"renewals {command} {options} --json").json
            dates = [f"{each[field]}-01"[:10] for each in listed]
            assert dates or options, command
            assert count["entry_count"] == len(dates), command
            assert count.get("oldest_date") == min(dates, default=None), command
