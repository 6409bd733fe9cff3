import { Trans, useLingui } from "@lingui/react/macro";
import { GitCompareArrows } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { listOtherVersions } from "#db/sync/other-versions.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";

/** It needs the words of every tool, which the settings do not. */
const VersionList = lazy(async () => ({
  default: (await import("./version-list.tsx")).VersionList,
}));

/** What a merge or a sync set aside. It shows nothing while there is none. */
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
