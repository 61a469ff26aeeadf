"""Hand-overs that a restore lost are read back from their files."""

import csv

import pytest

from benefits.client import Reason
from benefits.payments.v1.batches_pb2 import BatchSealed
from benefits.payments.v1.issuances_pb2 import BenefitsIssued
from common.values.row_check import row_check
from payments_svc.child_welfare.batches import building
from payments_svc.snap.issuance import handing_over
from tests.harness import debts, paying
from tests.harness import enrollments as snap
from tests.harness.agreements import (
    create_agreement,
    get_agreement,
    import_agreements,
    import_row,
    revise,
)
from tests.harness.certifications import certify
from tests.harness.clocks import set_today
from tests.harness.expect import an_id, refused
from tests.harness.one_offs import clothe, key_one_off
from tests.harness.payments import generate, live_payments
from tests.harness.placements import generate_perdiem, place, record, record_ive, set_rate
from tests.harness.server_holds import last_handover_of


class Files:
    """The exports that an office keeps."""

    def __init__(self, cli, payments, folder):
        self.cli, self.payments, self.folder, self.kept = cli, payments, folder, {}

    def export(self, number):
        commands = (f"payments handovers export {number} {how}" for how in ("--items", ""))
        return [self.cli(command).out for command in commands]

    def keep(self):
        for number in range(1, last_handover_of(self.payments) + 1):
            self.kept.setdefault(number, self.export(number))

    def read_back(self, number, options="", status=0, text=None):
        path = self.folder / "handover.csv"
        path.write_bytes((self.kept[number][0] if text is None else text).encode())
        done = self.cli(f"payments handovers read-back {path} {options}", status=status)
        return " ".join((done.out + done.err).split())

    def lift(self):
        assert {number: self.export(number) for number in self.kept} == self.kept
        self.cli("payments invariants")
        self.cli(f"payments lift-hold --last-handover {max(self.kept)} --reason Restored --yes")


@pytest.fixture
def files(cli, payments, tmp_path):
    return Files(cli, payments, tmp_path)


def close(payments):
    generate(payments, whole_window=True)
    generate_perdiem(payments, whole_window=True)
    return paying.pay(payments)


def claimed(payments, quarter="2026-Q1"):
    return list(paying.claim(payments, quarter).lines)


def test_a_month_that_was_paid_after_the_dump_does_not_go_out_again(
    payments, renewals, back_up, cli, files
):
    create_agreement(payments, "2026-03-01")
    set_rate(payments)
    set_rate(payments, 28_80, on="2026-03-20")
    stay = place(payments)
    record_ive(payments, stay.child_id, "2026-03-12")
    snap.certify_and_enroll(payments, renewals, "2026-03-01")
    restore = back_up(payments)

    def close_march():
        generate(payments, "2026-03")
        generate_perdiem(payments, "2026-03")
        cli("payments approve --month 2026-03", role="finance")
        batch = cli("payments batches issue --json", role="finance").json.get("batch")
        return batch, cli("payments issuances issue --month 2026-03 --json").json["counters"]

    batch, counters = close_march()
    assert (batch["line_count"], counters["generated_cents"]) == (2, "30000")
    files.keep()
    as_claimed = claimed(payments)
    restore()
    for server in payments, renewals:
        server.set_today("2026-04-02")

    refusal = cli("payments lift-hold --last-handover 2 --reason Restored", status=1)
    assert "1 to 2" in refusal.err
    assert "Read back hand-over 1 first" in files.read_back(2, status=1)
    assert "Nothing was written" in files.read_back(1, "--preview")
    assert last_handover_of(payments) == 0
    assert "2 new" in files.read_back(1)
    assert "1 new" in files.read_back(2)
    assert "2 already on file" in files.read_back(1)
    files.lift()

    batch, counters = close_march()
    assert (batch, counters["generated_cents"], last_handover_of(payments)) == (None, "0", 2)
    assert (claimed(payments), claimed(payments, "2026-Q2")) == (as_claimed, [])
    assert paying.exceptions(payments) == []
    assert "Do not send it again" in cli("payments close 2026-03 --preview").out
    assert payments.events(BatchSealed) == payments.events(BenefitsIssued) == []


