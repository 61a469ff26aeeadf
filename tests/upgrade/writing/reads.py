"""Reads every record through every RPC that only reads."""

from story import keep, methods_of

# The audit runs the invariants, and the second is `ListDueCertifications` by another path.
_NOT_KEPT = {"CheckInvariants", "ListProgramDue"}
_READING = ("Get", "List", "Stream", "Check", "Explain")


def read_everything(story, more_of_payments=(), more_of_renewals=()):
    """It knows the RPCs of 0.1.0. A later release gives functions that read through its own."""
    kept = []
    for server, readers in (
        (story.payments, [_payments, *more_of_payments]),
        (story.renewals, [_renewals, *more_of_renewals]),
    ):

        def read(method, server=server, **request):
            answer = keep(kept, server, method, request)
            page = answer if isinstance(answer, dict) else {}
            assert not page.get("next_page_token"), method
            return page.get("items")

        read("ListEvents", page_size=1000)
        read("GetStatus")
        for reader in readers:
            reader(read, story.records)
        reads = {name for name in methods_of(server) if name.startswith(_READING)}
        missed = reads - _NOT_KEPT - {each["rpc"].rpartition(".")[2] for each in kept}
        assert not missed, missed
    return kept


def _payments(read, records):
    for kind in (
        *("Placements", "PerDiemRates", "Adjustments", "Overpayments"),
        *("Enrollments", "Issuances", "AdverseActions"),
    ):
        read(f"List{kind}", page_size=1000)
    for kind in ("Payment", "Agreement", "Run"):
        for item in read(f"List{kind}s", page_size=1000):
            read(f"Get{kind}", id=item["id"])
    for status in ("OPEN", "WAIVED", "SETTLED"):
        read("ListExceptions", status=f"EXCEPTION_STATUS_{status}")
    for batch in read("ListBatches"):
        read("GetBatch", id=batch["id"])
        if batch["status"] == "BATCH_STATUS_SEALED":
            read("ListBatchLines", batch_id=batch["id"])
            read("ListBatchItems", batch_id=batch["id"])
    for quarter in ("2026-Q1", "2026-Q2", "2026-Q3"):
        read("GetClaimSummary", quarter=quarter)
        read("ListClaimEntries", quarter=quarter, page_size=1000)
    for month in range(2, 8):
        read("GetPaymentSummary", month=f"2026-{month:02}")
    read("StreamOverissuances")
    for child_id in ids_of(records, "child_id"):
        read("ExplainChildMonth", child_id=child_id, month="2026-03")


def _renewals(read, records):
    households = ids_of(records, "household_id")
    for household_id in households:
        read("ListCertificationActions", household_id=household_id)
        read("ListChangeReports", household_id=household_id)
        for certification in read("ListCertifications", household_id=household_id):
            read("GetCertification", id=certification["id"])
        for cycle in read("ListPeriodicReports", household_id=household_id):
            read("GetPeriodicReport", id=cycle["id"])
        read("ListRedeterminations", household_id=household_id)
    read("GetActiveCertification", household_id=records["renewal"]["household_id"])
    for kind in ("DueCertifications", "OverdueCases", "OverdueInterimContacts"):
        read(f"List{kind}")
    read("ListNudges", household_id=records["overissued"]["household_id"])
    read("CheckEligibility", household_ids=households)
    read("ListEligibility", month="2026-07")
    read("ListUniverseSnapshotRows", **records["snapshot"])
    read("StreamUniverseSnapshotRows", **records["snapshot"])
    read("GetCaseloadTrend")


def ids_of(records, key):
    return sorted({ids[key] for ids in records.values() if key in ids})
