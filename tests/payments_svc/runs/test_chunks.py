from bisect import bisect_left
from uuid import UUID

from payments_svc.runs.chunks import chunks_of, work_through


def test_a_large_caseload_is_listed_in_few_queries_with_nobody_missed_or_repeated(payments):
    ids, starts = [str(UUID(int=n)) for n in range(120_001)], []

    def ids_from(_db, start, limit):
        starts.append(start)
        return ids[bisect_left(ids, start) :][:limit]

    chunks = list(chunks_of(payments.call(), ids_from, 700))

    assert [each for chunk in chunks for each in chunk] == ids
    assert {len(chunk) for chunk in chunks[:-1]} == {700}
    assert len(starts) == 3


def test_bad_records_are_found_in_few_attempts_and_every_other_is_settled_once(payments):
    ids, attempts, left_out = [str(UUID(int=n)) for n in range(1_000)], [], []
    bad = {ids[0], ids[617]}

    def settle(chunk):
        attempts.append(chunk)
        if bad.intersection(chunk):
            raise ValueError

    work_through(payments.call(), [ids], settle, left_out.append)

    settled = [each for chunk in attempts if bad.isdisjoint(chunk) for each in chunk]
    assert (left_out, settled) == (sorted(bad), sorted({*ids} - bad))
    assert len(attempts) <= 40
