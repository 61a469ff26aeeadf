"""The servers hold each write that they acknowledged, once, and no other."""

from itertools import combinations

from tests.faults.client import word


def differences(what, acknowledged, held):
    if acknowledged != held:
        yield f"{what}: acknowledged {acknowledged}, but the server holds {held}"


def rivals_both_accepted(records):
    for child in records.model.children:
        for one, other in combinations(child.agreements, 2):
            days = [day for day, _ in one.statuses + other.statuses]
            at_once = any(one.is_active(day) and other.is_active(day) for day in days)
            if at_once and one.program == other.program:
                yield f"{child.id} has two active agreements in a program"


def of_children(records):
    for child in records.model.children:
        held = records.read.all("ListAgreements", child_id=child.id)
        yield from differences(
            f"agreements of {child.id}",
            sorted(each.id for each in child.agreements),
            sorted(each.id for each in held),
        )
        for agreement in child.agreements:
            yield from _of_agreement(agreement, records.read.call("GetAgreement", id=agreement.id))
        yield from differences(
            f"placements of {child.id}",
            sorted(
                (
                    p.id,
                    p.home_id,
                    p.case_id,
                    str(p.born),
                    str(p.start),
                    str(p.end or ""),
                    p.retracted,
                )
                for p in child.placements
            ),
            sorted(map(_facts_of, records.read.all("ListPlacements", child_id=child.id))),
        )
        findings = records.read.all("ListIveFindings", child_id=child.id)
        yield from differences(
            f"IV-E findings of {child.id}",
            sorted((str(day), eligible) for day, eligible in child.ive_findings),
            sorted((each.effective_date, each.eligible) for each in findings),
        )
        pending = {"child_id": child.id, "status": "SCHEDULED_CHANGE_STATUS_PENDING"}
        yield from differences(
            f"scheduled changes of {child.id}",
            {each.scheduled.id for each in child.agreements + child.placements if each.scheduled},
            {each.id for each in records.read.all("ListScheduledChanges", **pending)},
        )


def _facts_of(held):
    ids = held.id, held.foster_home_id, held.case_id
    return *ids, held.birth_date, held.start_date, held.end_date, word(held) == "retracted"


def _of_agreement(agreement, held):
    standing = [each for each in held.transitions if not each.retracted_by]
    yield from differences(
        f"statuses and retractions of {agreement.id}",
        ([(str(day), status) for day, status in agreement.statuses], agreement.retracted_count),
        ([(t.effective_date, word(t)) for t in standing], len(held.transitions) - len(standing)),
    )
    terms = sorted(held.terms, key=lambda term: term.revision)
    yield from differences(
        f"terms of {agreement.id}",
        [(str(each.day), each.cents, each.payee_id) for each in agreement.terms],
        [
            (
                each.effective_date,
                each.monthly_amount_cents if each.sets_amount else None,
                each.payee_id if each.sets_payee else None,
            )
            for each in terms
        ],
    )


def of_finance(records):
    model, read = records.model, records.read
    yield from differences(
        "rates",
        sorted(
            (band.lower(), str(day), cents)
            for band, rates in model.rates.items()
            for day, cents in rates
        ),
        sorted(
            (word(each, "age_band"), each.effective_date, each.daily_rate_cents)
            for each in read.all("ListPerDiemRates")
        ),
    )
    waived = {each.id for each in records.exceptions if word(each) == "waived"}
    listed = {each.id for each in records.exceptions}
    yield from differences("waivers", model.waived_ids & listed, waived)
    yield from differences(
        "batches",
        sorted((each.id, each.total_cents) for each in model.batches),
        sorted((each.id, each.total_cents) for each in records.batches),
    )
    yield from differences(
        "returned lines",
        len(model.returned_lines),
        sum(each.returned_line_count for each in records.batches),
    )
    yield from differences(
        "adjustments",
        sorted((a.id, a.amount_cents, word(a)) for a in model.adjustments),
        sorted((a.id, a.amount_cents, word(a)) for a in read.all("ListAdjustments")),
    )
    runs = {each.id: (word(each), each.counters.generated) for each in read.all("ListRuns")}
    for run in model.runs:
        acknowledged = "completed", run.counters.generated
        yield from differences(f"run {run.id}", acknowledged, runs.get(run.id))


def of_households(records):
    certifications = records.certifications
    held = records.of_households("ListCertifications")
    yield from differences("certifications", sorted(certifications), sorted(c.id for c in held))
    for each in (each for each in held if each.id in certifications):
        known = certifications[each.id]
        yield from differences(
            f"dates of {each.id}",
            (str(known.start), str(known.end), known.retracted),
            (each.certification_start_date, each.certification_end_date, word(each) == "retracted"),
        )
    enrolled = sorted(each.certification_id for each in records.enrollments)
    yield from differences("enrollments", sorted(certifications), enrolled)
    for held in records.enrollments:
        if each := certifications.get(held.certification_id):
            yield from differences(
                f"allotment changes of {held.id}",
                sorted((f"{a.month:%Y-%m}", a.cents) for a in each.allotments[1:]),
                sorted(
                    (c.effective_month, c.monthly_allotment_cents) for c in held.allotment_changes
                ),
            )
    established = {each.id for each in records.debts if each.household_id}
    yield from differences("overissuances", set(records.model.debt_notices), established)
    for cycle in records.cycles.values():
        if known := certifications.get(cycle.certification_id):
            yield from _of_report(known.report, cycle)
        else:
            yield f"report {cycle.id} is of a certification that no client was told of"


def approvals_not_enrolled(records):
    enrolled = {each.certification_id: each.initial_allotment_cents for each in records.enrollments}
    for each in records.certifications.values():
        if each.by_approval:
            approved = each.allotments[0].cents
            yield from differences(f"allotment of {each.id}", approved, enrolled.get(each.id))


def _of_report(report, cycle):
    """A reopening brings whichever of the form and the verification was missing."""
    reopened = bool(report.reopened_on)
    verified = report.verified or (reopened and report.checklist_sent)
    steps = cycle.form_received_date, cycle.vcl_sent_date, cycle.verified_date, cycle.processed_date
    yield from differences(
        f"form, checklist, verification and completion of {cycle.id}",
        [report.form_filed or reopened, report.checklist_sent, verified, report.processed],
        [bool(day) for day in steps],
    )
