import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { useSnapshot } from "valtio";
import { READER_IDS } from "#engine/rivens/reading/readers/reader.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { ReaderRow } from "./reader-row.tsx";
import { readers } from "./readers.ts";
import type { Offer } from "./use-scanner.ts";

interface ReaderOfferProps {
  needs: Offer["needs"];
  onReady(): void;
  onDismiss(): void;
}

export function ReaderOffer({ needs, onReady, onDismiss }: ReaderOfferProps) {
  const { t } = useLingui();
  const states = useSnapshot(readers);
  const offered = needs === "any" ? READER_IDS : [needs];
  const isReady = offered.some((id) => states[id].is === "ready");
  const resume = useEffectEvent(onReady);
  useEffect(() => {
    if (isReady) resume();
  }, [isReady]);

  return (
    <Panel
      title={needs === "any" ? t`Download a reader` : t`Read it again, more precisely?`}
      actions={<IconButton icon={X} label={t`Dismiss`} onClick={onDismiss} />}
    >
      {needs === "any" && (
        <p className="hint">{t`Images are read on this device. One download, and it works offline.`}</p>
      )}
      <ul className="rows">
        {offered.map((id, index) => (
          <ReaderRow key={id} id={id} look={index === 0 ? "primary" : undefined} />
        ))}
      </ul>
    </Panel>
  );
}
