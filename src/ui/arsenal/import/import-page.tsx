import "./import.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { FileUp } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import type { GameArsenal } from "#engine/import/arsenal.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { FileButton } from "#ui/shared/files/file-button.tsx";
import { useDroppedFiles } from "#ui/shared/files/use-dropped-files.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { lastImports } from "#ui/shared/undo/last-imports.ts";
import { UndoImport } from "#ui/shared/undo/undo-import.tsx";
import { ArsenalPage } from "../common/arsenal-page.tsx";
import { AboutFiles } from "./about-files.tsx";
import { FileContents } from "./file-contents.tsx";
import { Imported } from "./imported.tsx";
import { describeProblem } from "./labels.ts";
import { LeftOutList } from "./left-out-list.tsx";
import { Preview } from "./preview.tsx";
import { prepareReader, readFile } from "./read-file.ts";

/** Any file may be chosen, so that a wrong one gets its explanation. */
const ANY_FILE = "";

function OpenedFile({ arsenal, action }: { arsenal: GameArsenal; action: ReactNode }) {
  const { t } = useLingui();
  const [wasImported, setImported] = useState(false);
  const isUndone = !useSnapshot(lastImports).inventory;
  return (
    <div className="inventory-import">
      <Panel title={t`In the file`} actions={action}>
        <FileContents arsenal={arsenal} />
        {arsenal.isProfile && (
          <Notice>
            <Trans>
              This is a public profile. It has your equipped gear, but no mods, arcanes, rivens or
              builds, so those stay as they are.
            </Trans>
          </Notice>
        )}
      </Panel>
      {wasImported && !isUndone ? (
        <Imported />
      ) : (
        <Preview arsenal={arsenal} onImported={() => setImported(true)} />
      )}
      <LeftOutList arsenal={arsenal} />
    </div>
  );
}

export function ImportPage() {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const [file, setFile] = useState<Blob>();
  const { status, answer } = useJob(
    [file],
    file && (({ signal }) => readFile(catalogue, file, signal)),
  );
  useEffect(() => void prepareReader(), []);
  const take = ([first]: File[]) => setFile(first);
  const isOver = useDroppedFiles(take, (text) => setFile(new Blob([text])));
  const isReading = status === "running";
  const problem = answer && !answer.ok ? answer.problem : status === "failed" && "unreadable";

  return (
    <ArsenalPage title={t`Import my inventory`}>
      <UndoImport file="inventory" />
      {answer?.ok ? (
        <OpenedFile
          arsenal={answer.value}
          action={
            <FileButton look="quiet" icon={FileUp} accept={ANY_FILE} onFiles={take}>
              <Trans>Another file</Trans>
            </FileButton>
          }
        />
      ) : (
        <div className="inventory-import">
          <div className="stack inventory-drop" data-over={isOver}>
            <FileUp aria-hidden />
            <p>
              <Trans>
                Bring in your mods, gear, builds, loadouts and rivens from the game's
                inventory.json.
              </Trans>
            </p>
            <FileButton look="primary" accept={ANY_FILE} aria-busy={isReading} onFiles={take}>
              {isReading ? t`Reading the file…` : t`Choose file`}
            </FileButton>
            {problem && <Notice>{describeProblem(problem)}</Notice>}
            <p className="hint">
              <Trans>
                The file is read on this device and is never sent anywhere. The rest of what it says
                about your account is not kept.
              </Trans>
            </p>
          </div>
          <AboutFiles />
        </div>
      )}
    </ArsenalPage>
  );
}