def test_records_that_were_lost_are_named_and_may_be_keyed_again_under_new_ids(
    payments, renewals, back_up, files
):
    set_rate(payments)
    restore = back_up(payments)
    ids = {"child_id": an_id(), "payee_id": an_id()}
    create_agreement(payments, "2026-02-01", **ids)
    stay = place(payments)
    clothe(payments, stay)
    case = certify(renewals, "2026-03-01", "2026-12-31")
    snap.enroll(payments, case)
    close(payments)
    snap.issue(payments)
    files.keep()
    restore()

    problems = files.read_back(1, status=1)
    assert f"agreement of child {ids['child_id']} in program err, paying $700.00" in problems
    assert f"placement {stay.id} of child {stay.child_id}" in problems
    create_agreement(payments, "2026-02-01", **ids)
    place(payments, child_id=stay.child_id, foster_home_id=stay.foster_home_id)
    again = clothe(payments, stay)
    generate(payments, whole_window=True)
    paying.approve(payments)
    assert f"One-off {again.id} repeats" in files.read_back(1)
    assert f"enrollment of household {case.household_id}" in files.read_back(2, status=1)
    snap.enroll(payments, case, dollars=250)
    files.read_back(2)
    files.lift()

    assert not close(payments).id
    assert snap.issue(payments).counters.generated == 0
    assert paying.exceptions(payments) == []
    assert [(o.issued_cents, o.owed_cents) for o in snap.overissuances(payments)] == [
        (30000, 25000)
    ]


def test_what_went_out_stands_though_the_restored_facts_differ(payments, back_up, files):
    set_rate(payments)
    stay, raised = place(payments), create_agreement(payments, "2026-03-01")
    generate(payments)
    restore = back_up(payments)
    revise(payments, raised, "2026-03-01", 750_00)
    close(payments)
    files.keep()
    restore()

    # It voids the very payment that had gone out, and writes another.
    record(payments, stay.ended("2026-03-14"))
    files.read_back(1)
    files.lift()

    assert not close(payments).id
    assert paying.exceptions(payments) == [
        ("2026-03", "coverage_mismatch", -18 * 27_80),
        ("2026-03", "pricing_mismatch", -50_00),
    ]


def test_adjustments_debts_and_returns_are_asked_for_in_their_turn(payments, back_up, files):
    over, short, back = (create_agreement(payments, "2026-03-01") for _ in range(3))
    restore = back_up(payments)
    first = close(payments)
    rows = {row.agreement_id: row for row in live_payments(payments)}

    def correct():
        for agreement, cents in (over, -600_00), (short, 50_00):
            revise(payments, agreement, "2026-03-01", 700_00 + cents)
            revise(payments, agreement, "2026-04-01", 700_00)
            paying.adjust(payments, rows[agreement.id], cents)
        paying.return_line(payments, first.id, rows[back.id].payee_id)
        (debt,) = debts.list_debts(payments)
        debts.plan(payments, debt, 125_00)
        return debt

    payments.set_today("2026-04-15")
    debt = correct()
    assert close(payments).total_cents == 4 * 700_00 + 50_00 - 125_00
    debts.second(payments, debts.repay(payments, debt, 500_00))
    assert close(payments).total_cents == 25_00
    files.keep()
    as_claimed = claimed(payments, "2026-Q2")
    restore()
    payments.set_today("2026-04-20")

    files.read_back(1)
    problems = files.read_back(2, status=1)
    assert f"key and approve $50.00 more on payment {rows[short.id].id}" in problems
    assert f"the decrease of payment {rows[over.id].id}" in problems
    assert f"batches return {first.id} --payee {rows[back.id].payee_id}" in problems
    debt = correct()
    files.read_back(2)
    files.read_back(3)
    debts.repay(payments, debt, 500_00)
    files.lift()

    assert not close(payments).id
    assert debts.get_debt(payments, debt).balance_cents == 0
    assert (claimed(payments, "2026-Q2"), paying.exceptions(payments)) == (as_claimed, [])


