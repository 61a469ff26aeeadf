"""Children in care, July to October 2026. A subsidy is $700 from August 1, unless stated."""

from io import BytesIO

from benefits.client import import_requests
from benefits.payments.v1.batches_pb2 import ImportBankFileRequest
from tests.harness import agreements, debts, paying, scheduling
from tests.harness.payments import generate, live_payments
from tests.harness.placements import Stay, generate_perdiem, record, record_ive, set_rate

# Three children of one payee. August is overpaid by $300 for each.
SIBLINGS = ("debt_with_a_plan", "debt_with_a_smaller_plan", "debt_partly_repaid")
SHORT_IN_AUGUST = ("shortfall_waived", "arrears_by_hand")


class Children:
    def __init__(self, story):
        self.story = story
        self.payments = story.payments
        self.agreements = {}

    def july(self):
        """The open batch of 0.1.0 goes out. The debt that the upgrade opened stays unconfirmed."""
        self.close("july_batch")
        for name in ("approved", "pending", "not_generated", "returned", "guardianship"):
            agreement_id = self.story.records[name]["agreement_id"]
            scheduling.schedule_end(self.payments, "2026-08-01", agreement_id=agreement_id)

    def august(self):
        payee_id = self.story.new_id()
        for name in SIBLINGS:
            self._agree(name, payee_id=payee_id)
        for name in (*SHORT_IN_AUGUST, "line_returned"):
            self._agree(name)
        self._agree("pinned", 600_00, "sg", start_date="2026-06-01", transfer_date="2026-06-01")
        self.close("august_batch")

    def september(self):
        for name in SIBLINGS:
            self._overpay(name)
        self._about_debt("debt_with_a_plan", "RecordRepaymentPlan", monthly_cents=100_00)
        self._about_debt("debt_with_a_smaller_plan", "RecordRepaymentPlan", monthly_cents=60_00)
        self._about_debt("debt_partly_repaid", "ProposeWriteOff", amount_cents=50_00)
        self._write(
            "RecordRepayment",
            id=self.story.records["debt_partly_repaid"]["debt_id"],
            amount_cents=120_00,
            reference="Cheque 1041",
        )
        self._pay_short_months()
        self._pin_an_amount()

    def october(self):
        payments, records = self.payments, self.story.records
        self._place_late()
        self.close("october_batch")
        self._reconcile(records["october_batch"]["batch_id"])

        self._agree("approved_in_october", 500_00, start_date="2026-10-01")
        generate(payments)
        paying.approve(payments)
        self._agree("pending_in_october", 450_00, start_date="2026-10-01")
        generate(payments)
        self._key_one_off("september_paid_in_october", kind="clothing", amount_cents=200_00)
        scheduling.raise_program(payments, "2027-01-01", basis_points=300)
        self._write(
            "ScheduleChange",
            "admin",
            kind="SCHEDULED_CHANGE_KIND_END",
            agreement_id=records["pending_in_october"]["agreement_id"],
            effective_date="2026-12-01",
        )

    def close(self, name):
        """Gives the number of the hand-over."""
        generate(self.payments, whole_window=True)
        generate_perdiem(self.payments, whole_window=True)
        paying.approve(self.payments)
        batch = paying.issue(self.payments).batch
        self.story.name(name, batch_id=batch.id)
        return batch.handover_number

    def _overpay(self, name):
        august = self._change_august(name, 400_00)
        paying.adjust(self.payments, august, -300_00)
        (debt,) = debts.list_debts(self.payments, child_id=august.child_id)
        self.story.name(name, debt_id=debt.id)

    def _pay_short_months(self):
        """Each is $50 short. Arrears that name no exception leave their month listed."""
        for name in SHORT_IN_AUGUST:
            self._change_august(name, 750_00)
        paying.waive(self.payments, self._exception("shortfall_waived", "2026-08"))
        self._key_one_off(
            "arrears_by_hand", kind="arrears", amount_cents=50_00, service_date="2026-08-01"
        )
        name = "imported_agreement"
        imported = agreements.get_agreement(self.payments, self.story.records[name]["agreement_id"])
        agreements.revise(self.payments, imported, "2026-02-01", 750_00)
        agreements.revise(self.payments, imported, "2026-03-01", 700_00)
        exception_id = self._exception(name, "2026-02").id
        arrears = self._write(
            "CreateOneOff", "caseworker", exception_id=exception_id, reason="Due."
        )
        self.story.name(name, one_off_id=arrears["id"])

    def _pin_an_amount(self):
        """Taking back September's raise leaves a term of $600, which cuts August's raise short."""
        raise_program = scheduling.raise_program
        raise_program(self.payments, "2026-09-01", "sg", basis_points=1000)
        raise_program(self.payments, "2026-09-01", "sg", basis_points=0, replace=True)
        raise_program(self.payments, "2026-08-01", "sg", basis_points=1000)

    def _place_late(self):
        """September's $3,000 is eligible for IV-E, and is paid in the next federal fiscal year."""
        ids = {key: self.story.new_id() for key in ("child_id", "foster_home_id", "case_id", "id")}
        stay = Stay(birth_date="2018-06-15", **ids)
        set_rate(self.payments, 100_00, "2026-09-01", "6_to_12", confirm_amount=True)
        record(self.payments, stay.activated("2026-09-01"))
        record(self.payments, stay.ended("2026-10-01"))
        record_ive(self.payments, stay.child_id, "2026-09-01")
        self.story.name(
            "september_paid_in_october",
            placement_id=stay.id,
            child_id=stay.child_id,
            payee_id=stay.foster_home_id,
        )

    def _reconcile(self, batch_id):
        """One line clears. Another comes back, which holds its payee."""
        rows = [
            {
                "batch_id": batch_id,
                "payee_id": self.story.records[name]["payee_id"],
                "amount": dollars,
                "status": status,
                "date": "2026-10-05",
                "reference": f"T-{status}",
            }
            for name, dollars, status in (
                ("pinned", "600.00", "cleared"),
                ("line_returned", "700.00", "returned"),
            )
        ]
        requests = import_requests(ImportBankFileRequest(), BytesIO(agreements.csv_of(rows)))
        paying.paying(self.payments).ImportBankFile(requests)

    def _agree(self, name, cents=700_00, program="err", **fields):
        ids = {
            key: fields.pop(key, None) or self.story.new_id() for key in ("child_id", "payee_id")
        }
        request = {"start_date": "2026-08-01", "monthly_amount_cents": cents} | ids | fields
        program = f"SUBSIDY_PROGRAM_{program.upper()}"
        created = self._write("CreateAgreement", "admin", program=program, **request)
        self.story.name(name, agreement_id=created["id"], **ids)
        self.agreements[name] = agreements.get_agreement(self.payments, created["id"])

    def _change_august(self, name, cents):
        """Gives August's payment. Later months stay at $700."""
        agreement = self.agreements[name]
        agreements.revise(self.payments, agreement, "2026-08-01", cents)
        agreements.revise(self.payments, agreement, "2026-09-01", 700_00)
        (august,) = live_payments(self.payments, agreement_id=agreement.id, month="2026-08")
        self.story.name(name, payment_id=august.id)
        return august

    def _exception(self, name, month):
        child_id = self.story.records[name]["child_id"]
        (exception,) = paying.list_exceptions(self.payments, child_id=child_id, month=month)
        self.story.name(name, exception_id=exception.id)
        return exception

    def _key_one_off(self, name, **fields):
        whose = {key: self.story.records[name][key] for key in ("child_id", "payee_id")}
        keyed = self._write("CreateOneOff", "caseworker", reason="Due.", **whose | fields)
        self.story.name(name, one_off_id=keyed["id"])

    def _about_debt(self, name, method, **fields):
        self._write(method, id=self.story.records[name]["debt_id"], reason="Agreed.", **fields)

    def _write(self, method, role="finance", **request):
        return self.story.write_once(self.payments, method, role, **request)
