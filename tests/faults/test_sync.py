"""No kind of restore sends money twice through `handovers sync`."""

import csv
import shutil
import subprocess
from decimal import Decimal

import pytest

from benefits.client import Reason
from benefits.payments.v1.handovers_pb2 import HandoverWithdrawn
from common.server_holds import identity
from payments_svc.child_welfare.batches import building
from payments_svc.snap.issuance import handing_over
from tests.faults.copies import BaseBackup, restart_on
from tests.harness import debts, paying
from tests.harness import enrollments as snap
from tests.harness.agreements import create_agreement, revise
from tests.harness.clocks import Host, set_today
from tests.harness.expect import refused
from tests.harness.payments import generate, live_payments
from tests.harness.placements import generate_perdiem, place, record_ive, set_rate
from tests.harness.server_holds import HandoverFolder, evidence_against

CERTAIN, NONE_FOUND = "A loss of data is certain.", "No loss of data was found."


class Outbox(HandoverFolder):
    @property
    def sent(self):
        """The dollars in the files that are there to be sent."""
        files = (csv.DictReader(each.read_text().splitlines()) for each in self.path.glob("*.csv"))
        return sum(Decimal(row["amount"]) for rows in files for row in rows)

    def read_back_all(self, options=""):
        """Runs the commands that `sync` prints, and returns what they said."""
        before = self.state()
        steps = self.sync(status=1).err.split("benefits ")[1:]
        assert (bool(steps), self.state()) == (True, before)
        return "".join(self.cli(f"{step.splitlines()[0]} {options}").out for step in steps)


@pytest.fixture
def folder(cli, tmp_path):
    """Name it after the fixture that starts payments."""
    return Outbox(cli, tmp_path / "handovers")


@pytest.fixture
def snapshot(back_up):
    """Like `back_up` for every server given, but the restore leaves no trace, as a disk's does."""

    def take(*servers):
        restores = [back_up(server) for server in servers]

        def go_back():
            for server, restore in zip(servers, restores, strict=True):
                restore()
                with server.connect_to_database() as db:
                    identity.accept(db)
                assert evidence_against(server) == []

        return go_back

    return take


def owe_1000(payments, renewals):
    snap.certify_and_enroll(payments, renewals, "2026-03-01")
    return create_agreement(payments, "2026-03-01")


def pay_everyone(payments):
    generate(payments, whole_window=True)
    generate_perdiem(payments, whole_window=True)
    batch = paying.pay(payments)
    snap.issue(payments)
    return batch


def assert_only_this_is_ever_sent(folder, payments, dollars):
    folder.lift()
    pay_everyone(payments)
    folder.sync()
    assert (folder.sent, payments.violations()) == (dollars, {})


@pytest.mark.parametrize("approved_before_the_snapshot", [False, True])
def test_what_was_sealed_after_both_servers_went_back_gives_way(
    payments, renewals, folder, snapshot, cli, approved_before_the_snapshot
):
    owe_1000(payments, renewals)
    set_rate(payments)
    record_ive(payments, place(payments).child_id, "2026-03-01")
    if approved_before_the_snapshot:
        generate(payments)
        generate_perdiem(payments)
        paying.approve(payments)
    go_back = snapshot(payments, renewals)
    pay_everyone(payments)
    folder.sync()
    first, claimed = folder.sent, paying.claim(payments, "2026-Q1").lines
    go_back()
    snap.issue(payments)
    owe_1000(payments, renewals)
    pay_everyone(payments)

    assert "lacks" in folder.lift(status=1).err
    assert "the same money again" in cli("payments handovers export 2", status=1).err
    assert folder.read_back_all().count("never left, and is withdrawn") == 3

    assert [event.number for event in payments.events(HandoverWithdrawn)] == [3, 2, 1]
    assert paying.claim(payments, "2026-Q1").lines == claimed
    assert_only_this_is_ever_sent(folder, payments, first + 1000)
    assert (debts.list_debts(payments), snap.overissuances(payments)) == ([], [])


