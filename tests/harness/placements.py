"""Placements and rates for a test to start from. The rates are samples, not published figures."""

from dataclasses import dataclass, field
from datetime import datetime
from io import BytesIO

from benefits.client import all_items, import_requests
from benefits.payments.v1 import generation_pb2
from benefits.payments.v1 import placements_pb2 as pb
from benefits.payments.v1.placements_pb2_grpc import PlacementServiceStub
from tests.harness.agreements import csv_of
from tests.harness.expect import an_id
from tests.harness.payments import generation

SAMPLE_RATES = {"0_to_5": 27_80, "6_to_12": 29_99, "13_and_over": 32_62}


@dataclass(frozen=True)
class Stay:
    """Makes one placement's events. A day is "2026-03-10"; an instant "2026-03-11T02:00Z"."""

    child_id: str = field(default_factory=an_id)
    foster_home_id: str = field(default_factory=an_id)
    birth_date: str = "2023-06-15"
    case_id: str = field(default_factory=an_id)
    id: str = field(default_factory=an_id)

    def activated(self, on="2026-03-10", **changes):
        facts = {name: getattr(self, name) for name in ("birth_date", "case_id", "foster_home_id")}
        return self._event("ACTIVATED", facts | _when(on, "start_date", "started_at") | changes)

    def ended(self, on, **changes):
        return self._event("ENDED", _when(on, "end_date", "ended_at") | changes)

    def retracted(self, **changes):
        return self._event("RETRACTED", changes)

    def row(self, start="2025-06-01", **changes):
        """The placement as one row of a file."""
        cells = {name: value for name, value in vars(self).items() if name != "id"}
        return {"placement_id": self.id, **cells, "start_date": start} | changes

    def _event(self, kind, fields):
        ids = {"event_id": an_id(), "placement_id": self.id, "child_id": self.child_id}
        return pb.RecordPlacementEventRequest(kind=f"PLACEMENT_EVENT_KIND_{kind}", **ids | fields)


def _when(text, day_field, instant_field):
    return {instant_field: datetime.fromisoformat(text)} if "T" in text else {day_field: text}


def placements(payments, role="admin", subject=None):
    return payments.stub(PlacementServiceStub, role, subject)


def record(payments, event, role="service"):
    return placements(payments, role).RecordPlacementEvent(event)


def place(payments, start="2026-03-10", end=None, **facts):
    """A two-year-old's placement, unless `birth_date` says otherwise. Set the rates first."""
    stay = Stay(**facts)
    record(payments, stay.activated(start))
    if end:
        record(payments, stay.ended(end))
    return stay


def correct(payments, stay, role="supervisor", subject=None, **facts):
    request = pb.CorrectPlacementRequest(placement_id=stay.id, **{"reason": "A typo."} | facts)
    return placements(payments, role, subject).CorrectPlacement(request)


def set_rate(payments, cents=27_80, on="2024-01-01", band="0_to_5", role="admin", **fields):
    request = pb.SetPerDiemRateRequest(
        age_band=f"AGE_BAND_{band.upper()}", effective_date=on, daily_rate_cents=cents, **fields
    )
    return placements(payments, role).SetPerDiemRate(request)


def set_sample_rates(payments):
    for band, cents in SAMPLE_RATES.items():
        set_rate(payments, cents, band=band)


def record_ive(payments, child_id, on, eligible=True, **fields):
    request = pb.RecordIveEligibilityRequest(
        child_id=child_id, effective_date=on, eligible=eligible, **fields
    )
    return placements(payments).RecordIveEligibility(request)


def list_ive(payments, **filters):
    request = pb.ListIveFindingsRequest(**filters)
    return list(all_items(placements(payments).ListIveFindings, request))


def import_ive(payments, text, **options):
    file = BytesIO(f"child_id,eligible,effective_date\n{text}".encode())
    request = pb.ImportIveFindingsRequest(**options)
    return placements(payments).ImportIveFindings(import_requests(request, file))


def generate_perdiem(payments, month="", role="admin", subject=None, **options):
    request = generation_pb2.GeneratePerDiemPaymentsRequest(month=month, **options)
    return generation(payments, role, subject).GeneratePerDiemPayments(request)


def list_placements(payments, **filters):
    return list(all_items(placements(payments).ListPlacements, pb.ListPlacementsRequest(**filters)))


def list_rates(payments, **filters):
    request = pb.ListPerDiemRatesRequest(**filters)
    return list(all_items(placements(payments).ListPerDiemRates, request))


def import_placements(payments, rows, paid_through="2026-02", **options):
    """`rows` is a list of `Stay.row`s."""
    request = pb.ImportPlacementsRequest(paid_through=paid_through, **options)
    return placements(payments).ImportPlacements(import_requests(request, BytesIO(csv_of(rows))))


def import_rates(payments, text, **options):
    file = BytesIO(f"age_band,effective_date,daily_rate\n{text}".encode())
    request = pb.ImportPerDiemRatesRequest(**options)
    return placements(payments).ImportPerDiemRates(import_requests(request, file))
