"""Mistakes, each with the way back that docs/ways-back.md gives for it.

Each is run for both twins with the same dice. What comes before `yield` is done today, and is done
wrongly for only one twin. What comes after it is the correction, which may be weeks later. Dice are
thrown before the twins' paths part.
"""

from functools import partial

from tests.faults.days import DAY, first_month_after_notice, month_after, month_text, parse
from tests.faults.repertoire import agreements, households, placements


def a_wrong_term(case, is_wrong):
    """A wrong amount or payee is corrected by another revision from the same day."""
    if agreement := agreements.pick(case):
        day = case.past_day(agreements.start_of(agreement))
        right, wrong = agreements.new_term(case), agreements.new_term(case)
        revise = partial(case.do, "AppendTermRevision", agreement_id=agreement.id)
        revise(effective_date=day, **wrong if is_wrong else right)
        yield
        if is_wrong:
            revise(effective_date=day, **right)


def a_term_that_was_never_agreed(case, is_wrong):
    if agreement := agreements.pick(case):
        # A raise leaves alone an amount that is stated from its own day. Raises begin on the 1st.
        day = case.past_day(agreements.start_of(agreement))
        fields = {"effective_date": day, **agreements.part_of_a_term(case)}
        its = {"agreement_id": agreement.id}
        if is_wrong and day.day > 1 and (made := case.do("AppendTermRevision", **its, **fields)):
            yield
            revision = made.terms[-1].revision
            case.do("RetractAgreementEntry", **its, term_revision=revision, confirm_amount=True)


def a_review_that_never_happened(case, is_wrong):
    if (agreement := agreements.pick(case)) and is_wrong:
        its = {"agreement_id": agreement.id}
        if made := case.do("CompleteReview", **its):
            yield
            case.do("RetractAgreementEntry", **its, review_sequence=made.reviews[-1].sequence)


def a_wrong_status(case, is_wrong):
    if (agreement := agreements.pick(case)) and not case.all("ListScheduledChanges"):
        latest = agreements.standing_transitions(agreement)[-1]
        day = case.past_day(parse(latest.effective_date) + DAY)
        fields = {"agreement_id": agreement.id, "status": "terminated", "effective_date": day}
        if is_wrong and (ended := case.do("TransitionAgreementStatus", **fields)):
            yield
            agreements.retract_status(case, ended)


def an_agreement_for_the_wrong_child(case, is_wrong):
    fields = {"start_date": case.past_day(), **agreements.new_term(case)}
    if is_wrong and (made := case.do("CreateAgreement", child_id=case.id, program="err", **fields)):
        yield
        agreements.retract_wholly(case, case.get("GetAgreement", id=made.id))


def a_wrong_scheduled_end(case, is_wrong):
    if (agreement := agreements.pick(case)) and is_wrong:
        fields = {"agreement_id": agreement.id, "effective_date": month_after(case.today, 4)}
        if scheduled := case.do("ScheduleChange", kind="end", **fields):
            yield
            case.do("WithdrawScheduledChange", id=scheduled.id)


def a_raise(_case, _is_wrong):
    """The office makes this mistake for a whole program, and only one twin is in that program."""
    yield


def a_wrong_fact_of_a_placement(case, is_wrong):
    if placement := placements.pick(case):
        wrong = {"foster_home_id": case.random.choice(case.payees), "start_date": case.past_day()}
        wrong["birth_date"] = parse(placement.birth_date) - DAY * 365
        fact = case.random.choice(list(wrong))
        correct = partial(case.do, "CorrectPlacement", placement_id=placement.id)
        if is_wrong and correct(**{fact: wrong[fact]}):
            yield
            correct(**{fact: getattr(placement, fact)})


def an_end_that_never_happened(case, is_wrong):
    if (placement := placements.pick(case)) and not placement.end_date:
        day = case.past_day(placements.start_of(placement))
        if is_wrong and placements.send_event(case, placement.id, "ended", end_date=day):
            yield
            case.do("CorrectPlacement", placement_id=placement.id, remove_end=True)


def a_placement_retracted(case, is_wrong):
    placement = placements.pick(case)
    starts = [each.start_date for each in placements.standing(case)]
    # Its new id would change the order of two placements that start together.
    if is_wrong and len(set(starts)) == len(starts) > 0 and not case.all("ListScheduledChanges"):
        placements.retract(case, placement)
        yield
        names = "birth_date", "case_id", "foster_home_id", "start_date", "paid_through"
        facts, new_id = {name: getattr(placement, name) for name in names}, case.new_id()
        placements.send_event(case, new_id, "activated", **facts)
        if placement.end_date:
            placements.send_event(case, new_id, "ended", end_date=placement.end_date)


