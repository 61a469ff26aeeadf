"""Snapshots and the trend, as a reporting service would ask for them."""

from benefits.renewals.v1 import caseload_pb2 as pb
from benefits.renewals.v1.caseload_pb2_grpc import CaseloadServiceStub


def caseload(renewals):
    return renewals.stub(CaseloadServiceStub, "service")


def freeze(renewals, active_on="2026-03-15", **changes):
    request = pb.CreateUniverseSnapshotRequest(active_on=active_on, **changes)
    return caseload(renewals).CreateUniverseSnapshot(request)


def stream(renewals, snapshot, **changes):
    request = pb.StreamUniverseSnapshotRowsRequest(snapshot_id=snapshot.id, **changes)
    return caseload(renewals).StreamUniverseSnapshotRows(request)


def refresh(renewals):
    return caseload(renewals).RefreshCaseloadRollup(pb.RefreshCaseloadRollupRequest())


def trend(renewals, **query):
    """Each bucket's count by its start, oldest first."""
    series = caseload(renewals).GetCaseloadTrend(pb.GetCaseloadTrendRequest(**query))
    return {bucket.bucket_start: bucket.count for bucket in series.buckets}