def test_a_lost_hand_cheque_is_recorded_again_under_the_id_that_a_later_file_names(
    payments, back_up, files
):
    agreement = create_agreement(payments, "2026-03-01")
    cheque = {"child_id": agreement.child_id, "month": "2026-03", "reference": "501"}
    cheque |= {"amount_cents": 900_00}
    restore = back_up(payments)

    def record_the_cheque(**fields):
        paying.record_outside(payments, agreement.terms[0].payee_id, **cheque, **fields)
        return debts.list_debts(payments)[0]

    debt = record_the_cheque()
    debts.plan(payments, debt, 125_00)
    payments.set_today("2026-04-15")
    close(payments)
    files.keep()
    restore()
    payments.set_today("2026-04-15")

    assert f"--lost-payment {debt.payment_id}" in files.read_back(1, status=1)
    record_the_cheque(lost_payment_id=debt.payment_id)
    files.read_back(1)

    files.lift()
    assert [each.balance_cents for each in debts.list_debts(payments)] == [75_00]


def test_one_offs_that_paid_lost_exceptions_pay_them_again(payments, back_up, files):
    row = import_row()
    import_agreements(payments, [row])
    agreement = get_agreement(payments, row["agreement_id"])
    restore = back_up(payments)
    clothes = key_one_off(
        payments, child_id=row["child_id"], payee_id=an_id(), kind="clothing", amount_cents=300_00
    )
    first = paying.pay(payments)

    def list_them():
        paying.return_line(payments, first.id, clothes.payee_id)
        revise(payments, agreement, "2026-02-01", 750_00)
        return [key_one_off(payments, exception_id=e.id) for e in paying.list_exceptions(payments)]

    assert len(list_them()) == 2
    paying.pay(payments)
    files.keep()
    restore()

    files.read_back(1)
    problems = files.read_back(2, status=1)
    assert "Correct the facts again" in problems
    assert f"sends one-off {clothes.id} again" in problems
    list_them()
    assert files.read_back(2).count("is cancelled") == 2
    files.lift()

    assert not paying.pay(payments).id
    assert paying.exceptions(payments) == []


def test_back_benefits_that_paid_a_claim_are_read_back(payments, renewals, back_up, files):
    case = snap.certify_and_enroll(payments, renewals, "2026-01-01")
    snap.issue(payments, whole_window=True)
    enrollment = snap.enrollment_of(payments, case)
    snap.change_allotment(payments, enrollment, "2026-03", 200, last_month="2026-03")
    snap.change_allotment(payments, enrollment, "2026-02", 450, last_month="2026-02")
    restore = back_up(payments)
    debt = snap.establish(payments, case)
    set_today("2026-04-15", payments, renewals)
    assert snap.issue(payments, month="2026-02").counters.offsets_cents == 100_00
    files.keep()
    restore()
    set_today("2026-04-16", payments, renewals)

    files.read_back(2)
    files.lift()

    assert snap.issue(payments, month="2026-02").counters.generated == 0
    assert (debts.get_debt(payments, debt).balance_cents, payments.violations()) == (0, {})


def test_a_snap_debt_that_was_lost_comes_back_with_its_offset_and_its_refund(
    payments, renewals, back_up, files
):
    case = snap.certify_and_enroll(payments, renewals, "2026-01-01")
    snap.issue(payments)
    snap.change_allotment(payments, snap.enrollment_of(payments, case), "2026-03", 200)
    restore = back_up(payments)
    debt = snap.establish(payments, case)
    for server in payments, renewals:
        server.set_today("2026-04-15")
    assert snap.issue(payments).counters.offsets_cents == 20_00
    debts.second(payments, debts.repay(payments, debt, 85_00))
    assert snap.issue(payments).counters.refunds_cents == 5_00
    files.keep()
    restore()
    set_today("2026-04-16", payments, renewals)

    assert "enter again any repayment" in files.read_back(2)
    files.read_back(3)
    debts.repay(payments, debt, 85_00)
    files.lift()

    assert snap.issue(payments).counters.generated == 0
    assert debts.get_debt(payments, debt).balance_cents == 0
    assert snap.overissuances(payments) == []


