import { Trans } from "@lingui/react/macro";
import { Undo2 } from "lucide-react";
import { useSnapshot } from "valtio";
import { Button } from "../components/button.tsx";
import { toastState } from "../toasts.ts";
import { type ImportedFile, lastImports } from "./last-imports.ts";

/** Takes over from the import's toast. */
export function UndoImport({ file }: { file: ImportedFile }) {
  const last = useSnapshot(lastImports)[file];
  const { toasts } = useSnapshot(toastState);
  if (!last || toasts.some(({ text }) => text === last.text)) return null;
  return (
    <div className="cluster">
      <Button icon={Undo2} onClick={() => last.undo()}>
        <Trans>Undo the import</Trans>
      </Button>
      <p className="hint">
        <Trans>You can until the app is closed. What you changed since stays as it is.</Trans>
      </p>
    </div>
  );
}
