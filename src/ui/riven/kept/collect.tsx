import "./kept.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { BookmarkCheck, BookmarkPlus } from "lucide-react";
import { useEffect, useId, useRef } from "react";
import { addToCollection, findInCollection, MAX_NOTE_LENGTH, writeNote } from "#db/rivens.ts";
import { Button } from "../../components/button.tsx";
import { showToast } from "../../components/toasts.tsx";
import { formatNumber } from "../../game/format.ts";
import { useStored } from "../../storage/reading.ts";
import { save } from "../../storage/saving.ts";

/** Adds a riven to the collection, and then holds its note. */
export function Collect({ code }: { code: string }) {
  const { t } = useLingui();
  const id = useId();
  const found = useStored(() => findInCollection(code), [code]);
  const kept = Array.isArray(found) ? found.find((own) => own.id === code) : undefined;
  const limit = formatNumber(MAX_NOTE_LENGTH);
  const box = useRef<HTMLTextAreaElement>(null);
  const storedNote = kept?.note ?? "";
  // A note from another tab or device shows at once, unless the player is typing.
  useEffect(() => {
    const isTyping = document.hasFocus() && document.activeElement === box.current;
    if (box.current && !isTyping) box.current.value = storedNote;
  }, [storedNote]);

  async function add(): Promise<void> {
    const isNew = await addToCollection(code);
    showToast({ text: isNew ? t`Added to your collection.` : t`Riven mod already exists` });
  }

  function write(note: string): void {
    if (note.length <= MAX_NOTE_LENGTH) void save(() => writeNote(code, note));
    else
      showToast({ tone: "bad", text: t`Not saved: a note can have at most ${limit} characters.` });
  }

  return (
    <>
      <Button icon={kept ? BookmarkCheck : BookmarkPlus} onClick={() => save(add)}>
        {kept ? <Trans>Collected</Trans> : <Trans>Collect</Trans>}
      </Button>
      {kept && (
        <div className="riven-note">
          <label className="hint" htmlFor={id}>
            <Trans>Note</Trans>
          </label>
          <textarea
            key={code}
            ref={box}
            id={id}
            className="input"
            rows={2}
            defaultValue={kept.note}
            onChange={(event) => write(event.target.value)}
          />
        </div>
      )}
    </>
  );
}
