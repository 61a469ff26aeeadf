"""What finance does about one child's payments and payees."""

from tests.faults.client import word

_PAID_BY_HAND = ("owed_before_window", "owed_after_return", "owed_after_run", "pricing_mismatch")


def subject_of(case, exception):
    """A key to sort by. The server's ids would make one seed choose differently each time."""
    place = case.payees.index(exception.payee_id) if exception.payee_id else -1
    return exception.month, exception.kind, place, exception.owed_cents, exception.paid_cents


def _pick_exception(case):
    return case.pick("exception", case.all("ListExceptions"), lambda e: subject_of(case, e))


def adjust(case):
    """By the difference that is listed, or by a wrong amount that a second person may approve."""
    exception = _pick_exception(case)
    if exception and exception.payment_id and exception.difference_cents:
        cents = exception.difference_cents // case.random.choice([1, 1, 1, 1, 10])
        keyed = case.do("CreateAdjustment", payment_id=exception.payment_id, amount_cents=cents)
        if keyed and case.chance(0.85):
            decision = "approved" if case.chance(0.9) else "rejected"
            case.do("DecideAdjustment", id=keyed.id, decision=decision)


def adjust_all(case):
    if case.all("ListExceptions") and case.do("AdjustExceptions", child_id=case.id):
        case.do("ApproveAdjustments", child_id=case.id)


def waive(case):
    if exception := _pick_exception(case):
        case.do("WaiveException", id=exception.id)


def pay_by_hand(case):
    """A cheque for a month that is listed as short: for all of it, for part, or for too much."""
    exception = _pick_exception(case)
    if exception and word(exception, "kind") in _PAID_BY_HAND and exception.difference_cents > 0:
        cents = exception.difference_cents * case.random.choice([2, 2, 1, 3]) // 2
        cheque = {"payee_id": exception.payee_id, "reference": f"H{len(case.answers)}"}
        month = {"child_id": case.id, "month": exception.month}
        if keyed := case.do("RecordOutsidePayment", amount_cents=cents, **cheque, **month):
            case.office.bank.cheques[exception.payee_id, keyed.id] = cents
            case.must("DecideOutsidePayment", id=keyed.id)


def waive_all(case):
    """A large sum is forgiven only when a second person repeats the call."""
    listed = case.all("ListExceptions")
    if overpaid := [each.id for each in listed if each.difference_cents < 0]:
        for person in case.office.supervisor, case.office.finance:
            if case.chance(0.8):
                case.do("WaiveExceptions", by=person, exception_ids=overpaid)


def withdraw_a_waiver(case):
    waived = case.all("ListExceptions", status="waived")
    if exception := case.pick("waiver", waived, lambda each: subject_of(case, each)):
        case.do("WithdrawWaiver", id=exception.id)


def key_arrears(case):
    """By hand, without naming the exception, and now and then a second time."""
    exception = _pick_exception(case)
    if exception and exception.payee_id and exception.difference_cents > 0:
        for _ in range(case.random.choice([1, 1, 2])):
            case.do(
                "CreateOneOff",
                child_id=case.id,
                payee_id=exception.payee_id,
                kind="arrears",
                amount_cents=exception.difference_cents // case.random.choice([1, 1, 2]),
                service_date=f"{exception.month}-01",
            )


def pay_an_exception(case):
    if exception := _pick_exception(case):
        if word(exception, "kind") == "owed_before_window":
            case.do("GenerateBackPay", child_id=case.id)
        elif word(exception, "kind") in ("one_off_returned", "previous_system_estimate"):
            case.do("CreateOneOff", exception_id=exception.id)


def key_a_one_off(case):
    case.do(
        "CreateOneOff",
        child_id=case.id,
        payee_id=case.random.choice(case.payees),
        kind=case.random.choice(["clothing", "clothing", "other"]),
        amount_cents=case.dollars(50, 400),
        service_date=case.past_day(),
    )
    if case.refusal is None and case.chance(0.3):
        case.do("CancelOneOff", id=case.writes[-1].response.id)


def clear_by_hand(case):
    if issued := [each.id for each in case.all("ListPayments", status="issued")]:
        case.do("ClearPayments", payment_ids=issued)


def stop_a_line(case):
    """Finance tells the bank to stop a line, and records that. The bank may pay it anyway."""
    waiting = [line for line in case.office.bank.lines_of(case) if line.news]
    if waiting:
        line, is_too_late = waiting[-1], case.chance(0.4) or waiting[-1].has_cleared
        if case.do("ReturnBatchLine", batch_id=line.batch_id, payee_id=line.payee_id):
            line.news = line.news if is_too_late else []


def return_the_wrong_line(case):
    """It has cleared, and the bank will say no more of it. Only people can put that right."""
    if paid := [line for line in case.office.bank.lines_of(case) if line.has_cleared]:
        line = case.random.choice(paid)
        case.do("ReturnBatchLine", batch_id=line.batch_id, payee_id=line.payee_id)


def hold(case):
    case.do("HoldPayee", payee_id=case.random.choice(case.payees))


STEPS = [key_a_one_off, key_a_one_off, clear_by_hand, stop_a_line, stop_a_line, hold]
STEPS += [withdraw_a_waiver, return_the_wrong_line]
ON_EXCEPTIONS = [adjust, adjust, adjust_all, waive, pay_by_hand, pay_an_exception]
ON_EXCEPTIONS += [waive_all, waive_all, key_arrears, key_arrears]
