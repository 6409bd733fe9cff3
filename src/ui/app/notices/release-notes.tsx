import { useLingui } from "@lingui/react/macro";
import { formatDate } from "#ui/shared/i18n/format.ts";
import { RELEASES } from "./releases.ts";

export function ReleaseNotes() {
  const { t } = useLingui();
  return RELEASES.map(({ version, date, notes }) => (
    <section key={version} className="stack">
      <h3>
        {version} <span className="hint">{formatDate(date)}</span>
      </h3>
      <ul className="marked-list">
        {notes.map((note) => (
          <li key={note.id}>{t(note)}</li>
        ))}
      </ul>
    </section>
  ));
}
