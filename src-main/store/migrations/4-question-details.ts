export const questionDetails = `
-- JSON with whichever of choices, tolerance, explanation and tags the question has.
ALTER TABLE questions ADD details TEXT;

-- With the kind in it, the index alone tells playable questions from the editor's drafts.
DROP INDEX questions_in_order;
CREATE INDEX questions_in_order ON questions (edition_id, position, kind);

-- Set by the editor, so that loading the bank's file again asks before it replaces the edits.
ALTER TABLE banks ADD is_edited INTEGER NOT NULL DEFAULT 0;
`;
