"""What a worker does to a child's subsidy agreements."""

from functools import partial

from tests.faults.client import word
from tests.faults.days import DAY, LONG_AGO, OPENING_DAY, month_after, month_text, parse

RIVALS = "of two rival writes, one is refused"


def standing_transitions(agreement):
    return [each for each in agreement.transitions if not each.retracted_by]


def start_of(agreement):
    return parse(min(each.effective_date for each in agreement.terms))


def pick(case):
    """One that has not been wholly retracted."""
    held = [case.get("GetAgreement", id=each.id) for each in case.all("ListAgreements")]
    return case.pick("agreement", filter(standing_transitions, held), start_of)


def new_term(case):
    cents, payee_id = case.dollars(500, 900), case.random.choice(case.payees)
    return {"monthly_amount_cents": cents, "payee_id": payee_id}


def part_of_a_term(case):
    term, amount = new_term(case), ["monthly_amount_cents"]
    return {name: term[name] for name in case.random.choice([term, amount, amount, ["payee_id"]])}


def _first_review(case):
    return month_after(case.today, case.random.randint(2, 6))


def create(case, start=None, term=None):
    start, term = start or case.past_day(), term or new_term(case)
    program, review = case.random.choice(case.programs), _first_review(case)
    case.touch("agreement", start)
    if case.comes_by_file and not case.all("ListAgreements"):
        begins = month_text(month_after(start)) if program != "err" else None
        return _import(case, program, start, term, LONG_AGO, review, begins)
    fields = {"child_id": case.id, "program": program, "start_date": start, **term}
    fields |= {"transfer_date": None if program == "err" else start, "next_review_due": review}
    return case.do("CreateAgreement", **fields)


def take_over(case, start, paid_through):
    program, term = case.random.choice(case.programs), new_term(case)
    _import(case, program, start, term, paid_through, _first_review(case))


def _import(case, program, start, term, paid_through, review, begins=None):
    row = {"agreement_id": case.new_id(), "child_id": case.id, "payee_id": term["payee_id"]}
    row |= {"program": program, "start_date": start, "next_review_due": review}
    row |= {"monthly_amount": term["monthly_amount_cents"] // 100, "payments_begin_month": begins}
    case.file("ImportAgreements", row, paid_through=paid_through)


def create_twice_at_once(case):
    """As by two workers. Only one agreement may come of it."""
    fields = {"child_id": case.id, "program": "err", "start_date": OPENING_DAY, **new_term(case)}
    workers = case.office.caseworker, case.office.supervisor
    rivals = (partial(case.do_as, each, "CreateAgreement", **fields) for each in workers)
    if all(case.office.race("outbox", *rivals)):
        case.office.history.broke(RIVALS, "the child has two active agreements", case.life)


def revise(case, agreement):
    day = case.past_day(start_of(agreement))
    fields = {"agreement_id": agreement.id, "effective_date": day, **part_of_a_term(case)}
    case.do("AppendTermRevision", **fields)


def change_status(case, agreement):
    latest = standing_transitions(agreement)[-1]
    other = "suspended" if word(latest) == "active" else "active"
    return case.do(
        "TransitionAgreementStatus",
        agreement_id=agreement.id,
        status=case.random.choices([other, "terminated"], [3, 1])[0],
        effective_date=case.past_day(parse(latest.effective_date) + DAY),
    )


def retract_status(case, agreement):
    sequence = standing_transitions(agreement)[-1].sequence
    return case.do("RetractStatusTransition", agreement_id=agreement.id, sequence=sequence)


def retract_wholly(case, agreement):
    """Whether every status was retracted."""
    while agreement and standing_transitions(agreement):
        agreement = retract_status(case, agreement)
    return bool(agreement)


def key_again(case, agreement):
    if retract_wholly(case, agreement):
        create(case, start_of(agreement))


def schedule(case, agreement):
    day = case.day(5, 20, 50, earliest=case.today + DAY)
    change = {"kind": "revision", **part_of_a_term(case)} if case.chance(0.7) else {"kind": "end"}
    case.do("ScheduleChange", agreement_id=agreement.id, effective_date=day, **change)


def review(case, agreement):
    case.do("CompleteReview", agreement_id=agreement.id)


def _on_an_agreement(edit, case):
    agreement = pick(case)
    edit(case, agreement) if agreement else create(case)


_EDITS = [*[revise] * 5, *[change_status] * 2, retract_status, key_again, schedule, review, review]
STEPS = [*(partial(_on_an_agreement, edit) for edit in _EDITS), create]
