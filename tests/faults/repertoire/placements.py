"""What a worker does to a child's foster placements and IV-E findings."""

from functools import partial
from random import Random

from tests.faults.client import word
from tests.faults.days import DAY, LONG_AGO, OPENING_DAY, parse

# Each of these birthdays but the first changes what a child is owed.
_NEXT_BIRTHDAYS = (3, 6, 13, 21)


def standing(case):
    return [each for each in case.all("ListPlacements") if word(each) != "retracted"]


def start_of(placement):
    return parse(placement.start_date)


def pick(case):
    return case.pick("placement", standing(case), start_of)


def _birth_date(case):
    if placements := standing(case):
        return placements[0].birth_date
    luck = Random(f"{case.life.seed} born")
    birthday = OPENING_DAY + DAY * luck.randrange(10, 240)
    return birthday.replace(year=birthday.year - luck.choice(_NEXT_BIRTHDAYS))


def send_event(case, placement_id, kind, **facts):
    ids = {"event_id": case.new_id(), "placement_id": placement_id, "child_id": case.id}
    return case.do("RecordPlacementEvent", kind=kind, **ids, **facts)


def place(case, start=None, home_id=None, paid_through=None, born=None):
    """Backdating makes some placements overlap, and some take over a month that was paid."""
    start, any_home = start or case.past_day(), case.random.choice(case.payees)
    facts = {"birth_date": born or _birth_date(case), "case_id": case.new_id()}
    facts |= {"foster_home_id": home_id or any_home, "start_date": start}
    placement_id, paid_through = case.new_id(), paid_through or LONG_AGO
    case.touch("placement", start)
    if case.comes_by_file:
        row = {"placement_id": placement_id, "child_id": case.id, **facts}
        case.file("ImportPlacements", row, paid_through=paid_through)
    else:
        send_event(case, placement_id, "activated", paid_through=paid_through, **facts)
    if not case.all("ListIveFindings"):
        find_ive(case, min(start + DAY * case.random.randrange(15), case.today))
    return placement_id


def end(case, placement):
    day = case.past_day(start_of(placement))
    return send_event(case, placement.id, "ended", end_date=day) and day


def move(case, placement):
    if day := parse(placement.end_date) or end(case, placement):
        place(case, day)


def retract(case, placement):
    return send_event(case, placement.id, "retracted")


def key_again(case, placement):
    if retract(case, placement):
        start = case.random.choice([start_of(placement), case.past_day()])
        home_id = placement.foster_home_id if case.chance(0.7) else None
        place(case, start, home_id, placement.paid_through, placement.birth_date)


def correct(case, placement):
    born = parse(placement.birth_date) + DAY * case.random.choice([-45, -12, 12, 45])
    corrections = [
        {"foster_home_id": case.random.choice(case.payees)},
        {"case_id": case.new_id()},
        {"birth_date": born},
        {"start_date": case.past_day()},
        {"end_date": case.past_day(start_of(placement))},
        {"remove_end": True},
    ]
    case.do("CorrectPlacement", placement_id=placement.id, **case.random.choice(corrections))


def schedule_end(case, placement):
    day = case.day(5, 20, 50, earliest=case.today + DAY)
    case.do("ScheduleChange", kind="end", placement_id=placement.id, effective_date=day)


def find_ive(case, day=None):
    day, eligible = day or case.past_day(), case.chance(0.75)
    on_file = {(each.effective_date, each.eligible) for each in case.all("ListIveFindings")}
    finding = {"child_id": case.id, "effective_date": day, "eligible": eligible}
    # So that an old file undoes nothing, an import passes over a row that was ever on file.
    if case.comes_by_file and (str(day), eligible) not in on_file:
        case.file("ImportIveFindings", finding)
    else:
        case.do("RecordIveEligibility", **finding)


def _on_a_placement(edit, case):
    placement = pick(case)
    edit(case, placement) if placement else place(case)


_EDITS = [end, move, move, retract, key_again, *[correct] * 5, schedule_end]
STEPS = [*(partial(_on_a_placement, edit) for edit in _EDITS), place, find_ive, find_ive]
