"""Sends all the money that can be sent, and says who got it, by their names in the story."""

from collections import Counter

from benefits.client import all_items
from benefits.payments.v1.batches_pb2 import ListBatchItemsRequest
from tests.harness import enrollments, paying
from tests.harness.payments import generate
from tests.harness.placements import generate_perdiem


def run_every_job(office):
    """Those that are off by default too."""
    office.exchange_events()
    for server in (office.renewals, office.payments):
        for job in server.runtime.jobs:
            server.tick(job.name)
    office.exchange_events()


def close(office):
    """Runs all that can be run. Gives the cents that the batch sent, by child and month."""
    payments, sent = office.payments, Counter()
    children = office.deployment.release.names_by("child_id")
    run_every_job(office)
    runs = [run(payments, whole_window=True) for run in (generate, generate_perdiem)]
    runs += [paying.back_pay(payments, child_id) for child_id in children]
    assert not [run for run in runs if run.counters.failed]
    paying.approve(payments)
    if batch_id := paying.issue(payments).batch.id:
        request = ListBatchItemsRequest(batch_id=batch_id)
        for item in all_items(paying.paying(payments).ListBatchItems, request):
            sent[children[item.child_id], item.month] += item.amount_cents
    return dict(sent)


def issue_snap(office):
    """Runs all that can be run. Gives the cents that were issued, by household and month."""
    before, issued = {each.id for each in enrollments.issuances(office.payments)}, Counter()
    households = office.deployment.release.names_by("household_id")
    run_every_job(office)
    assert not enrollments.issue(office.payments, whole_window=True).counters.failed
    for each in enrollments.issuances(office.payments):
        if each.id not in before:
            issued[households[each.household_id], each.month] += each.amount_cents
    return dict(issued)
