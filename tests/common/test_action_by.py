"""Who is recorded as the author when a gateway stands between a worker and the servers."""

from contextlib import suppress

import jwt
import pytest
from google.protobuf.message_factory import GetMessageClass

from benefits.client import Reason, Refused, connect
from benefits.payments.v1.payments_pb2 import ApprovePaymentsRequest
from benefits.payments.v1.payments_pb2_grpc import PaymentServiceStub
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from benefits.renewals.v1.nudges_pb2 import ActOnNudgeRequest
from benefits.renewals.v1.nudges_pb2_grpc import NudgeServiceStub
from benefits.renewals.v1.periodic_reports_pb2 import ReopenPeriodicReportRequest
from benefits.renewals.v1.periodic_reports_pb2_grpc import PeriodicReportServiceStub
from common.values.caller import Role
from tests.common.test_repeated_writes import make_every_write
from tests.harness import paying, placements
from tests.harness.certifications import certification_request, certify
from tests.harness.closures import action_of
from tests.harness.expect import refused
from tests.harness.nudges import record_check
from tests.harness.populated import ids_on_file
from tests.harness.rpcs import invoke, is_read, methods_of, request_type_of, rule_of

PORTAL = "the-portal"
# They leave nothing that has an author.
UNSIGNED = {
    *("CreateUniverseSnapshot", "RecordMaterialityCheck", "RefreshCaseloadRollup"),
    *("RunEnactSweep", "SetClock"),
}
# The work of a program, a supervisor or finance, which no caseworker asks a gateway for.
NOT_CASEWORK = {
    *("adverse_actions.sweep", "allotments.import", "assignments.write", "caseload.refresh"),
    *("certifications.import", "clock.set", "daily_check.run", "enrollments.import"),
    *("handovers.acknowledge", "ive.write", "nudges.record", "snapshots.create"),
}


def token_of_a_service_granted_everything(issuer):
    claims = jwt.decode(issuer.token("service", PORTAL), options={"verify_signature": False})
    claims["roles"].append("admin")
    return jwt.encode(claims, issuer.private_key_file.read_bytes(), algorithm="EdDSA")


class Portal:
    """`portal.Name(**fields)` sends that RPC as a service, naming a worker of its own. What a
    service could never send goes with the token of the role that is given."""

    def __init__(self, server, channel):
        self._server, self._channel = server, channel
        self._methods = {each.name: each for each in methods_of(server) if not is_read(each)}
        self.untried, self.named = set(self._methods), set()

    def __getattr__(self, name):
        return lambda role="admin", **fields: self._send(self._methods[name], role, fields)

    def _send(self, method, role, fields):
        request, channel = request_type_of(method)(**fields), self._server.channel(role)
        if not (rule_of(method).person_only or role == "peer"):
            request.action_by, channel = worker_of(method.name), self._channel
            self.named.add(method.name)
        answer = invoke(channel, method, request.SerializeToString())
        self.untried.discard(method.name)
        return GetMessageClass(method.output_type).FromString(answer)


def worker_of(rpc):
    return f"auth0|{rpc}|worker"


def all_that_is_stored(server):
    """But for the two tables that are meant to hold the token's subject."""
    tables = server.sql(
        "SELECT tablename FROM pg_tables"
        " WHERE schemaname = 'public' AND tablename NOT IN ('request_results', 'named_workers')"
    )
    rows = " UNION ALL ".join(f"SELECT whole::text FROM {name} AS whole" for (name,) in tables)
    return "\n".join(row for (row,) in server.sql(rows))


def every_history(office):
    ids = ids_on_file(office.payments, office.renewals)
    for server in (office.payments, office.renewals):
        for method in methods_of(server):
            if method.name.endswith("History"):
                (field,) = (f.name for f in method.input_type.fields if f.name.endswith("_id"))
                for subject in {each for place in ids if place[1] == field for each in ids[place]}:
                    request = request_type_of(method)(**{field: subject}, page_size=1_000)
                    with suppress(Refused):
                        page = invoke(server.channel(), method, request.SerializeToString())
                        yield from GetMessageClass(method.output_type).FromString(page).items


def test_a_history_tells_a_named_worker_from_the_same_worker_in_person(renewals, cli):
    portal = renewals.stub(CertificationServiceStub, "service", PORTAL)
    period = portal.CreateCertification(certification_request(action_by="ann"))
    report = f"renewals changes record {period.id} --type household_change"
    cli(report, role="caseworker", subject="ann")

    entries = cli(f"renewals history {period.household_id} --json").json
    shown = cli(f"renewals history {period.household_id}").out

    assert [(each["kind"], each["recorded_by"], each.get("named_by")) for each in entries] == [
        ("certification.created", "ann", PORTAL),
        ("change_report.recorded", "ann", None),
    ]
    assert shown.count(f"The service {PORTAL} sent this, and named ann.") == 1


