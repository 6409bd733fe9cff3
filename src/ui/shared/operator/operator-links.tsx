import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { LINK_NAMES, type LinkName } from "#net/site.ts";
import { OutsideLink } from "../components/outside-link.tsx";
import { useOperatorLinks } from "./site.ts";

const LABELS: Record<LinkName, MessageDescriptor> = {
  blog: msg`Blog`,
  donate: msg`Donate`,
  guide: msg`User guide`,
  video: msg`Video tutorial`,
  chat: msg`Chat group`,
  sponsors: msg`Sponsors`,
  bugs: msg`Report a bug`,
  source: msg`Source code`,
  contact: msg`Contact the operator`,
};

/** Those of `names` that the operator has set. */
export function OperatorLinks({
  names = LINK_NAMES,
  look,
}: {
  names?: readonly LinkName[];
  look?: "quiet";
}) {
  const { t } = useLingui();
  const links = useOperatorLinks();
  return names
    .filter((name) => links[name])
    .map((name) => (
      <OutsideLink key={name} className={`button ${look ?? ""}`} href={links[name]}>
        {t(LABELS[name])}
      </OutsideLink>
    ));
}
