"""The servers hold each write that they acknowledged, once, and no other."""

from tests.faults.client import word


def differences(what, acknowledged, held):
    if acknowledged != held:
        yield f"{what}: acknowledged {acknowledged}, but the server holds {held}"


def rivals_both_accepted(records):
    for child in records.model.children:
        if len(child.agreements) > 1:
            yield f"{child.id} was keyed twice at once, and has two active agreements in a program"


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
            sorted((p.id, str(p.start), str(p.end or ""), p.retracted) for p in child.placements),
            sorted(
                (p.id, p.start_date, p.end_date, word(p) == "retracted")
                for p in records.read.all("ListPlacements", child_id=child.id)
            ),
        )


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
        [(str(day), *due) for day, due in agreement.terms],
        [(each.effective_date, each.payee_id, each.monthly_amount_cents) for each in terms],
    )


def of_finance(records):
    model, read = records.model, records.read
    yield from differences(
        "rates",
        sorted((str(day), cents) for day, cents in model.rates),
        sorted((r.effective_date, r.daily_rate_cents) for r in read.all("ListPerDiemRates")),
    )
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
        sorted((a.id, a.amount_cents, word(a)) for a in records.of_children("ListAdjustments")),
    )
    runs = {each.id: (word(each), each.counters.generated) for each in read.all("ListRuns")}
    for run in model.runs:
        acknowledged = "completed", run.counters.generated
        yield from differences(f"run {run.id}", acknowledged, runs.get(run.id))


def of_households(records):
    certifications = records.certifications
    yield from differences(
        "certifications",
        sorted(certifications),
        sorted(each.id for each in records.of_households("ListCertifications")),
    )
    enrollments = {each.id: each for each in records.of_households("ListEnrollments")}
    expected = sorted(each.enrollment_id for each in certifications.values())
    yield from differences("enrollments", expected, sorted(enrollments))
    for each in certifications.values():
        if held := enrollments.get(each.enrollment_id):
            yield from differences(
                f"allotment changes of {held.id}",
                sorted((f"{month:%Y-%m}", cents) for month, cents in each.allotments[1:]),
                sorted(
                    (c.effective_month, c.monthly_allotment_cents) for c in held.allotment_changes
                ),
            )
    for cycle in records.cycles.values():
        yield from _of_report(certifications[cycle.certification_id].report, cycle)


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
