import { UNIT_ROUTES, type UnitRoute } from "#engine/links/address.ts";

export type BuildKind = UnitRoute | "weapon";

export const kindAt = (address: string): BuildKind =>
  UNIT_ROUTES.find((route) => address.startsWith(`${route}/`)) ?? "weapon";

/** The router's options for a stored address. */
export function linkTo(address: string) {
  const kind = kindAt(address);
  return {
    to: `/${kind}/$`,
    params: { _splat: kind === "weapon" ? address : address.slice(kind.length + 1) },
  } as const;
}
