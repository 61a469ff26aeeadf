"""Agreements that 0.1.0 stored, upgraded in April 2026. `old_ledgers/write.py` tells the story."""

import gzip
from pathlib import Path

import psycopg
import pytest

from common.db.migrate import migrate
from common.errors import Reason
from tests.harness import paying
from tests.harness.agreements import list_agreements, revise
from tests.harness.deployment import Deployment
from tests.harness.expect import refused
from tests.harness.payments import generate, live_payments
from tests.harness.placements import Stay, correct, import_placements
from tests.harness.scheduling import raise_program
from tests.harness.server_holds import last_handover_of, lift_hold
from tests.upgrade.old_ledgers.people import CHILDREN, A, B

FOLDER = Path(__file__).parent / "old_ledgers"
IN_DOUBT = ("paid", "payee", "amount")
on_0_1_0 = pytest.mark.parametrize("payments", ["0_1_0"], indirect=True)
on_0_2_0 = pytest.mark.parametrize("payments", ["0_2_0"], indirect=True)


@pytest.fixture
def deployment(postgres, issuer, tmp_path):
    with Deployment(postgres, issuer, tmp_path) as deployment:
        yield deployment


@pytest.fixture
def also_stored():
    """SQL for rows that a test adds to the dump, as the release would have written them."""
    return ""


@pytest.fixture(params=["0_1_0", "0_2_0"])
def payments(request, deployment, postgres, also_stored):
    """The server after the upgrade from each release, once it has listed what it finds."""
    url = postgres.url(deployment.database("payments"), "payments")
    with psycopg.connect(url) as db:
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        db.execute(gzip.decompress((FOLDER / f"{request.param}.sql.gz").read_bytes()))
        db.execute(f"RESET search_path; {also_stored}")
    migrate(psycopg.connect(url), "payments_svc")
    payments = deployment.start("payments")
    if payments.status().holds:
        # Loading a dump is a restore, which 0.2.0 and later notice.
        lift_hold(payments, last_handover_of(payments))
    payments.tick("exception-lister")
    return payments


def agreement_of(payments, name):
    (agreement,) = list_agreements(payments, child_id=CHILDREN[name])
    return agreement


def listed(payments, name):
    return paying.exceptions(payments, child_id=CHILDREN[name])


def close_month(payments):
    generate(payments, changes_only=True)
    paying.pay(payments)


def april(payments, name):
    rows = live_payments(payments, child_id=CHILDREN[name], month="2026-04")
    return [(row.payee_id, row.net_amount_cents) for row in rows if row.batch_id]


def test_terms_with_two_readings_are_listed_and_wait_until_a_person_states_one(payments, cli):
    # 0.2.0 had already approved April by its own reading, so a batch is tried before any run.
    paying.issue(payments)
    close_month(payments)

    for name in IN_DOUBT:
        assert listed(payments, name) == [("2026-04", "unconfirmed_terms", 0)]
    assert [april(payments, name) for name in IN_DOUBT] == [[(A, 800_00)], [], []]
    assert april(payments, "clear") == [(A, 800_00)]
    (doubt,) = paying.list_exceptions(payments, child_id=CHILDREN["payee"])
    explained = cli(f"payments explain {doubt.child_id} --month 2026-04 --json").json
    assert f"$800.00 to {A}, as it was stored, or $800.00 to {B}" in str(explained["agreements"])
    with refused(Reason.TERMS_UNCONFIRMED):
        paying.waive(payments, doubt)

    for name, stated in {
        "paid": f"--payee {A}",
        "payee": f"--payee {B}",
        "amount": "--amount 700",
    }.items():
        agreement = agreement_of(payments, name)
        assert agreement.terms_unconfirmed_from == "2026-04-01"
        cli(f"payments agreements revise {agreement.id} --on 2026-04-01 {stated}")
    close_month(payments)

    assert [april(payments, name) for name in IN_DOUBT] == [
        [(A, 800_00)],
        [(B, 800_00)],
        [(B, 700_00)],
    ]
    assert [listed(payments, name) for name in IN_DOUBT] == [[], [], []]
    assert payments.violations() == {}


@on_0_1_0
def test_a_later_backdating_that_gives_an_old_term_two_readings_is_caught(payments):
    revised = revise(payments, agreement_of(payments, "clear"), "2026-03-02", payee_id=B)
    assert revised.terms_unconfirmed_from == "2026-04-01"

    # Stating the amount says nothing of the payee, and a later term does not speak for April.
    revise(payments, revised, "2026-04-01", 800_00)
    revise(payments, revised, "2026-04-02", 800_00, payee_id=B)
    close_month(payments)

    assert listed(payments, "clear") == [("2026-04", "unconfirmed_terms", 0)]
    assert april(payments, "clear") == []


