from tests.harness.assignments import assignments, household_history


def test_the_notices_that_the_release_sent_are_in_the_history(upgraded):
    renewals = upgraded.renewals
    cycles = renewals.sql(
        "SELECT household_id::text, id::text, initial_notice_date::text, combined_notice_date::text"
        " FROM snap_periodic_reports WHERE combined_notice_date IS NOT NULL"
    )

    assert cycles
    for household_id, cycle_id, initial, combined in cycles:
        entries = household_history(renewals, household_id)
        told = [(e.kind, e.effective_date) for e in entries if e.record_id == cycle_id]
        assert told.index(("notice.report_due", initial)) < told.index(
            ("notice.report_closure", combined)
        )


def test_every_household_starts_unassigned(upgraded):
    count = upgraded.renewals.value("SELECT count(DISTINCT household_id) FROM snap_certifications")

    assert len(assignments(upgraded.renewals, unassigned=True)) == count


def test_no_service_is_guessed_for_an_entry_that_the_release_wrote(upgraded):
    households = upgraded.renewals.sql(
        "SELECT DISTINCT household_id::text FROM snap_certifications"
    )
    entries = [each for (one,) in households for each in household_history(upgraded.renewals, one)]

    assert any(entry.recorded_by for entry in entries)
    assert not any(entry.HasField("named_by") for entry in entries)
