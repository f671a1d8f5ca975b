/** Why a question of a quiz format (Moodle, KVTML) was left out or changed. */
export type QuestionProblem = { code: 'noRightAnswer' };
