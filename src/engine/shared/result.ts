/** Errors that a player can cause are returned, not thrown, so that the interface can explain them. */
export type Result<Value, Problem> = { ok: true; value: Value } | { ok: false; problem: Problem };

export const ok = <Value>(value: Value) => ({ ok: true, value }) as const;
export const failed = <const Problem>(problem: Problem) => ({ ok: false, problem }) as const;
