/** The engine reports what a player can cause as values, so that the interface can explain it. */
export type Result<Value, Problem> = { ok: true; value: Value } | { ok: false; problem: Problem };

export const ok = <Value>(value: Value) => ({ ok: true, value }) as const;
export const failed = <const Problem>(problem: Problem) => ({ ok: false, problem }) as const;
