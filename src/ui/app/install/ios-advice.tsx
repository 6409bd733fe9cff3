import { Trans, useLingui } from "@lingui/react/macro";
import { lazy, useState } from "react";
import { Button } from "#ui/shared/components/button.tsx";
import { Optional } from "#ui/shared/components/optional.tsx";
import { install } from "#ui/shared/device/install.ts";

const MoveSheet = lazy(async () => ({ default: (await import("./move-sheet.tsx")).MoveSheet }));

/** Warns that iOS can lose the player's data, with a button for the steps to keep it. */
export function IosAdvice() {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <p>
        {install.isInstalled ? (
          <Trans>Used Voidsmith in the browser? Its data does not come here by itself.</Trans>
        ) : (
          <Trans>This browser can delete your data after 7 days without a visit.</Trans>
        )}
      </p>
      <Button onClick={() => setOpen(true)}>
        {install.isInstalled ? t`Bring it over` : t`What to do`}
      </Button>
      {isOpen && (
        <Optional>
          <MoveSheet onClose={() => setOpen(false)} />
        </Optional>
      )}
    </>
  );
}
