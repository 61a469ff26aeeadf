-- A payment may have money in several quarters, at several federal rates. On a later IV-E entry, this
-- is the first quarter, as YYYY-Qn, in which the payment's money has the entry's rate.
--
-- Claims that earlier releases made at the wrong quarter's rate are not corrected here. That needs the
-- policy's rates, so the server does it when it starts.
ALTER TABLE claim_entries ADD COLUMN paid_from text;
