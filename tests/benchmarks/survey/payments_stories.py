"""What people do to one record on the payments server."""

from tests.benchmarks.survey.steps import Step, Story

_AGREEMENTS = """
    SELECT agreement.id, child_id, case_id, payee_id FROM subsidy_agreements AS agreement
    JOIN subsidy_agreement_terms USING (child_id) WHERE imported AND revision = 1
"""
_MAY_PAYMENTS = """
    SELECT id, child_id, payee_id, batch_id FROM payments
    WHERE month = '2026-05-01' AND payment_type = 'per_diem' AND batch_id IS NOT NULL
"""
_JUNE_PAYMENTS = "SELECT id, payee_id, batch_id, run_id FROM payments WHERE month = '2026-06-01'"

# fmt: off
BEFORE_THE_BATCH = [
    Story("payments", f"{_JUNE_PAYMENTS} AND status = 'pending'", [
        Step("ApprovePayments", "approve {id}", role="finance", payment_ids=["{id}"]),
        Step("GetRun", "runs get {run_id}", id="{run_id}"),
    ]),
]
STORIES = [
    Story("payments", f"{_JUNE_PAYMENTS} AND status = 'issued'", [
        Step("ReturnBatchLine", "batches return {batch_id} --payee {payee_id} --reason Closed",
             batch_id="{batch_id}", payee_id="{payee_id}", reason="Closed"),
    ]),
    Story("payments", f"{_JUNE_PAYMENTS} AND status = 'issued'", [
        Step("ClearPayments", "batches clear --payment {id}", payment_ids=["{id}"]),
    ]),
    Story("payments", _MAY_PAYMENTS, [
        Step("GetPayment", "get {id}", id="{id}"),
        Step("ListPayments", "list --child {child_id}", child_id="{child_id}"),
        Step("ListPayments", payee_id="{payee_id}"),
        Step("GetBatch", "batches get {batch_id}", id="{batch_id}"),
        Step("ListBatches", "batches list"),
        Step("ListBatchLines", "batches lines {batch_id} --payee {payee_id}",
             batch_id="{batch_id}", payee_id="{payee_id}"),
        Step("ListBatchItems", "batches items {batch_id} --payee {payee_id}",
             batch_id="{batch_id}", payee_id="{payee_id}"),
        Step("ListClaimEntries", "claims entries --payment {id}", payment_id="{id}"),
        Step("ListClaimEntries", child_id="{child_id}"),
        Step("CreateAdjustment", "adjustments create {id} --amount -5 --reason Error --beyond-owed --json",
             payment_id="{id}", amount_cents=-500, reason="Error", beyond_owed=True),
        Step("DecideAdjustment", "adjustments reject {CreateAdjustment} --note No", role="supervisor",
             id="{CreateAdjustment}", decision="ADJUSTMENT_STATUS_REJECTED", note="No"),
        Step("CreateAdjustment", "adjustments create {id} --amount -9 --reason Error --beyond-owed --json",
             payment_id="{id}", amount_cents=-900, reason="Error", beyond_owed=True),
        Step("DecideAdjustment", "adjustments approve {CreateAdjustment}", role="supervisor",
             id="{CreateAdjustment}", decision="ADJUSTMENT_STATUS_APPROVED"),
        Step("ListAdjustments", "adjustments list --child {child_id}", child_id="{child_id}"),
        Step("ListOverpayments", "adjustments overpayments --payee {payee_id}", payee_id="{payee_id}"),
    ]),
    Story("payments", _AGREEMENTS, [
        Step("GetAgreement", "agreements get {id}", id="{id}"),
        Step("ListAgreements", "agreements list --child {child_id}", child_id="{child_id}"),
        Step("ListAgreements", case_id="{case_id}"),
        Step("ListAgreements", payee_id="{payee_id}"),
        Step("ListPayments", agreement_id="{id}"),
        Step("ListPayments", case_id="{case_id}"),
        Step("ExplainChildMonth", "explain {child_id} --month 2026-05", child_id="{child_id}", month="2026-05"),
        Step("ListRuns", "runs list --kind subsidy", kind="RUN_KIND_SUBSIDY"),
        Step("CompleteReview", "agreements review {id}", agreement_id="{id}"),
        Step("AppendTermRevision", "agreements revise {id} --on 2026-05-01 --amount 750",
             agreement_id="{id}", effective_date="2026-05-01", monthly_amount_cents=750_00),
        Step("GenerateBackPay", "back-pay {child_id}", child_id="{child_id}"),
        Step("TransitionAgreementStatus", "agreements suspend {id} --on 2026-06-10",
             agreement_id="{id}", status="AGREEMENT_STATUS_SUSPENDED", effective_date="2026-06-10"),
        Step(None, "agreements activate {id} --on 2026-06-11"),
        Step(None, "agreements terminate {id} --on 2026-06-12"),
        Step(None, "agreements retract {id} --sequence 4 --reason Error"),
        Step("RetractStatusTransition", agreement_id="{id}", sequence=2, reason="Error"),
        Step("CreateAgreement",
             "agreements create --child {new} --payee {payee_id} --program err --amount 700 --start 2026-06-01",
             child_id="{new}", payee_id="{payee_id}", program="SUBSIDY_PROGRAM_ERR",
             monthly_amount_cents=700_00, start_date="2026-06-01"),
    ]),
    Story("payments", "SELECT id, child_id FROM exceptions WHERE status = 'open' AND month = '2026-05-01'", [
        Step("ListExceptions", "exceptions list --child {child_id}", child_id="{child_id}"),
        Step("WaiveException", "exceptions waive {id} --reason Small", id="{id}", reason="Small"),
    ]),
    Story("payments", "SELECT id, child_id, case_id, foster_home_id AS home FROM placements", [
        Step("ListPlacements", "placements list --child {child_id}", child_id="{child_id}"),
        Step("ListPlacements", foster_home_id="{home}"),
        Step("ListPerDiemRates", "rates list"),
        Step("RecordIveEligibility", "placements ive {child_id} --eligible --on 2026-06-01",
             child_id="{child_id}", eligible=True, effective_date="2026-06-01"),
        Step("RecordPlacementEvent", "placements end {id} --child {child_id} --on 2026-06-10",
             kind="PLACEMENT_EVENT_KIND_ENDED", event_id="{other}", placement_id="{id}",
             child_id="{child_id}", end_date="2026-06-10"),
        Step("RecordPlacementEvent",
             "placements activate {new} --child {child_id} --born 2022-01-20 --case {case_id} --home {other} --on 2026-06-10",
             kind="PLACEMENT_EVENT_KIND_ACTIVATED", event_id="{new}", placement_id="{new}",
             child_id="{child_id}", birth_date="2022-01-20", case_id="{case_id}",
             foster_home_id="{other}", start_date="2026-06-10"),
        Step(None, "placements retract {new} --child {child_id} --reason Error"),
    ]),
    Story("payments", "SELECT enrollment_id AS id, household_id FROM issuances WHERE month = '2026-06-01'", [
        Step("ListEnrollments", "enrollments list --household {household_id}", household_id="{household_id}"),
        Step("ListIssuances", "issuances list --household {household_id}", household_id="{household_id}"),
        Step("ChangeAllotment", "enrollments change-allotment {id} --allotment 350 --from 2026-06",
             id="{id}", effective_month="2026-06", monthly_allotment_cents=350_00),
        Step("GetStatus", "status"),
        Step("SetClock", "set-clock --today 2026-06-15", today="2026-06-15"),
    ]),
    Story("payments", "SELECT id, household_id FROM snap_adverse_actions WHERE status = 'scheduled'", [
        Step("ListAdverseActions", "adverse-actions list --household {household_id}", household_id="{household_id}"),
        Step("StopAdverseAction", "adverse-actions stop {id} --kind veto --reason Hearing",
             id="{id}", kind="STOP_KIND_VETO", reason="Hearing"),
    ]),
    Story("payments", "SELECT id, periodic_report_id FROM snap_adverse_actions WHERE status = 'enacted'", [
        Step("ConfirmTermination", role="peer",
             periodic_report_id="{periodic_report_id}", generation=1, adverse_action_id="{id}"),
        Step("ReopenAdverseAction", role="peer", id="{id}", periodic_report_id="{periodic_report_id}",
             received_date="2026-06-10", form_kind="528", reopened_by="a-worker"),
    ]),
]
# fmt: on