def test_what_a_withdrawn_hand_over_issued_is_worked_out_again_from_the_facts(
    payments, renewals, folder, snapshot, cli
):
    sent = snap.certify_and_enroll(payments, renewals, "2026-03-01")
    go_back = snapshot(payments, renewals)
    snap.issue(payments)
    folder.sync()
    go_back()
    expedited, other = (snap.certify_and_enroll(payments, renewals, "2026-03-01") for _ in range(2))
    snap.issue(payments, household_id=expedited.household_id)
    snap.issue(payments)

    folder.read_back_all()

    coming = cli("payments next-runs --json").json["next_issuances"]
    assert sent.household_id not in {each["household_id"] for each in coming}
    assert {each["household_id"] for each in coming if each["month"] == "2026-03"} == {
        expedited.household_id,
        other.household_id,
    }
    folder.lift()
    snap.issue(payments, household_id=expedited.household_id)
    folder.sync()
    assert (folder.sent, payments.violations()) == (600, {})


def test_adjustments_and_offsets_that_give_way_are_counted_once(
    payments, renewals, folder, snapshot
):
    over, short = (create_agreement(payments, "2026-03-01") for _ in range(2))
    case = snap.certify_and_enroll(payments, renewals, "2026-03-01")
    pay_everyone(payments)
    snap.change_allotment(payments, snap.enrollment_of(payments, case), "2026-03", 200)
    snap.establish(payments, case)
    set_today("2026-04-15", payments, renewals)
    rows = {row.agreement_id: row for row in live_payments(payments)}
    for agreement, cents in (over, -600_00), (short, 50_00):
        revise(payments, agreement, "2026-03-01", 700_00 + cents)
        revise(payments, agreement, "2026-04-01", 700_00)
        paying.adjust(payments, rows[agreement.id], cents)
    debts.plan(payments, next(d for d in debts.list_debts(payments) if d.payee_id), 125_00)
    go_back = snapshot(payments)
    pay_everyone(payments)
    folder.sync()
    first = folder.sent
    go_back()
    pay_everyone(payments)

    folder.read_back_all()

    assert_only_this_is_ever_sent(folder, payments, first)
    assert sorted(each.balance_cents for each in debts.list_debts(payments)) == [80_00, 475_00]


@pytest.mark.parametrize("approved_before_the_snapshot", [False, True])
def test_if_the_second_was_exported_or_acknowledged_both_count_as_sent(
    payments, renewals, folder, snapshot, cli, approved_before_the_snapshot
):
    owe_1000(payments, renewals)
    if approved_before_the_snapshot:
        generate(payments)
        paying.approve(payments)
    go_back = snapshot(payments)
    pay_everyone(payments)
    folder.sync()
    go_back()
    pay_everyone(payments)
    cli("payments handovers export 1")
    cli("payments handovers acknowledge 2 --reference Loaded")

    assert "both count as sent" in folder.read_back_all()

    listed = cli("payments handovers list --json").json
    assert [each.get("sent_as_number") for each in listed] == [2, 1, None, None]
    (snap_file,) = folder.path.glob("*-snap-*")
    assert cli("payments handovers export 4").out.encode() == snap_file.read_bytes()
    assert_only_this_is_ever_sent(folder, payments, 1000)
    assert [each.balance_cents for each in debts.list_debts(payments)] == [700_00]
    assert [(o.issued_cents, o.owed_cents) for o in snap.overissuances(payments)] == [
        (600_00, 300_00)
    ]


def test_an_admin_can_say_that_what_was_exported_was_never_sent(
    payments, renewals, folder, snapshot
):
    owe_1000(payments, renewals)
    go_back = snapshot(payments)
    pay_everyone(payments)
    folder.sync()
    go_back()
    looked_at = pay_everyone(payments)
    paying.lines_of(payments, looked_at)

    folder.read_back_all(f"--never-sent {looked_at.id}")

    assert_only_this_is_ever_sent(folder, payments, 1000)
    assert debts.list_debts(payments) == []


def test_a_batch_and_a_run_that_sealed_nothing_before_the_hold_give_way(
    payments, renewals, folder, snapshot, monkeypatch
):
    owe_1000(payments, renewals)
    go_back = snapshot(payments)
    pay_everyone(payments)
    folder.sync()
    go_back()
    generate(payments)
    with monkeypatch.context() as patch:
        patch.setattr(building, "close", lambda *_: 1 / 0)
        patch.setattr(handing_over, "hand_over", lambda *_: 1 / 0)
        for send in paying.pay, snap.issue:
            with refused(Reason.INTERNAL_ERROR):
                send(payments)

    said = folder.read_back_all()

    assert "was never sealed" in said
    assert "replaces 1 issuance(s)" in said
    assert_only_this_is_ever_sent(folder, payments, 1000)


