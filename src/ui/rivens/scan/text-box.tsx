import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { Button } from "#ui/shared/components/button.tsx";

/** `onRead` says whether the text was understood. If not, it stays to be corrected. */
export function TextBox({ onRead }: { onRead(text: string): Promise<boolean> }) {
  const { t } = useLingui();
  const [text, setText] = useState("");

  async function read(own: string): Promise<void> {
    // Text that was typed during the read stays in the box.
    if (own.trim() && (await onRead(own))) setText((now) => (now === own ? "" : now));
  }

  return (
    <form
      className="scan-text"
      onSubmit={(event) => {
        event.preventDefault();
        void read(text);
      }}
    >
      <textarea
        className="input"
        rows={1}
        aria-label={t`Card text, trade chat, code or link`}
        placeholder={t`Text, code or link`}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={({ target, nativeEvent }) => {
          setText(target.value);
          const isPasted = (nativeEvent as InputEvent).inputType === "insertFromPaste";
          if (isPasted && !text) void read(target.value);
        }}
      />
      <Button type="submit">
        <Trans context="a riven's text">Read</Trans>
      </Button>
    </form>
  );
}
