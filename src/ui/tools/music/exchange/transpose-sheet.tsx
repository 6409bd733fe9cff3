import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import { writtenTonesOf } from "#engine/tools/music/song.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { useArranger } from "../song/arranger.ts";
import { FitChooser } from "./fit-chooser.tsx";

export function TransposeSheet({ onClose }: { onClose(): void }) {
  const { t } = useLingui();
  const { arranger, song } = useArranger();
  const tones = useMemo(() => writtenTonesOf(song), [song]);
  return (
    <Sheet title={t`Transpose`} onClose={onClose}>
      <p className="muted">
        <Trans>Moves the tune to another key or scale, and finds its fingering there.</Trans>
      </p>
      {tones.length > 0 && (
        <FitChooser
          tones={tones}
          preferred={song.scale}
          action={t`Transpose`}
          onChoose={(fit) => {
            arranger.change({ ...song, ...fit });
            onClose();
          }}
        />
      )}
    </Sheet>
  );
}
