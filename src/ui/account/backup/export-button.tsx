import { useLingui } from "@lingui/react/macro";
import { Download } from "lucide-react";
import { useState } from "react";
import { BACKUP_LIMIT_BYTES, writeBackup } from "#db/sync/backup.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { download } from "#ui/shared/files/download.ts";
import { showError } from "#ui/shared/toasts.ts";
import { readDevice } from "./files.ts";

async function makeFiles(): Promise<{ files: File[]; leftOut: number }> {
  const now = new Date();
  const { texts, leftOut } = writeBackup(await readDevice(), now.getTime());
  // The Swedish locale gives the local date as YYYY-MM-DD.
  const name = `voidsmith-backup-${now.toLocaleDateString("sv")}`;
  const files = texts.map((text, index) => {
    const part = texts.length > 1 ? `-${index + 1}-of-${texts.length}` : "";
    return new File([text], `${name}${part}.json`, { type: "application/json" });
  });
  return { files, leftOut };
}

/** A browser allows one download for each tap, so each part has a button. */
function PartsSheet({ files, onClose }: { files: File[]; onClose(): void }) {
  const { t } = useLingui();
  const [count, megabytes] = [files.length, BACKUP_LIMIT_BYTES / 1e6];
  return (
    <Sheet title={t`Export backup`} onClose={onClose}>
      <p>{t`Your data is over ${megabytes} MB, so the backup has ${count} parts. Save them all, and choose them together when you import.`}</p>
      {files.map((file, index) => {
        const number = index + 1;
        return (
          <Button key={file.name} icon={Download} onClick={() => download(file.name, file)}>
            {t`Save part ${number} of ${count}`}
          </Button>
        );
      })}
    </Sheet>
  );
}

export function ExportButton() {
  const { t } = useLingui();
  const [parts, setParts] = useState<File[]>();
  const warn = (text: string) => showError(text, true);

  function offer({ files, leftOut }: Awaited<ReturnType<typeof makeFiles>>): void {
    if (files.length > 1) setParts(files);
    else download(files[0].name, files[0]);
    if (leftOut > 0) warn(t`Damaged records left out of the backup: ${leftOut}.`);
  }

  return (
    <>
      <Button
        icon={Download}
        onClick={() =>
          makeFiles().then(offer, () => warn(t`The browser's storage cannot be read.`))
        }
      >
        {t`Export backup`}
      </Button>
      {parts && <PartsSheet files={parts} onClose={() => setParts(undefined)} />}
    </>
  );
}
