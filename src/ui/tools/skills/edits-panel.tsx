import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Download, RotateCcw, Upload } from "lucide-react";
import { useState } from "react";
import { subscribe } from "valtio";
import type { Ability } from "#engine/model/abilities/ability.ts";
import type { AbilityOwner } from "#engine/model/abilities/owners.ts";
import {
  readSkillsFile,
  SKILLS_FILE_LIMIT,
  type SkillsProblem,
  writeSkillsFile,
} from "#engine/model/abilities/skills-file.ts";
import { failed } from "#engine/shared/result.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { excerpt } from "#ui/game/labels/describe-effects.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { download } from "#ui/shared/files/download.ts";
import { FileButton } from "#ui/shared/files/file-button.tsx";
import { readText } from "#ui/shared/files/read-text.ts";
import { offerUndo } from "#ui/shared/undo/offer-undo.ts";
import type { EditsState } from "./use-edits.ts";

function describeProblem(problem: SkillsProblem): string {
  const megabytes = SKILLS_FILE_LIMIT / 1e6;
  if (problem.kind === "notJson") {
    const { detail } = problem;
    return t`It is not JSON: ${detail}`;
  }
  if (!("field" in problem)) {
    return {
      tooLarge: t`A skills file can have at most ${megabytes} MB.`,
      notSkills: t`It is not a skills file: its “format” is missing or something else.`,
      newerVersion: t`Its “version” is newer than this app. Update the app first.`,
    }[problem.kind];
  }
  const { ability, expected = "" } = problem;
  const field =
    problem.field.split(".").map(excerpt).join(".") + (ability ? ` (${excerpt(ability)})` : "");
  return {
    missing: t`${field} is missing.`,
    unknownField: t`${field} is not a known field.`,
    invalid: t`${field} has a wrong value. Expected: ${expected}.`,
    aboveMax: t`${field} is above its “max”.`,
    unknownAbility: t`${field} is not an ability that we know.`,
    repeated: t`${field} is in the file twice.`,
  }[problem.kind];
}

const exportAs = (name: string, abilities: readonly Ability[]) =>
  download(name, new Blob([writeSkillsFile(abilities)], { type: "application/json" }));

export function EditsPanel({
  state,
  owner,
  onOpen,
}: {
  state: EditsState;
  owner: AbilityOwner;
  onOpen(id: string): void;
}) {
  const { names } = useGame();
  const { book, term } = useAbilities();
  const [problem, setProblem] = useState<SkillsProblem>();
  const { edits, history } = state;
  const name = names.item(owner.name);

  function putWithUndo(abilities: readonly Ability[], text: string): void {
    state.put(abilities);
    offerUndo(text, history.undo, { until: (withdraw) => subscribe(history.state, withdraw) });
  }

  async function importFile([file]: File[]): Promise<void> {
    const read =
      file.size > SKILLS_FILE_LIMIT
        ? failed({ kind: "tooLarge" })
        : readSkillsFile(await readText(file).catch(() => ""), book);
    setProblem(read.ok ? undefined : read.problem);
    if (!read.ok) return;
    const count = read.value.length;
    putWithUndo(
      read.value,
      plural(count, { one: "Imported # ability.", other: "Imported # abilities." }),
    );
  }

  return (
    <Panel title={<Trans>Your edits</Trans>}>
      {edits.length === 0 ? (
        <p className="hint">
          <Trans>None yet: the builder uses our figures.</Trans>
        </p>
      ) : (
        <ul className="cluster">
          {edits.map(({ id }) => (
            <li key={id}>
              <Button onClick={() => onOpen(id)}>{term(id)}</Button>
            </li>
          ))}
        </ul>
      )}
      {problem && (
        <Notice onDismiss={() => setProblem(undefined)}>
          <strong>
            <Trans>Nothing was imported</Trans>
          </strong>
          <p>{describeProblem(problem)}</p>
        </Notice>
      )}
      <div className="skills-files">
        <Button
          icon={Download}
          disabled={edits.length === 0}
          onClick={() => exportAs("skills.json", edits)}
        >
          <Trans>Export my edits</Trans>
        </Button>
        <Button
          icon={Download}
          onClick={() =>
            exportAs(
              `${owner.unit?.id ?? owner.name}-skills.json`,
              owner.abilities.map(state.current),
            )
          }
        >
          <Trans>Export {name}</Trans>
        </Button>
        <FileButton icon={Upload} accept=".json,application/json" onFiles={importFile}>
          <Trans>Import</Trans>
        </FileButton>
        <Button
          icon={RotateCcw}
          disabled={edits.length === 0}
          onClick={() =>
            putWithUndo(
              edits.map(({ id }) => book[id].ability),
              t`Every ability is back to our figures.`,
            )
          }
        >
          <Trans>Reset all</Trans>
        </Button>
      </div>
    </Panel>
  );
}
