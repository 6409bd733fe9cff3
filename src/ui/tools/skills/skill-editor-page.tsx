import "./skills.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Play, RotateCcw } from "lucide-react";
import { abilityOwners } from "#engine/model/abilities/owners.ts";
import { nameKey } from "#engine/shared/text.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { UndoButtons } from "#ui/shared/undo/undo-buttons.tsx";
import { AbilityForm } from "./ability-form.tsx";
import { EditsPanel } from "./edits-panel.tsx";
import { Preview, usePreviewCaster } from "./preview.tsx";
import { useAreEditsLoaded, useEdits } from "./use-edits.ts";

/** The frame and the ability that the address names, or the first of each. */
function useChosen() {
  const { catalogue } = useGame();
  const search = useSearch({ from: "/vse" });
  const owners = abilityOwners(catalogue.roster);
  const wanted = owners
    .flatMap(({ abilities }) => abilities)
    .find((id) => nameKey(id) === nameKey(search.ability ?? ""));
  const owner =
    owners.find(({ name }) => nameKey(name) === nameKey(search.frame ?? "")) ??
    owners.find(({ abilities }) => wanted && abilities.includes(wanted)) ??
    owners[0];
  // A subsumed ability is edited beside the frame that has it now.
  const ids = [...new Set([...owner.abilities, wanted ?? owner.abilities[0]])];
  return { owners, owner, ids, id: wanted ?? ids[0] };
}

function SkillEditor() {
  const { t } = useLingui();
  const { names } = useGame();
  const { book, term } = useAbilities();
  const navigate = useNavigate({ from: "/vse" });
  const { owners, owner, ids, id } = useChosen();
  const state = useEdits(book);
  const preview = usePreviewCaster(owner.unit);
  const ability = state.current(id);
  const show = (frame: string | undefined, next?: string) =>
    navigate({ search: { frame, ability: next }, replace: true, resetScroll: false });

  return (
    <div className="stack skills">
      <header className="cluster skills-header">
        <div>
          <h1>
            <Trans>Skill editor</Trans>
          </h1>
          <p className="hint">
            <Trans>
              Correct a figure after a patch. Your edits stay on this device, and the builder uses
              them at once.
            </Trans>
          </p>
        </div>
        <div className="cluster">
          <Select
            aria-label={t`Warframe`}
            choices={owners.map(({ name }) => ({ value: name, label: names.item(name) }))}
            value={owner.name}
            onChange={(name) => show(name)}
          />
          {owner.unit && (
            <Link className="button primary" to="/warframe/$" params={{ _splat: owner.unit.id }}>
              <Play aria-hidden />
              <Trans>Try in the builder</Trans>
            </Link>
          )}
        </div>
      </header>
      <TabBar
        label={t`Abilities`}
        choices={ids.map((value) => ({
          value,
          label: term(value) + (state.isEdited(value) ? " ✎" : ""),
        }))}
        value={id}
        onChange={(next) => show(owner.name, next)}
      >
        <div className="stack skills-columns">
          <AbilityForm
            key={id}
            ability={ability}
            caster={preview.caster}
            onChange={(next, gesture) => state.put([next], gesture && `${id} ${gesture}`)}
            actions={
              <div className="cluster">
                <UndoButtons history={state.history} />
                <Button
                  icon={RotateCcw}
                  disabled={!state.isEdited(id)}
                  onClick={() => state.put([book[id].ability])}
                >
                  <Trans>Reset</Trans>
                </Button>
              </div>
            }
          />
          <div className="stack">
            <Preview ability={ability} isEdited={state.isEdited(id)} {...preview} />
            <EditsPanel state={state} owner={owner} onOpen={(next) => show(undefined, next)} />
          </div>
        </div>
      </TabBar>
    </div>
  );
}

export function SkillEditorPage() {
  const { t } = useLingui();
  usePageTitle(t`Skill editor`);
  return useAreEditsLoaded() ? <SkillEditor /> : <Loading />;
}
