/** Why the player should check a field: we changed it, we are unsure of it, or it was not read. */
export type Mark = "repaired" | "doubtful" | "missing";

/** The marks by editor field, with each stat under its position. `layout` means that a whole line may be missing. */
export type Doubts = Partial<
  Record<"family" | "rank" | "mastery" | "rerolls" | "layout" | number, Mark>
>;
