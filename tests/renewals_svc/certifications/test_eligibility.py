from benefits.client import Reason, all_items
from benefits.renewals.v1 import certifications_pb2 as pb
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from tests.harness.certifications import (
    certification_row,
    certify,
    import_certifications,
    retract,
    terminate,
)
from tests.harness.expect import an_id, refused


def check(renewals, households, month=None, **fields):
    request = pb.CheckEligibilityRequest(household_ids=households, month=month, **fields)
    return list(renewals.stub(CertificationServiceStub, "peer").CheckEligibility(request).periods)


def test_a_check_tells_each_period_of_the_households_named_and_no_others(renewals):
    row = certification_row()
    household = row["household_id"]
    import_certifications(renewals, [row, certification_row()])
    renewal = certify(renewals, "2026-03-10", household_id=household)
    terminate(renewals, renewal, "2026-04-30")

    assert check(renewals, [household, an_id(), household.upper()]) == [
        pb.CertifiedPeriod(
            household_id=household,
            certification_id=row["certification_id"],
            certification_start_date="2026-01-01",
            last_day_in_force="2026-03-09",
            status=pb.CERTIFICATION_STATUS_SUPERSEDED,
            imported=True,
            household_size=3,
            recorded_month="2026-03",
            displaced_through="2026-12-31",
        ),
        pb.CertifiedPeriod(
            household_id=household,
            certification_id=renewal.id,
            certification_start_date="2026-03-10",
            last_day_in_force="2026-04-30",
            status=pb.CERTIFICATION_STATUS_TERMINATED,
            household_size=3,
            recorded_month="2026-03",
        ),
    ]
    assert check(renewals, []) == []


def test_a_month_keeps_the_periods_that_cover_any_day_of_it(renewals):
    household = certify(renewals, "2026-01-31", "2026-03-01").household_id
    retract(renewals, certify(renewals, "2026-04-15", household_id=household))

    months = ("2025-12", "2026-01", "2026-02", "2026-03", "2026-04", None)
    assert [len(check(renewals, [household], month)) for month in months] == [0, 1, 1, 1, 0, 2]
    reaching = [len(check(renewals, [household], from_month=month)) for month in months]
    assert reaching == [1, 1, 1, 1, 0, 2]


def test_a_check_takes_ten_thousand_households_and_no_more(renewals):
    households = [certify(renewals).household_id, *(an_id() for _ in range(9_999))]

    assert len(check(renewals, households)) == 1
    with refused(Reason.LIMIT_EXCEEDED, "household_ids"):
        check(renewals, [*households, an_id()])


def test_an_audit_pages_through_what_checks_would_tell(renewals):
    households = [an_id() for _ in range(5)]
    rows = [certification_row(s, household_id=h) for h in households for s in ("1/1/26", "7/1/26")]
    import_certifications(renewals, rows)
    auditor = renewals.stub(CertificationServiceStub, "auditor")

    for month, count in [(None, 10), ("2026-07", 5)]:
        request = pb.ListEligibilityRequest(month=month, page_size=3)
        listed = list(all_items(auditor.ListEligibility, request))
        assert (listed, len(listed)) == (check(renewals, households, month), count)

    request = pb.ListEligibilityRequest(households_only=True, page_size=3)
    first = auditor.ListEligibility(request)
    request.page_token = first.next_page_token
    last = auditor.ListEligibility(request)
    assert [*first.household_ids, *last.household_ids] == sorted(households)
    assert (first.total_size, last.next_page_token) == (5, "")
    with refused(Reason.INVALID_FIELD, "households_only"):
        auditor.ListEligibility(pb.ListEligibilityRequest(households_only=True, month="2026-07"))


def test_a_period_is_recorded_in_the_jurisdictions_month(renewals):
    renewals.set_now("2026-03-31T22:00:00-04:00")
    household = certify(renewals).household_id

    listed = renewals.stub(CertificationServiceStub).ListEligibility(pb.ListEligibilityRequest())

    told = [*check(renewals, [household]), *listed.items]
    assert [period.recorded_month for period in told] == ["2026-03", "2026-03"]
