"""What one caseworker can do alone to a household's benefits."""

from tests.harness.certifications import (
    certification_row,
    certify,
    history_of,
    import_certifications,
)
from tests.harness.enrollments import (
    enrollment_of,
    import_allotments,
    import_enrollments,
    issue,
    issued,
)
from tests.harness.expect import an_id
from tests.harness.recertifications import ready


def test_only_a_supervisor_confirms_an_allotment_above_the_maximum(office, cli, tmp_path):
    enrolled, bare = office.enrolled(), certify(office.renewals)
    change = f"enrollments change-allotment {enrollment_of(office.payments, enrolled).id}"
    case = ready(office.renewals, office.enrolled("2025-10-01", "2026-03-31"), "2026-03-15")
    terms = f"--determination {an_id()} --end 2026-09-30 --type standard --size 2"
    routes = [
        f"payments {change} --from 2026-04",
        f"payments enrollments create --household {bare.household_id} --certification {bare.id}",
        f"renewals recertifications approve {case.id} {terms}",
        f"renewals certifications create --household {an_id()} --application {an_id()}"
        f" --start 2026-04-01 {terms}",
    ]
    (file := tmp_path / "allotments.csv").write_text(
        f"household_id,monthly_allotment\n{enrolled.household_id},3000\n"
    )
    importing = f"payments enrollments import-allotments {file} --from 2026-05 --reason Raise"

    cli(f"{routes[0]} --allotment 310 --confirm-above-maximum", role="caseworker")
    for command, role in [
        *((f"{route} --allotment 2000", "caseworker") for route in routes),
        (importing, "service"),
    ]:
        refusal = cli(f"{command} --confirm-above-maximum", role=role, status=1)
        assert "allotments.confirm" in refusal.out + refusal.err, command
        cli(f"{command} --confirm-above-maximum", role="supervisor")


def test_a_large_household_size_does_not_get_around_confirming(office, cli):
    def create(dollars):
        return (
            f"renewals certifications create --household {an_id()} --application {an_id()}"
            f" --determination {an_id()} --start 2026-04-01 --end 2026-09-30 --type standard"
            f" --size 50 --allotment {dollars}"
        )

    cli(create(2225), role="caseworker")
    refusal = cli(create(2226), role="caseworker", status=1)
    assert "whatever the household's size" in " ".join((refusal.out + refusal.err).split())
    refusal = cli(f"{create(2226)} --confirm-above-maximum", role="caseworker", status=1)
    assert "allotments.confirm" in refusal.out + refusal.err
    cli(f"{create(2226)} --confirm-above-maximum", role="supervisor")


def test_a_large_household_is_taken_over_and_mass_changed_by_its_own_maximum(office):
    row = certification_row("2026-01-01", "2026-12-31", household_size=12, monthly_allotment=2600)
    import_certifications(office.renewals, [row], "2026-02")
    import_enrollments(office.payments, [row], "2026-02")
    raised = [{"household_id": row["household_id"], "monthly_allotment": 2620}]
    mass = "NOTICE_EXEMPTION_MASS_CHANGE"

    import_allotments(office.payments, raised, "2026-05", exemption=mass)

    (period,) = history_of(office.renewals, row["household_id"])
    office.set_today("2026-05-01")
    issue(office.payments)
    assert issued(office.payments, period) == {"2026-05": [2620]}


def test_a_supervisor_lists_the_exemptions_that_each_worker_used(office, cli):
    first, second, with_notice, cut = (office.enrolled() for _ in range(4))
    close, died = "renewals certifications terminate", "--exemption household_died --reason Told"
    cli(f"{close} {first.id} --last-covered-day 2026-03-15 {died}", role="supervisor")
    cli(f"{close} {second.id} --last-covered-day 2026-03-15 {died}", role="caseworker")
    cli(f"{close} {with_notice.id} --last-covered-day 2026-04-30 --reason Income")
    change = f"payments enrollments change-allotment {enrollment_of(office.payments, cut).id}"
    cli(f"{change} --from 2026-03 --allotment 0 {died}", role="caseworker")

    def listed(command):
        rows = cli(f"{command} --json", role="supervisor").json
        return [each["household_id"] for each in rows]

    closures, cuts = "renewals certifications exemptions", "payments enrollments exemptions"
    worker, supervisor = (each["action_by"] for each in cli(f"{closures} --json").json)
    assert listed(closures) == [second.household_id, first.household_id]
    assert listed(f"{closures} --by {worker}") == [second.household_id]
    assert listed(cuts) == listed(f"{cuts} --by {worker}") == [cut.household_id]
    assert listed(f"{cuts} --by {supervisor}") == []
    assert all(word in cli(cuts).out for word in (worker, "household_died", cut.household_id))
