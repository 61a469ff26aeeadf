-- The id of the letter that an amendment sent, so that the next one can say what it replaces.
ALTER TABLE debt_amendments ADD COLUMN letter_id uuid;
