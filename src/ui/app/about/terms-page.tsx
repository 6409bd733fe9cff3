import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { Page } from "#ui/shared/components/page.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { operator } from "#ui/shared/operator/site.ts";
import { SmallPrint } from "./small-print.tsx";

const SECTIONS = [
  {
    title: msg`Terms of use`,
    paragraphs: [
      msg`Voidsmith is free software under the MIT licence, given as it is and with no warranty. Its figures and prices can be wrong or out of date: check them before you trade or spend.`,
      msg`It is an unofficial fan tool. It never connects to the game or to your Warframe account, and never asks for that password. Its game data may not be used commercially.`,
      msg`Whoever hosts this copy is its operator. They may change or close the site and its accounts, so keep a backup. Do not overload their server or use another player's account.`,
    ],
  },
  {
    title: msg`What stays on your device`,
    paragraphs: [
      msg`Builds, inventory, rivens, reminders, songs, colour schemes and settings are kept in this browser. Clearing the site's data deletes them. Screenshots are read on the device and never uploaded.`,
    ],
  },
  {
    title: msg`What leaves it`,
    paragraphs: [
      msg`This site's host sees your IP address and the addresses that you load from it. A link holds the whole build, riven or song, so whoever has the link can read it.`,
      msg`Events, riven prices and the arbitration schedule come from this site's server, or else straight from warframestat.us, warframe.com and browse.wf. They see your IP address and the platform that you chose.`,
      msg`If you turn on reminders for when the app is closed, the server keeps your push address, time zone and reminders, and sends them through your browser's push service. They are deleted when you turn that off, or after 180 days without a visit.`,
    ],
  },
  {
    title: msg`If you make an account`,
    paragraphs: [
      msg`An account is never needed. With one, the server keeps your e-mail address, a salted hash of your password, your sessions and the data that you sync, which its operator can read. Your e-mail address is used only to log in and to reset the password. Attempts to log in are counted for an hour. Deleting the account deletes its data at once.`,
    ],
  },
];

export function TermsPage() {
  const { t } = useLingui();
  const { analytics } = useSnapshot(operator).site;

  return (
    <Page title={t`Terms and privacy`} isNarrow>
      {SECTIONS.map(({ title, paragraphs }) => (
        <Panel key={title.id} title={t(title)}>
          {paragraphs.map((paragraph) => (
            <p key={paragraph.id}>{t(paragraph)}</p>
          ))}
        </Panel>
      ))}
      <Panel title={t`Usage statistics`}>
        <p>
          {analytics ? (
            <Trans>
              This site counts which tools are opened, rivens entered or scanned, outside links
              followed and changes of language. The app adds no identifier, cookie or content to
              them, and sends none if your browser asks not to be tracked.
            </Trans>
          ) : (
            <Trans>This site collects none, and shows no advertising.</Trans>
          )}
        </p>
      </Panel>
      <SmallPrint />
    </Page>
  );
}
