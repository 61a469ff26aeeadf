"""The commands for SNAP households, in an order in which each has work to do."""

from tests.commands.terminal import newest
from tests.harness import certifications, enrollments
from tests.harness.closures import action_of
from tests.harness.expect import an_id
from tests.harness.periodic_reports import record_form, send_checklist


def run_all(run, office):
    household = an_id()
    certification = _certify_and_issue(run, office, household)
    _restore_and_waive(run, office)
    _work_a_case(run, office.renewals, certification, household)
    _count_the_caseload(run, office.renewals)
    _grant_waivers(run, household)
    _correct_a_period(run, certification, household)
    _close_and_reopen(run, office)
    _recertify(run, office)
    run(f"renewals history {household}")
    run(f"payments enrollments history {household}")
    for server in ("payments", "renewals"):
        run(f"{server} households {household}")
    run("renewals certifications exemptions")
    run("payments enrollments exemptions")
    run("renewals queues")


def _certify_and_issue(run, office, household):
    payments = office.payments
    run(
        f"renewals certifications create --household {household} --application {an_id()}"
        f" --determination {an_id()} --start 2026-01-01 --end 2026-12-31 --type standard --size 3"
    )
    certification = newest(office.renewals, "snap_certifications")
    its = {"certification_id": certification, "household_id": household}
    run(
        f"payments enrollments create --certification {certification} --household {household}"
        " --allotment 300"
    )
    enrollment = newest(payments, "enrollments")
    both = run.file(certifications.certification_row(monthly_allotment=300))
    run(f"renewals certifications import {both} --reports-handled-through 2026-02")
    run(f"payments enrollments import {both} --paid-through 2026-02")
    run("payments issuances issue")
    run("payments issuances list")
    run(f"payments issuances export --run {newest(payments, 'runs')}")
    run(f"payments enrollments change-allotment {enrollment} --allotment 250 --from 2026-03")
    run("payments issuances overissued")
    run(
        f"payments issuances establish --household {household} --month 2026-03"
        " --cause agency_error --reason Missed"
    )
    run(f"payments debts amend {newest(payments, 'debts')} --cause household_error --reason Found")
    run(
        f"payments enrollments hearing {enrollment} --sequence 1 --step agency_upheld --reason Lost"
    )
    raised = run.file(its | {"monthly_allotment": 360})
    run(f"payments enrollments import-allotments {raised} --from 2026-10 --reason Adjustment")
    withdraw = "payments enrollments withdraw"
    run(f"{withdraw}-import --from 2026-10 --import-reason Adjustment --reason Wrong")
    run(f"{withdraw}-change {enrollment} --sequence 2 --reason Wrong")
    run(
        f"payments enrollments change-allotment {enrollment} --allotment 200 --from 2026-04"
        " --exemption household_requested"
    )
    run("payments enrollments list")
    return certification


def _restore_and_waive(run, office):
    payments = office.payments
    row = certifications.certification_row("2025-01-01", "2025-02-28")
    certifications.import_certifications(office.renewals, [row])
    (old,) = certifications.history_of(office.renewals, row["household_id"])
    enrollments.enroll(payments, old, paid_through="2024-12")
    whose = f"--household {old.household_id}"
    run("payments issuances lost")
    run(f"payments issuances waive {whose} --month 2025-01 --loss-known-on 2026-02-10 --reason Old")
    run(f"payments issuances restore {whose} --from 2025-02 --reason Unissued")
    run("payments issuances restorations --status pending")
    run(f"payments issuances reject {newest(payments, 'restorations')}", role="supervisor")
    asked = enrollments.restore(payments, old, "2025-02")
    run(f"payments issuances approve {asked.id}", role="supervisor")


