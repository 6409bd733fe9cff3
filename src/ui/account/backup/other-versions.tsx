import { Trans, useLingui } from "@lingui/react/macro";
import { GitCompareArrows } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { listOtherVersions } from "#db/sync/other-versions.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";

/** Loaded late: it imports the labels of every tool, which the settings page does not need. */
const VersionList = lazy(async () => ({
  default: (await import("./version-list.tsx")).VersionList,
}));

/** A button for the versions that a backup merge or a sync set aside. Hidden while there are none. */
export function OtherVersions() {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const stored = useStored(listOtherVersions);
  const versions = Array.isArray(stored) ? stored : [];
  const count = versions.length;
  if (count === 0) {
    if (isOpen) setOpen(false);
    return null;
  }
  return (
    <>
      <Button icon={GitCompareArrows} onClick={() => setOpen(true)}>
        <Trans>Other versions ({count})</Trans>
      </Button>
      {isOpen && (
        <Sheet title={t`Other versions`} onClose={() => setOpen(false)}>
          <p className="hint">
            <Trans>
              These were changed in two places. Both versions are kept until you choose.
            </Trans>
          </p>
          <Suspense fallback={<Loading />}>
            <VersionList versions={versions} />
          </Suspense>
        </Sheet>
      )}
    </>
  );
}
