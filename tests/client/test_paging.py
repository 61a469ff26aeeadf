from io import BytesIO

from benefits.client import Reason, all_items, import_requests
from benefits.renewals.v1.certifications_pb2 import (
    ImportCertificationsRequest,
    ListDueCertificationsRequest,
)
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from tests.harness.expect import refused
from tests.harness.periodic_reports import load_june_reporters

EVERYONE = ListDueCertificationsRequest(active_on="2026-03-15", limit=2)


def test_asking_ahead_gives_the_same_items(renewals):
    load_june_reporters(renewals, 7)
    listing = renewals.stub(CertificationServiceStub).ListDueCertifications

    items = list(all_items(listing, EVERYONE, ahead=True))

    assert len(items) == 7
    assert items == list(all_items(listing, EVERYONE))


def test_a_page_that_was_asked_for_ahead_is_refused_as_any_other(renewals):
    load_june_reporters(renewals, 7)
    listing = renewals.stub(CertificationServiceStub).ListDueCertifications

    class Spoilt:
        __call__ = staticmethod(listing)

        def future(self, request):
            request.after_id = "nonsense"
            return listing.future(request)

    with refused(Reason.INVALID_FIELD, "after_id"):
        list(all_items(Spoilt(), EVERYONE, ahead=True))


def test_an_import_keeps_the_columns_that_its_options_pass_over():
    options = ImportCertificationsRequest(chunk={"ignored_columns": ["office"]})

    (request,) = import_requests(options, BytesIO(b"rows"))

    assert (request.chunk.data, request.chunk.ignored_columns) == (b"rows", ["office"])
