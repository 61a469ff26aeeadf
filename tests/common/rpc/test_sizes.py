import re

import grpc

from benefits.client import LOCAL_OPTIONS, Reason, all_items
from benefits.renewals.v1 import caseload_pb2
from benefits.renewals.v1.caseload_pb2_grpc import CaseloadServiceStub
from benefits.renewals.v1.certifications_pb2 import ListDueCertificationsRequest
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from benefits.renewals.v1.change_reports_pb2 import ListChangeReportsRequest
from benefits.renewals.v1.change_reports_pb2_grpc import ChangeReportServiceStub
from common.rpc import sizes
from tests.harness.certifications import certify
from tests.harness.change_reports import report_change
from tests.harness.expect import refused
from tests.harness.rpcs import methods_of
from tests.harness.servers import token_for


def test_long_korean_descriptions_all_reach_a_stock_channel(renewals):
    report = report_change(renewals, certify(renewals), description="한" * 2_000)
    renewals.sql(
        "INSERT INTO snap_change_reports SELECT copy.* FROM snap_change_reports AS one,"
        " generate_series(1, 699) AS n, jsonb_populate_record("
        "     one, jsonb_build_object('id', md5(n::text)::uuid)) AS copy"
    )
    token = [("authorization", f"Bearer {token_for(renewals.issuer, 'admin')}")]
    request = ListChangeReportsRequest(household_id=report.household_id, page_size=1_000)
    with grpc.insecure_channel(renewals.address, LOCAL_OPTIONS) as stock:
        list_reports = ChangeReportServiceStub(stock).ListChangeReports
        first = list_reports(request, metadata=token)
        listed = list(all_items(lambda each: list_reports(each, metadata=token), request))

    assert 100 < len(first.items) < first.total_size == 700
    assert len({each.id for each in listed}) == len(listed) == 700
    assert {each.description for each in listed} == {report.description}


def test_every_list_can_be_asked_for_a_smaller_page(each_server):
    """A summary is asked for by id, and its answer stops at the same size by itself."""
    lists = [m for m in methods_of(each_server) if re.fullmatch(r"List(?!.*Summaries).*", m.name)]

    assert lists
    assert [method.name for method in lists if not sizes.page_size_field(method)] == []
    assert [m.name for m in lists if "page_size" not in m.input_type.fields_by_name] == []


def test_the_due_list_takes_page_size_as_it_takes_limit(renewals):
    for _ in range(3):
        certify(renewals)

    def count(**size):
        request = ListDueCertificationsRequest(active_on="2026-03-15", **size)
        return len(renewals.stub(CertificationServiceStub).ListDueCertifications(request).items)

    assert (count(page_size=2), count(limit=2), count(page_size=2, limit=2)) == (2, 2, 2)
    for size in ({"page_size": -1}, {"page_size": 2, "limit": 1}):
        with refused(Reason.INVALID_FIELD, "page_size"):
            count(**size)


def test_a_list_with_a_cursor_skips_nothing_though_no_two_items_fit(renewals, monkeypatch):
    ids = sorted(certify(renewals).id for _ in range(3))
    list_due = renewals.stub(CertificationServiceStub).ListDueCertifications
    request = ListDueCertificationsRequest(active_on="2026-03-15")
    monkeypatch.setattr(sizes, "MAX_MESSAGE_BYTES", 10)

    assert len(list_due(request).items) == 1
    assert [each.id for each in all_items(list_due, request)] == ids


def test_a_streams_message_is_cut_into_pieces_that_keep_its_order(renewals, monkeypatch):
    for _ in range(7):
        certify(renewals)
    caseload = renewals.stub(CaseloadServiceStub)
    snapshot = caseload.CreateUniverseSnapshot(
        caseload_pb2.CreateUniverseSnapshotRequest(active_on="2026-03-15")
    )
    request = caseload_pb2.StreamUniverseSnapshotRowsRequest(snapshot_id=snapshot.id)
    (whole,) = caseload.StreamUniverseSnapshotRows(request)
    monkeypatch.setattr(sizes, "MAX_MESSAGE_BYTES", whole.ByteSize() // 3)

    pieces = list(caseload.StreamUniverseSnapshotRows(request))

    assert max(each.ByteSize() for each in pieces) <= sizes.MAX_MESSAGE_BYTES
    assert [row for each in pieces for row in each.items] == list(whole.items)
    assert len(whole.items) == 7
