"""SQL for change reports and interim contacts."""

from datetime import date

from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import insert
from common.pages import Page, PageRequest
from common.values import Id
from renewals_svc.certifications.model import Certification
from renewals_svc.change_reports.model import ChangeReport, ChangeReportQuery


def add(db: Connection, report: ChangeReport) -> None:
    insert(db, "snap_change_reports", report)


def complete_contact(db: Connection, certification_id: Id, completed_date: date) -> None:
    db.execute(
        "UPDATE snap_certifications SET interim_contact_completed_date = %s WHERE id = %s",
        [completed_date, certification_id],
    )


def page_of_reports(db: Connection, query: ChangeReportQuery) -> Page[ChangeReport]:
    where = {
        "household_id = %s": query.household_id,
        "certification_id = %s": query.certification_id,
        "periodic_report_id = %s": query.periodic_report_id,
        "program = %s": query.program,
        "flag_reason IS NOT NULL": query.flagged_only,
    }
    source = "snap_change_reports"
    return fetch_page(
        db, ChangeReport, query, source=source, where=where, order=["id"], descending=True
    )


def page_of_overdue_contacts(db: Connection, page: PageRequest, as_of: date) -> Page[Certification]:
    where = {
        "status = 'active' AND interim_contact_completed_date IS NULL": True,
        "interim_contact_due_date < %s": as_of,
    }
    order = ["interim_contact_due_date", "id"]
    return fetch_page(
        db, Certification, page, source="snap_certifications", where=where, order=order
    )
