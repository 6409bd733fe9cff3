import { Trans, useLingui } from "@lingui/react/macro";
import { GitCompareArrows } from "lucide-react";
import { Suspense, useState } from "react";
import { listOtherVersions } from "#db/other-versions.ts";
import { differencesOf } from "#engine/sync/keep-both.ts";
import { type Edits, keyOf, splitKey } from "#engine/sync/records.ts";
import { Button } from "../components/button.tsx";
import { Sheet } from "../components/sheet.tsx";
import { useGame } from "../game/use-game.ts";
import { useStored } from "../storage/reading.ts";
import { editWithUndo } from "./files.ts";
import { KIND_LABELS } from "./labels.ts";

type Version = Awaited<ReturnType<typeof listOtherVersions>>[number];

const SHOWN_DIFFERENCES = 4;

const without = (versions: Version[]): Edits =>
  new Map(versions.map(({ id }) => [keyOf("otherVersions", id), null]));

function VersionRow({ version }: { version: Version }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const [kind, id] = splitKey(version.key);
  const mod = kind === "inventory" ? catalogue.modByKey(id) : undefined;
  // A riven's id is its code, which tells a player nothing.
  const subject = kind === "rivens" ? t`Note` : mod ? names.mod(mod) : id.replaceAll("_", " ");
  const differences = differencesOf(version.present, version.text).slice(0, SHOWN_DIFFERENCES);
  const use = () => without([version]).set(version.key, version.text);
  return (
    <li className="stack other-version">
      <h3>
        {t(KIND_LABELS[kind])} · {subject}
      </h3>
      <dl>
        {(["present", "other"] as const).map((side) => (
          <div key={side}>
            <dt className="eyebrow">{side === "present" ? t`In use` : t`Other version`}</dt>
            {differences.map(({ field, [side]: value }) => (
              <dd key={field}>
                {differences.length > 1 && <span className="muted">{field}: </span>}
                {value || "–"}
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <div className="sheet-actions">
        <Button onClick={() => editWithUndo(() => without([version]), t`Version discarded.`)}>
          <Trans>Keep the one in use</Trans>
        </Button>
        <Button onClick={() => editWithUndo(use, t`The other version is now in use.`)}>
          <Trans>Use the other</Trans>
        </Button>
      </div>
    </li>
  );
}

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
          <Suspense>
            <ul className="stack">
              {versions.map((version) => (
                <VersionRow key={version.id} version={version} />
              ))}
            </ul>
          </Suspense>
          <Button
            look="quiet"
            onClick={() => editWithUndo(() => without(versions), t`Other versions discarded.`)}
          >
            <Trans>Keep all those in use</Trans>
          </Button>
        </Sheet>
      )}
    </>
  );
}