def test_a_batch_and_a_run_that_were_under_way_at_the_dump_are_finished(
    payments, renewals, back_up, files, monkeypatch
):
    def crash(*_):
        raise ConnectionError

    def owe():
        create_agreement(payments, "2026-03-01")
        snap.certify_and_enroll(payments, renewals, "2026-03-01")

    owe()
    with monkeypatch.context() as patch:
        patch.setattr(building, "close", crash)
        patch.setattr(handing_over, "hand_over", crash)
        for send in close, snap.issue:
            with refused(Reason.INTERNAL_ERROR):
                send(payments)
    owe()
    restore = back_up(payments)
    assert close(payments).line_count == 2
    snap.issue(payments)
    files.keep()
    restore()

    assert [last_handover_of(payments), len(paying.list_batches(payments))] == [0, 1]
    files.read_back(1)
    files.read_back(2)
    files.lift()

    assert not close(payments).id
    snap.issue(payments)
    assert (last_handover_of(payments), payments.violations()) == (2, {})


def test_a_file_that_is_not_the_whole_of_the_next_hand_over_is_refused(payments, back_up, files):
    for _ in range(2):
        create_agreement(payments, "2026-03-01")
    restore = back_up(payments)
    batch = close(payments)
    files.keep()
    by_item, by_line = files.kept[1]
    header, one, two = by_item.splitlines(keepends=True)

    def rewritten(old, new):
        rows = (cells[:-1] for cells in csv.reader([r.replace(old, new) for r in (one, two)]))
        return header + "".join(",".join([*cells, row_check(cells)]) + "\n" for cells in rows)

    following = rewritten(f'1,"{batch.id}"', f'2,"{an_id()}"')
    assert "only after a restore" in files.read_back(1, status=1, text=following)
    restore()

    for text, saying in [
        ("", "--items"),
        (by_line, "--items"),
        (by_item.replace(",", ";"), "Error: The file must be a hand-over"),
        (by_item.replace("created_by,approved_by", "approved_by,created_by"), "header and all"),
        (header, "only its header"),
        (header + one, "the file has 1 and $700.00"),
        (by_item[:-20], "row 3"),
        (header + one + one, "repeats row 2"),
        (header + one + two.replace(two[1:9], "00000000", 1), "row 3 is not as it was exported"),
        (header + one + following.splitlines(keepends=True)[2], "another hand-over"),
        (rewritten("2026-03-15", "2026-03-16"), "after today"),
        (rewritten("2026-03-31", "2026-03-30"), "cannot have sent"),
    ]:
        assert saying in files.read_back(1, status=1, text=text)
    assert (last_handover_of(payments), live_payments(payments)) == (0, [])
    quoted = '"' + header.rstrip().replace(",", '","') + '"\r\n'
    files.read_back(1, text=f"{quoted}{one},,\r\n{two} \r\n".replace("\n", ""))
    assert "another hand-over" in files.read_back(1, status=1, text=rewritten(batch.id, an_id()))


def test_one_households_hand_over_is_read_back_while_another_runs_issuances_wait(
    payments, renewals, back_up, files, monkeypatch
):
    snap.certify_and_enroll(payments, renewals, "2026-03-01")
    with monkeypatch.context() as patch, refused(Reason.INTERNAL_ERROR):
        patch.setattr(handing_over, "hand_over", lambda *_: 1 / 0)
        snap.issue(payments)
    expedited = snap.certify_and_enroll(payments, renewals, "2026-03-01")
    restore = back_up(payments)
    snap.issue(payments, household_id=expedited.household_id)
    files.keep()
    restore()

    files.read_back(1)
    files.lift()

    assert snap.issue(payments).counters.generated == 0
    assert (last_handover_of(payments), payments.violations()) == (2, {})
