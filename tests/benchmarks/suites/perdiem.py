"""Per diem for 15,000 placements: their import, a year of payments, a month, and single events."""

from datetime import date

from tests.benchmarks.bench import settle, timed
from tests.harness.placements import (
    Stay,
    generate_perdiem,
    import_placements,
    record,
    set_sample_rates,
)

PLACEMENTS = 15_000
EVENTS = 200


def run(bench):
    size = bench.size(PLACEMENTS)
    with bench.stack(today=date(2026, 3, 15)) as stack:
        payments = stack.payments
        set_sample_rates(payments)
        rows = [Stay().row("2024-06-01") for _ in range(size)]
        with timed() as importing:
            import_placements(payments, rows, paid_through="2025-02")
        with timed() as year:
            history = generate_perdiem(payments, "2026-02", whole_window=True)
        settle(payments)
        with timed() as month:
            first = generate_perdiem(payments)
        with timed() as again:
            second = generate_perdiem(payments, whole_window=True)
        with timed() as events:
            written = sum(record(payments, Stay().activated()).generated for _ in range(EVENTS))

        assert (history.counters.generated, first.counters.generated) == (12 * size, size)
        assert (second.counters.already_existed, written) == (13 * size, EVENTS)
        bench.note("perdiem_import", importing.seconds, "s")
        bench.note("perdiem_twelve_months", year.seconds, "s")
        bench.note("perdiem_one_month", month.seconds, "s")
        bench.note("perdiem_idle_window", again.seconds, "s")
        bench.note("perdiem_activation", events.seconds / EVENTS * 1_000, "ms")
        bench.note_peak_memory("perdiem", payments)
