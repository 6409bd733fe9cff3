import type { MessageDescriptor } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { DropList } from "../../figures/drop-list.tsx";
import { MOD_SOURCE_LABELS } from "../../labels/mod-sources.ts";
import type { Sources } from "./sources.ts";

/** Who sells a mod, and then where it drops. */
export function placesOf(
  { key }: Mod,
  { offers, drops }: Sources,
  say: (text: MessageDescriptor) => string,
) {
  const places = [
    ...(offers[key] ?? []).map(({ source, requires }) => (
      <span key={`${source} ${requires}`} className="drop">
        {say(MOD_SOURCE_LABELS[source])}
        {requires && <span lang="en"> · {requires}</span>}
      </span>
    )),
    ...(drops[key] ?? []).map((drop) => <DropList key={drop.place} drops={[drop]} />),
  ];
  return places.length > 0 ? places : [t`Source unknown`];
}
