"""Nudges for a test to start from."""

from benefits.renewals.v1 import nudges_pb2 as pb
from benefits.renewals.v1.nudges_pb2_grpc import NudgeServiceStub
from tests.harness.expect import an_id


def record_check(renewals, household_id, **changes):
    """A material one, unless `changes` say otherwise."""
    fields = {
        "event_id": an_id(),
        "household_id": household_id,
        "source_person_id": household_id,
        "triggering_fact_kind": "income",
        "baseline_status": "approved",
        "baseline_benefit_cents": 30_000,
        "dry_run_status": "approved",
        "dry_run_benefit_cents": 25_000,
    }
    request = pb.RecordMaterialityCheckRequest(**fields | changes)
    return renewals.stub(NudgeServiceStub, "service").RecordMaterialityCheck(request)
