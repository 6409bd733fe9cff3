import { Trans } from "@lingui/react/macro";
import { useEffect } from "react";
import { READER_IDS } from "#engine/rivens/reading/readers/reader.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { ReaderRow } from "./reader-row.tsx";
import { findReader } from "./readers.ts";

export function ReaderDownloads() {
  useEffect(() => void findReader(), []);
  return (
    <Panel title={<Trans>Riven card readers</Trans>}>
      <p className="hint">
        <Trans>
          Download one ahead of time to scan cards without a network. With both, the precise one is
          used.
        </Trans>
      </p>
      <ul className="rows">
        {READER_IDS.map((id) => (
          <ReaderRow key={id} id={id} />
        ))}
      </ul>
    </Panel>
  );
}
