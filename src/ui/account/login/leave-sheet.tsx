import "./account.css";
import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { ExportButton } from "../backup/export-button.tsx";
import { describeProblem } from "../sync/problems.ts";
import { checkCopy, leave } from "../sync/session.ts";

interface LeaveSheetProps {
  title: string;
  /** Whose data the device holds. Unknown after a logout. */
  user: string | undefined;
  children: ReactNode;
  labels: { keep: string; remove: string };
  /** Highlights the keep button. Off when keeping would copy the data into another account. */
  isKeepingUsual?: boolean;
  onLeft(): void;
  onClose(): void;
}

/** Asks whether to keep an account's data on this device. It says that the server has a copy only after checking. */
export function LeaveSheet({
  title,
  user,
  children,
  labels,
  isKeepingUsual,
  onLeft,
  onClose,
}: LeaveSheetProps) {
  const { t } = useLingui();
  const [copy, setCopy] = useState<Awaited<ReturnType<typeof checkCopy>> | "checking">("checking");
  useEffect(() => void checkCopy().then(setCopy), []);

  async function remove(): Promise<void> {
    setCopy("checking");
    if (await leave(copy ? "remove" : "removeIfCopied")) onLeft();
    else setCopy(await checkCopy());
  }

  const isDoubtful = copy !== undefined && copy !== "checking";
  const cause =
    copy === "waiting"
      ? t`Some changes have not reached the account.`
      : copy === "sessionEnded"
        ? t`This device is no longer logged in, and the account may have been deleted.`
        : isDoubtful && describeProblem(copy);
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      {isDoubtful ? (
        <Notice>
          <strong>{t`This may be the only copy`}</strong>
          <p>
            {cause} {t`Export a backup before you remove the data.`}
          </p>
        </Notice>
      ) : (
        <p className="hint" role="status">
          {copy
            ? t`Asking the server whether it has a copy…`
            : t`The server has just confirmed that ${user} has a copy of all of it.`}
        </p>
      )}
      <div className="stack">
        {isDoubtful && <ExportButton />}
        <Button
          look={isKeepingUsual ? "primary" : undefined}
          onClick={async () => (await leave("keep")) && onLeft()}
        >
          {labels.keep}
        </Button>
        <Button
          className={isDoubtful ? "danger" : undefined}
          disabled={copy === "checking"}
          onClick={remove}
        >
          {isDoubtful ? t`Remove it anyway, for good` : labels.remove}
        </Button>
      </div>
    </Sheet>
  );
}