def test_every_write_that_a_service_could_make_records_the_worker_that_it_names(office):
    token = token_of_a_service_granted_everything(office.deployment.issuer)
    with (
        connect(office.payments.address, token) as to_payments,
        connect(office.renewals.address, token) as to_renewals,
    ):
        payments = Portal(office.payments, to_payments)
        renewals = Portal(office.renewals, to_renewals)
        make_every_write(office, payments, renewals)
        with refused(Reason.PERSON_REQUIRED):
            PaymentServiceStub(to_payments).ApprovePayments(
                ApprovePaymentsRequest(all_pending=True)
            )

    stored = all_that_is_stored(office.payments) + all_that_is_stored(office.renewals)
    named = payments.named | renewals.named
    assert [row for row in stored.splitlines() if PORTAL in row] == []
    assert {rpc for rpc in named if worker_of(rpc) not in stored} == UNSIGNED
    authors = {(entry.recorded_by, entry.named_by) for entry in every_history(office)}
    workers = {worker_of(rpc) for rpc in named}
    for rpc in (
        "CreateAgreement",
        "CreateEnrollment",
        "ImportCertifications",
        "ReopenPeriodicReport",
    ):
        assert (worker_of(rpc), PORTAL) in authors
    # Payments hears of a reopening from renewals, which passes on the worker and not the service.
    assert {pair for pair in authors if (pair[0] in workers) != (pair[1] == PORTAL)} == {
        (worker_of("ReopenPeriodicReport"), "")
    }


def test_a_caseworkers_own_token_makes_every_write_of_casework_that_a_service_can(each_server):
    access = each_server.runtime.access
    held = {role: access.permissions_of({role}, set()) for role in (Role.SERVICE, Role.CASEWORKER)}
    writes = {
        rule_of(method).permission for method in methods_of(each_server) if not is_read(method)
    }

    assert writes & held[Role.SERVICE] - held[Role.CASEWORKER] - NOT_CASEWORK == set()


def test_a_caseworker_decides_a_nudge_as_themselves_whoever_the_request_names(renewals):
    nudge = record_check(renewals, certify(renewals).household_id)
    request = ActOnNudgeRequest(id=nudge.id, action="NUDGE_ACTION_DISMISSED", action_by="another")

    decided = renewals.stub(NudgeServiceStub, "caseworker", "okta|00u1").ActOnNudge(request)

    assert decided.action_by == "okta|00u1"


@pytest.mark.parametrize("named", ["Okta|00uA", "okta|00ua"])
def test_a_named_worker_cannot_approve_what_a_service_keyed_for_them(payments, named):
    placements.set_sample_rates(payments)
    placements.record(payments, placements.Stay().activated("2026-02-01", action_by=named))
    placements.generate_perdiem(payments, "2026-02")

    own = paying.approve(payments, subject="Okta|00uA")
    by_another = paying.approve(payments, subject="Okta|00uB")

    assert (own.approved_count, by_another.approved_count) == (0, 1)


def test_a_name_that_no_token_could_have_is_refused_and_no_name_is_the_service(renewals):
    create = renewals.stub(CertificationServiceStub, "service", PORTAL).CreateCertification

    for name in ("", " ", "ann ", "ann\n", "ann\u200b", "system", "a" * 256):
        with refused(Reason.INVALID_FIELD, "action_by"):
            create(certification_request(action_by=name))
    assert create(certification_request()).created_by == PORTAL


def test_a_request_id_belongs_to_the_service_and_holds_the_worker_that_it_named(renewals):
    create = renewals.stub(CertificationServiceStub, "service", PORTAL).CreateCertification
    request = certification_request(request_id="once", action_by="ann")

    assert create(request) == create(request)
    request.action_by = "bo"
    with refused(Reason.REQUEST_ID_REUSED):
        create(request)


def test_the_longest_subject_reaches_the_other_server(office):
    cycle, worker = office.closed_cycle(), "w" * 255
    request = ReopenPeriodicReportRequest(
        id=cycle.id, received_date="2026-07-20", form_kind="528", action_by=worker
    )

    office.renewals.stub(PeriodicReportServiceStub, "service").ReopenPeriodicReport(request)

    assert action_of(office.payments, cycle).reopened_by == worker