def a_wrong_finding(case, is_wrong):
    day, eligible = case.past_day(), case.chance(0.5)
    record = partial(case.do, "RecordIveEligibility", child_id=case.id, effective_date=day)
    record(eligible=eligible != is_wrong)
    yield
    if is_wrong:
        record(eligible=eligible)


def a_finding_that_was_never_made(case, is_wrong):
    finding = {"child_id": case.id, "effective_date": case.past_day(), "eligible": case.chance(0.5)}
    if is_wrong and (made := case.do("RecordIveEligibility", **finding)):
        yield
        case.do("RetractIveFinding", child_id=case.id, revision=made.revision)


def _set_allotment(case, enrollment, month, cents):
    """If notice protects the months just ahead, the worker corrects those before and after them."""
    change = partial(case.do, "ChangeAllotment", id=enrollment.id, monthly_allotment_cents=cents)
    if not change(effective_month=month_text(month)) and case.refusal == "NOTICE_PERIOD_NOT_MET":
        change(effective_month=month_text(first_month_after_notice(case.today)))
        change(effective_month=month_text(month), last_month=month_text(case.today))


def a_wrong_allotment(case, is_wrong):
    period = households.pick(case)
    month, right = first_month_after_notice(case.today), households.allotment(case)
    wrong = case.random.choice([right // 1000 * 100, right + 300_00])
    if period and (enrollment := households.enrollment_of(case, period)):
        fields = {"id": enrollment.id, "effective_month": month_text(month)}
        if case.do(
            "ChangeAllotment", monthly_allotment_cents=wrong if is_wrong else right, **fields
        ):
            yield
            if is_wrong:
                _set_allotment(case, enrollment, month, right)


def a_change_for_the_wrong_household(case, is_wrong):
    period, cents = households.pick(case), households.allotment(case)
    if is_wrong and period and (enrollment := households.enrollment_of(case, period)):
        month = month_text(first_month_after_notice(case.today))
        fields = {"id": enrollment.id, "effective_month": month, "monthly_allotment_cents": cents}
        if changed := case.do("ChangeAllotment", **fields):
            yield
            sequence = changed.allotment_changes[-1].sequence
            case.do("WithdrawAllotmentChanges", enrollment_id=enrollment.id, sequence=sequence)


def a_closure(case, is_wrong):
    period, last_day = households.pick(case), first_month_after_notice(case.today) - DAY
    close = partial(case.do, "TerminateCertification", last_covered_day=last_day)
    if period and is_wrong and close(id=period.id):
        yield
        case.do("ReinstateCertification", id=period.id)


def a_wrong_date_of_a_period(case, is_wrong):
    period, days = households.pick(case), DAY * case.random.choice([-30, 10, 31])
    fact = case.random.choice(["certification_start_date", "certification_end_date"])
    if period and is_wrong:
        amend = partial(case.do, "AmendCertification", id=period.id)
        if amend(**{fact: parse(getattr(period, fact)) + days}):
            yield
            if not amend(**{fact: getattr(period, fact)}):
                case.life.is_beyond_compare = True


def a_renewal_for_the_wrong_household(case, is_wrong):
    start, cents = month_after(case.today, 2), households.allotment(case)
    if is_wrong and (made := households.key_period(case, start, month_after(start, 12) - DAY)):
        households.enroll(case, made, cents)
        yield
        case.do("RetractCertification", id=made.id)


OF_AGREEMENTS = [a_wrong_term, a_wrong_term, a_wrong_status, an_agreement_for_the_wrong_child]
OF_AGREEMENTS += [a_wrong_scheduled_end, a_raise, a_raise]
OF_AGREEMENTS += [a_term_that_was_never_agreed, a_review_that_never_happened]
OF_PLACEMENTS = [a_wrong_fact_of_a_placement, an_end_that_never_happened, a_placement_retracted]
OF_PLACEMENTS += [a_wrong_finding, a_finding_that_was_never_made]
OF_HOUSEHOLDS = [a_wrong_allotment, a_wrong_allotment, a_closure, a_wrong_date_of_a_period]
OF_HOUSEHOLDS += [a_renewal_for_the_wrong_household, a_change_for_the_wrong_household]
