import { useState } from "react";
import { subscribe } from "valtio";
import { changeAbilityOverrides } from "#db/ability-overrides.ts";
import type { Ability, AbilityBook } from "#engine/ability/ability.ts";
import { isSameAbility } from "#engine/ability/schema.ts";
import { createHistory, type History, useHistory } from "../loadout/history.ts";
import { save } from "../storage/saving.ts";

/** Every ability that the player has changed. */
type Edits = readonly Ability[];

/** Stores what each step changes, be it an edit, an import, a reset or an undo. */
function storedHistory(first: Edits): History<Edits> {
  const history = createHistory(first);
  let stored = first;
  subscribe(history.state, () => {
    const [before, now] = [stored, history.present()];
    stored = now;
    const dropped = before
      .filter(({ id }) => !now.some((own) => own.id === id))
      .map(({ id }) => id);
    void save(() =>
      changeAbilityOverrides(
        now.filter((own) => !before.includes(own)),
        dropped,
      ),
    );
  });
  return history;
}

export function useEdits(book: AbilityBook, first: Edits) {
  const [history] = useState(() => storedHistory(first));
  const { step: edits } = useHistory(history);
  return {
    history,
    edits,
    current: (id: string) => edits.find((own) => own.id === id) ?? book[id].ability,
    isEdited: (id: string) => edits.some((own) => own.id === id),
    /** An ability that equals ours is no edit, so that it follows our data from then on. */
    put(abilities: readonly Ability[], gesture?: string): void {
      const others = history.present().filter(({ id }) => !abilities.some((own) => own.id === id));
      const changed = abilities.filter((own) => !isSameAbility(own, book[own.id].ability));
      history.push([...others, ...changed], gesture);
    },
  };
}

export type EditsState = ReturnType<typeof useEdits>;
