/** Why the player should look at a field: we changed it, we cannot vouch for it, or it was not there. */
export type Mark = "repaired" | "doubtful" | "missing";

/** By the editor's field, and a stat by its position. `layout`: a whole line may be missing. */
export type Doubts = Partial<
  Record<"family" | "rank" | "mastery" | "rerolls" | "layout" | number, Mark>
>;
