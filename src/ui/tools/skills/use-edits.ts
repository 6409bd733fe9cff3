import { subscribe, useSnapshot } from "valtio";
import { ABILITY_EDITS, type AbilityEdits } from "#db/player/ability-overrides.ts";
import type { Ability, AbilityBook } from "#engine/model/abilities/ability.ts";
import { isSameAbility } from "#engine/model/abilities/schema.ts";
import { follow } from "#ui/shared/storage/following.ts";
import { createHistory, useHistory } from "#ui/shared/undo/history.ts";

const stored = follow(ABILITY_EDITS);
const history = createHistory<AbilityEdits>({});

/** Calls `apply` with the abilities that differ between `from` and `to`, if there are any. */
function carryOver(
  from: AbilityEdits,
  to: AbilityEdits,
  apply: (edits: AbilityEdits) => void,
): void {
  const ids = Object.keys({ ...from, ...to }).filter((id) => from[id] !== to[id]);
  if (ids.length > 0) apply(Object.fromEntries(ids.map((id) => [id, to[id]])));
}

// Stores each edit, import, reset or undo, writing only the abilities that it changed.
subscribe(history.state, () => carryOver(stored.state, history.present(), stored.change), true);
subscribe(stored.state, () =>
  carryOver(history.present(), stored.state, (theirs) =>
    history.rewrite((step) => ({ ...step, ...theirs })),
  ),
);

export const useAreEditsLoaded = () => useSnapshot(stored.status).isLoaded;

export function useEdits(book: AbilityBook) {
  const { step } = useHistory(history);
  return {
    history,
    // An edit of an ability that a patch has removed stays stored, but is not listed.
    edits: Object.values(step).flatMap((own) => (own && Object.hasOwn(book, own.id) ? own : [])),
    current: (id: string) => step[id] ?? book[id].ability,
    isEdited: (id: string) => step[id] !== undefined,
    /** An ability equal to the catalogue's is stored as unedited, so that it gets later data updates. */
    put(abilities: readonly Ability[], gesture?: string): void {
      const changed = abilities.map((own) => [
        own.id,
        isSameAbility(own, book[own.id].ability) ? undefined : own,
      ]);
      history.push({ ...history.present(), ...Object.fromEntries(changed) }, gesture);
    },
  };
}

export type EditsState = ReturnType<typeof useEdits>;
