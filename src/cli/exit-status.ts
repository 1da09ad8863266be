/** `input` and `failure` are the faults that a `PhaselockError` names. */
export const EXIT = { fine: 0, flagged: 1, input: 2, failure: 3 } as const;
