"""An end that a correction removed, and that is then reported."""

from tests.harness.placements import correct, place, record
from tests.harness.scheduling import schedule_end


def test_an_end_later_than_the_correction_is_news_and_any_other_is_a_replay(priced, cli):
    priced.set_today("2026-03-15")
    stay = place(priced, "2026-03-01")
    record(priced, stay.ended("2026-03-15T05:00Z"))
    correct(priced, stay, remove_end=True)

    assert record(priced, stay.ended("2026-03-15T05:00Z")).replayed
    by_hand = cli(f"payments placements end {stay.id} --child {stay.child_id} --on 2026-03-15")
    assert "placements correct --end" in by_hand.err

    priced.set_today("2026-03-16")
    assert record(priced, stay.ended("2026-03-16T03:59Z")).placement.end_date == "2026-03-15"
    correct(priced, stay, remove_end=True)
    assert record(priced, stay.ended("2026-03-16T03:59Z")).replayed


def test_the_first_report_of_an_end_that_was_only_scheduled_is_no_replay(priced):
    priced.set_today("2026-03-15")
    stay = place(priced, "2026-03-01")
    schedule_end(priced, "2026-03-20", placement_id=stay.id)
    priced.set_today("2026-03-20")
    correct(priced, stay, remove_end=True)

    assert record(priced, stay.ended("2026-03-20")).placement.end_date == "2026-03-20"
