import { Trans, useLingui } from "@lingui/react/macro";
import { ArrowDown, ArrowUp } from "lucide-react";
import { flushSync } from "react-dom";
import { useSnapshot } from "valtio";
import { toggled } from "#engine/shared/lists.ts";
import { panelsIn } from "#ui/game/labels/event-panels.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { changePreferences, preferences } from "../panels/preferences.ts";

export function ArrangeSheet({ order, onClose }: { order: readonly string[]; onClose(): void }) {
  const { t } = useLingui();
  const { hidden } = useSnapshot(preferences, { sync: true });
  const panels = panelsIn(order);

  function move(from: number, to: number, button: HTMLElement): void {
    const ids = panels.map(({ id }) => id);
    if (!ids[to]) return;
    flushSync(() => changePreferences({ order: ids.with(from, ids[to]).with(to, ids[from]) }));
    // An element loses the focus when it is moved.
    button.focus();
  }

  return (
    <Sheet title={t`Arrange panels`} onClose={onClose}>
      <ol className="rows arrange-list">
        {panels.map(({ id, title }, place) => {
          const name = t(title);
          const moves = [
            [ArrowUp, t`Move ${name} up`, place - 1],
            [ArrowDown, t`Move ${name} down`, place + 1],
          ] as const;
          return (
            <li key={id}>
              {moves.map(([icon, label, to]) => (
                <IconButton
                  key={label}
                  icon={icon}
                  label={label}
                  aria-disabled={!panels[to]}
                  onClick={(event) => move(place, to, event.currentTarget)}
                />
              ))}
              <SwitchField
                label={name}
                value={!hidden.includes(id)}
                onChange={() => changePreferences((now) => ({ hidden: toggled(now.hidden, id) }))}
              />
            </li>
          );
        })}
      </ol>
      <Button onClick={() => changePreferences({ order: [], hidden: [] })}>
        <Trans>Show all, soonest to change first</Trans>
      </Button>
    </Sheet>
  );
}
