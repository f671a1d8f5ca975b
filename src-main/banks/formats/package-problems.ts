/** Why a note of an Anki file was left out or changed. */
export type PackageProblem = { code: 'noCloze' };