@on_0_1_0
def test_a_raise_follows_the_reading_that_is_confirmed(payments):
    agreement = agreement_of(payments, "amount")
    raise_program(payments, "2026-04-05", basis_points=1000)
    assert agreement_of(payments, "amount").terms_unconfirmed_from == "2026-04-01"

    for cents, raised in (700_00, 770_00), (1_500_00, 1_650_00):
        now = revise(payments, agreement, "2026-04-01", cents)
        assert (now.monthly_amount_cents, now.terms_unconfirmed_from) == (raised, "")


def a_term(name, revision, on, cents, payee_id, **more):
    """Recorded with the agreement's first term, unless `more` says otherwise."""
    values = {"id": "gen_random_uuid()", "recorded_at": "recorded_at"} | more
    return f"""
        INSERT INTO subsidy_agreement_terms (child_id, agreement_id, recorded_by, revision,
            effective_date, monthly_amount_cents, payee_id, {", ".join(values)})
        SELECT child_id, agreement_id, recorded_by, {revision},
            '{on}', {cents}, '{payee_id}', {", ".join(values.values())}
        FROM subsidy_agreement_terms WHERE child_id = '{CHILDREN[name]}' AND revision = 1;
    """


LATER = {"sets_payee": "false", "recorded_at": "'2026-04-12 18:00Z'"}
RAISED_BY_0_2_0 = f"""
    INSERT INTO scheduled_changes (id, child_id, agreement_id, kind, effective_date, status,
        monthly_amount_cents, raise_basis_points, scheduled_by, scheduled_at, closed_by, closed_at,
        imported)
    SELECT gen_random_uuid(), child_id, id, 'revision', '2026-04-01', 'entered',
        154500, 300, created_by, '2026-04-12 18:00Z', created_by, '2026-04-12 18:00Z', false
    FROM subsidy_agreements WHERE child_id = '{CHILDREN["amount"]}';
""" + a_term(
    "amount", 4, "2026-04-01", 1_545_00, B, id="(SELECT id FROM scheduled_changes)", **LATER
)
# Correcting the amount under it afterwards is what pins a raise.
PINNED_BY_0_2_0 = RAISED_BY_0_2_0 + a_term("amount", 5, "2026-03-01", 1_600_00, A, **LATER)


@on_0_2_0
@pytest.mark.parametrize(
    "also_stored", ["", RAISED_BY_0_2_0, PINNED_BY_0_2_0], ids=["now", "entered", "pinned"]
)
def test_a_raise_from_the_day_in_doubt_confirms_nothing(payments):
    raise_program(payments, "2026-04-01", basis_points=300)
    close_month(payments)

    assert listed(payments, "amount") == [("2026-04", "unconfirmed_terms", 0)]
    assert april(payments, "amount") == []
    revise(payments, agreement_of(payments, "amount"), "2026-04-01", 721_00)
    close_month(payments)
    assert april(payments, "amount") == [(B, 721_00)]


@on_0_1_0
@pytest.mark.parametrize(
    "also_stored",
    [a_term("clear", 3, "2026-04-05", 800_00, A)],
    ids=["restated"],
)
def test_a_revision_that_changed_nothing_is_listed_once_its_readings_differ(payments):
    agreement = agreement_of(payments, "clear")
    assert agreement.terms_unconfirmed_from == ""

    for cents, payee_id in (800_00, B), (900_00, A):
        revised = revise(payments, agreement, "2026-04-03", cents, payee_id=payee_id)
        assert revised.terms_unconfirmed_from == "2026-04-05"

    payments.set_today("2026-05-02")
    close_month(payments)
    assert listed(payments, "clear") == [("2026-05", "unconfirmed_terms", 0)]
    assert revise(payments, agreement, "2026-04-05", 900_00).terms_unconfirmed_from == ""


@on_0_2_0
def test_an_adjustment_waits_for_the_terms_and_what_0_2_0_recorded_does_not(payments):
    (adjustment,) = paying.list_adjustments(payments, child_id=CHILDREN["paid"])
    with refused(Reason.TERMS_UNCONFIRMED):
        paying.decide(payments, adjustment)

    revise(payments, agreement_of(payments, "paid"), "2026-04-01", payee_id=B)
    paying.decide(payments, adjustment)
    close_month(payments)

    assert april(payments, "paid") == [(A, 800_00), (B, 800_00)]
    assert paying.overpaid(payments) == [800_00]
    assert april(payments, "keyed_later") == [(B, 800_00)]


def test_short_months_of_a_previous_system_are_listed_however_old(payments):
    short = [(month, "previous_system_estimate", 50_00) for month in ("2024-12", "2025-01")]
    short.append(("2025-02", "previous_system_estimate", 50_00))
    assert listed(payments, "taken_over") == short

    other = Stay(birth_date="2020-01-01")
    import_placements(payments, [other.row("2024-01-01")], "2026-04")
    correct(payments, other, start_date="2024-01-02")

    assert listed(payments, "taken_over") == short
    assert "differences_are_marked_or_listed" not in payments.violations()
