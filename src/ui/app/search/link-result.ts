import { t } from "@lingui/core/macro";
import { formatAddress } from "#engine/links/address.ts";
import { findPastedAddress } from "#engine/links/any-build.ts";
import { findLoadoutCode } from "#engine/links/loadout-code.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { findRivenSource } from "#engine/rivens/card/riven-link.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import type { Result } from "./result.ts";

export const LINK_KEY = "link";

/** What a pasted link opens. A loadout's link holds links to builds, so it is looked for first. */
export function linkResult(catalogue: Catalogue, text: string) {
  const found = (address: string, name: string, link: Result["link"], tags = "") => ({
    address,
    result: { key: LINK_KEY, name, alias: "", tags, type: t`Link`, icon: "logo", link },
  });
  const code = findLoadoutCode(text);
  if (code)
    return found(code, t`Open this loadout`, { to: "/loadout/$", params: { _splat: code } });
  const build = findPastedAddress(catalogue, text);
  if (build) {
    const address = formatAddress(build);
    return found(address, t`Open this build`, linkTo(address), build.id.replaceAll("_", " "));
  }
  const riven = findRivenSource(catalogue, text);
  return riven === undefined
    ? undefined
    : found(riven, t`Open this riven`, { to: "/riven/$", params: { _splat: riven } });
}