def test_a_file_that_was_moved_out_of_the_folder_is_still_evidence(
    payments, renewals, folder, snapshot
):
    snap.certify_and_enroll(payments, renewals, "2026-03-01")
    go_back = snapshot(payments)
    snap.issue(payments)
    folder.sync()
    folder.file("1-snap").unlink()
    go_back()
    snap.issue(payments)

    assert "Find a copy" in folder.sync(status=1).err
    assert folder.sent == 0


def test_a_two_day_old_snapshot_is_held_for_its_clock_and_the_number_is_still_checked(
    payments, renewals, folder, cli, back_up
):
    host = Host(payments)
    host.live_until("2026-03-15 16:00")
    create_agreement(payments, "2026-03-01")
    restore = back_up(payments)
    generate(payments)
    paying.pay(payments)
    folder.sync()
    restore()
    with payments.connect_to_database() as db:
        identity.accept(db)
        db.execute("DROP TABLE clock_offset; DROP FUNCTION public.clock_timestamp")
    Host(payments).jump_to("2026-03-17 16:00")
    payments.tick("hold-watch")
    assert "An old snapshot" in cli("payments status", status=1).err

    refusal = cli("payments lift-hold --reason Weekend --last-handover 1", status=1)

    assert "the database lacks them: 1." in refusal.err
    cli(f"payments handovers read-back {folder.file('1-items')}")
    cli("payments lift-hold --reason Restored --last-handover 1")
    generate(payments)
    assert not paying.pay(payments).id
    assert "lacks them: 2." in cli("payments lift-hold --reason R --last-handover 2", status=1).err
    assert evidence_against(payments) == []


def test_a_database_that_was_copied_and_renamed_back_is_held(
    deployment, payments, renewals, folder
):
    name = deployment.database("payments")

    def while_stopped(*statements):
        payments.stop()
        with deployment.postgres.connect() as db:
            for statement in statements:
                db.execute(statement)
        payments.start()

    owe_1000(payments, renewals)
    while_stopped(f"CREATE DATABASE copy_of_{name} OWNER payments TEMPLATE {name}")
    pay_everyone(payments)
    folder.sync()
    while_stopped(
        f"DROP DATABASE {name} (FORCE)", f"ALTER DATABASE copy_of_{name} RENAME TO {name}"
    )

    assert "is a copy" in evidence_against(payments)[0]
    folder.read_back_all()
    assert_only_this_is_ever_sent(folder, payments, 1000)


@pytest.mark.parametrize("is_behind", [False, True])
def test_status_tells_a_standby_that_lacks_a_hand_over_from_a_planned_switchover(
    deployment, office, folder, cli, tmp_path, is_behind
):
    payments = office.payments
    owe_1000(payments, office.renewals)
    backup = BaseBackup(deployment, tmp_path / "standby") if is_behind else None
    pay_everyone(payments)
    folder.sync()
    office.exchange_events()
    standby = (backup or BaseBackup(deployment, tmp_path / "standby")).start_as_standby(False)
    with standby.connect() as db:
        db.execute("SELECT pg_promote()")
    restart_on(deployment, payments, standby)
    assert "has not been compared yet" in cli("payments status", status=1).err

    office.renewals.follow_feed()

    said = cli("payments status", status=1).err
    assert "a standby was promoted" in said
    assert (CERTAIN if is_behind else NONE_FOUND) in said
    if is_behind:
        assert "lacks" in folder.lift(status=1).err
        assert "this database lacked: 1, 2" in cli("status", status=1).err
        folder.read_back_all()
    else:
        folder.sync(status=1)
        assert "every hand-over that the folder has" in cli("status", status=1).err
    folder.lift()
    pay_everyone(payments)
    folder.sync()
    assert folder.sent == 1000


def test_pg_repack_holds_nothing(deployment, payments):
    # pg_repack takes only a table that has a unique index on plain columns.
    assert not payments.sql(
        "SELECT FROM pg_index WHERE indrelid = 'database_identity'::regclass AND indexprs IS NULL"
    )
    if not (program := shutil.which("pg_repack", path=deployment.postgres.binaries)):
        pytest.skip("pg_repack is not installed")
    where_it_is = "SELECT pg_relation_filenode('handovers')"
    before = payments.value(where_it_is)
    with payments.connect_as_superuser() as db:
        db.execute("CREATE EXTENSION pg_repack")
        options = [f"--host={db.info.host}", f"--port={db.info.port}", f"--username={db.info.user}"]
        subprocess.run([program, *options, db.info.dbname], check=True, capture_output=True)

    assert payments.value(where_it_is) != before
    assert evidence_against(payments) == []
