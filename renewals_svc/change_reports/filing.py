"""Finding the case that a report is filed on."""

from datetime import date

from common.auth.caller import Caller, Role
from common.errors import Reason, Refusal, invalid_field
from common.values import Id
from renewals_svc.certifications.model import Certification
from renewals_svc.change_reports import rules
from renewals_svc.change_reports.model import Case, Filing


def certification_id_of(filing: Filing) -> Id:
    if filing.certification_id is None:
        raise invalid_field("certification_id", "is required for snap")
    return filing.certification_id


def certified_case(filing: Filing, certification: Certification, day: date) -> Case:
    if filing.household_id not in (None, certification.household_id):
        raise invalid_field("household_id", "must be the certification's household")
    rules.check_takes_reports(certification, day)
    return rules.snap_case(certification)


def other_programs_case(filing: Filing, caller: Caller) -> Case:
    """Nothing here can check such a case, so it is taken only from the system that holds it."""
    if caller.roles.isdisjoint((Role.SERVICE, Role.ADMIN)):
        message = f"Only a service or an admin may file a report for {filing.program}."
        raise Refusal(Reason.PERMISSION_DENIED, message)
    if filing.household_id is None:
        raise invalid_field("household_id", f"is required for {filing.program}")
    if filing.certification_id is not None:
        raise invalid_field("certification_id", f"must be left out for {filing.program}")
    return Case(filing.program, filing.household_id)
