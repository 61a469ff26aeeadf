from bisect import bisect_left
from uuid import UUID

from payments_svc.runs.chunks import chunks_of


def test_a_large_caseload_is_listed_in_few_queries_with_nobody_missed_or_repeated(payments):
    ids, starts = [str(UUID(int=n)) for n in range(120_001)], []

    def ids_from(_db, start, limit):
        starts.append(start)
        return ids[bisect_left(ids, start) :][:limit]

    chunks = list(chunks_of(payments.call(), ids_from, 700))

    assert [each for chunk in chunks for each in chunk] == ids
    assert {len(chunk) for chunk in chunks[:-1]} == {700}
    assert len(starts) == 3
