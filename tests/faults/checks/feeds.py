"""The feeds, against what their consumers saw and what the servers hold."""

from collections import Counter


def missed_events(records):
    for server, feed in records.feeds.items():
        if [each.position for each in feed] != list(range(1, len(feed) + 1)):
            yield f"the feed of {server} has a gap"
        if (seen := records.office.consumers[server].catch_up()) != feed:
            yield f"the consumer of {server} saw {len(seen)} of {len(feed)}"


def miscounted_events(records):
    cases = [
        records.of(c) for life in records.office.lives if not life.is_child for c in life.cases
    ]
    periods = [period for each in cases for period in each.all("ListCertifications")]
    # What is read back is not announced again, or it would be sent again.
    read_back = {each.id for each in records.read.all("ListHandovers") if each.read_back}
    quiet = {row.get("id", f.id) for f in records.files if f.id in read_back for row in f.items}
    quiet -= records.office.history.survived
    for event, field, changed in [
        ("AgreementCreated", "agreement_id", records.read.all("ListAgreements")),
        ("PaymentCreated", "payment_id", records.read.all("ListPayments")),
        ("BatchSealed", "batch_id", records.read.all("ListBatches")),
        ("BenefitsIssued", "issuance_id", records.issuances),
        ("CertificationCreated", "certification_id", periods),
    ]:
        told = Counter(getattr(each, field) for each in records.events[event])
        made = Counter(each.id for each in changed if each.id not in quiet)
        if told != made:
            yield f"{event}: missing for {list(made - told)}, extra for {list(told - made)}"