def _work_a_case(run, renewals, certification, household):
    run(f"renewals contacts record {certification} --method phone")
    run(f"renewals changes record {certification} --type income_change --income 9000")
    flag = newest(renewals, "snap_change_reports")
    run(f"renewals changes resolve {flag} --action dismissed --reason Bonus")
    run("renewals changes list")
    run(f"renewals assignments import {run.file({'household_id': household, 'office': 'north'})}")
    run(f"renewals assignments reassign {household} --to-worker w1 --reason New")
    run("renewals assignments list")
    run(
        f"renewals nudges record --event {an_id()} --household {household} --person {an_id()}"
        " --fact income --baseline-status approved --baseline-benefit 300"
        " --dry-run-status approved --dry-run-benefit 200"
    )
    run("renewals nudges list --pending")
    run(f"renewals nudges act {newest(renewals, 'snap_recert_nudges')} --action dismissed")
    run(f"renewals certifications get {certification}")
    for command in ("active", "list", "eligibility"):
        run(f"renewals certifications {command} {household}")
    run("renewals certifications due --days 365")


def _count_the_caseload(run, renewals):
    run("renewals caseload refresh")
    run("renewals caseload trend")
    run("renewals snapshots create --active-on 2026-03-01")
    run(f"renewals snapshots rows {newest(renewals, 'universe_snapshots')}")


def _grant_waivers(run, household):
    whose = f"--household {household} --reason Storm"
    run(f"renewals waivers extend longer --ending 2026-12 --months 1 {whose}")
    run(f"renewals waivers excuse unasked --due 2026-06 {whose}")
    run("renewals waivers list")
    run("renewals waivers withdraw longer --reason Mistaken")


def _correct_a_period(run, its, household):
    run(f"renewals certifications amend {its} --size 4 --reason Miscounted")
    run(
        f"renewals certifications terminate {its} --last-covered-day 2026-03-31 --reason Moved"
        " --exemption household_moved"
    )
    run(f"renewals certifications hearing {its} --step continue_benefits --reason Asked")
    run(f"renewals certifications hearing {its} --step agency_upheld --reason Lost")
    run(f"renewals certifications reinstate {its} --reason Stayed")
    run(f"renewals certifications retract {its} --reason Mistaken")
    run(f"renewals certifications actions {household}")


def _close_and_reopen(run, office):
    payments, renewals = office.payments, office.renewals
    filed, vetoed, closed, unverified = office.noticed_cycles(4)
    run(f"renewals periodic-reports record-form {filed.id} --form 528 --complete")
    run(f"renewals periodic-reports send-checklist {filed.id} --reason discrepancy")
    run(f"renewals periodic-reports verify {filed.id}")
    run(f"renewals periodic-reports complete {filed.id}")
    send_checklist(renewals, record_form(renewals, unverified))
    veto = action_of(payments, vetoed).id
    run(f"payments adverse-actions stop {veto} --kind veto --reason Hearing")
    office.exchange_events()
    run("renewals redeterminations list --pending")
    entry = newest(renewals, "snap_pr_redeterminations")
    run(f"renewals redeterminations act {entry} --action dismissed")
    for server in ("payments", "renewals"):
        run(f"{server} set-clock --today 2026-07-01")
    run("renewals daily-check")
    office.exchange_events()
    run("payments adverse-actions sweep")
    run("payments adverse-actions list")
    run(f"renewals periodic-reports reopen {closed.id} --received 2026-07-01 --form 528")
    run(
        f"renewals periodic-reports correct-receipt {closed.id} --reopened 2026-06-29"
        " --reason Misread"
    )
    run(f"renewals periodic-reports get {closed.id}")
    run("renewals periodic-reports list --due-month 2026-06")


def _recertify(run, office):
    renewals = office.renewals
    ending = office.enrolled("2026-02-01", "2026-07-31")
    office.run_day("2026-07-15")
    run(
        f"renewals recertifications file --household {ending.household_id}"
        f" --application {an_id()} --received 2026-07-15"
    )
    case = newest(renewals, "snap_recertifications", f"household_id = '{ending.household_id}'")
    run(f"renewals recertifications act {case} --action waive_interview")
    run(
        f"renewals recertifications approve {case} --determination {an_id()} --end 2027-01-31"
        " --type standard --size 3 --allotment 300"
    )
    run(f"renewals recertifications get {case}")
    run("renewals recertifications list")
    run("renewals recertifications summary --from 2026-07")
    ended = certifications.certify(renewals, "2026-01-01", "2026-06-30")
    run("renewals contacts overdue")
    run("renewals certifications overdue")
    run(f"renewals certifications dismiss-overdue {ended.id} --reason Gone")
