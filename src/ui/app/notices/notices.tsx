import { lazy, useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import { markSeen, readSeen } from "#db/local/seen.ts";
import { Optional } from "#ui/shared/components/optional.tsx";
import { isIos } from "#ui/shared/device/install.ts";
import { language } from "#ui/shared/i18n/language.ts";
import { ChinaServerNotice, DonationQuestion } from "./chinese-notices.tsx";
import { IosNotice } from "./ios-notice.tsx";

const { VERSION } = import.meta.env;

const UpdateDialog = lazy(async () => ({
  default: (await import("./update-dialog.tsx")).UpdateDialog,
}));

function Update() {
  // A first-time player is not shown release notes.
  const [read, setRead] = useState(() => readSeen().version ?? VERSION);
  useEffect(() => {
    markSeen({ version: read, firstVisitAt: readSeen().firstVisitAt ?? Date.now() });
  }, [read]);
  if (read === VERSION) return null;
  return (
    <Optional>
      <UpdateDialog onConfirm={() => setRead(VERSION)} />
    </Optional>
  );
}

/** The banners and dialogs that appear without the player asking. */
export function Notices() {
  const { active } = useSnapshot(language);
  return (
    <>
      <Update />
      {isIos() && <IosNotice />}
      {active !== "en" && active !== "zh-CY" && <ChinaServerNotice />}
      {active !== "en" && <DonationQuestion />}
    </>
  );
}
