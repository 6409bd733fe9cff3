import { t } from "@lingui/core/macro";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useMemo } from "react";
import { decodeScheme, filledSlots, type Scheme } from "#engine/colour/scheme.ts";
import { showToast } from "../components/toasts.tsx";
import { choose, useChoices } from "./choices.ts";

export type SchemeEditor = ReturnType<typeof useScheme>;

/** The scheme on screen. A link's is only looked at, and takes the place of the player's own when they edit it. */
export function useScheme() {
  const code = useSearch({ from: "/palette", select: (search) => search.scheme });
  const navigate = useNavigate({ from: "/palette" });
  const own = useChoices().scheme;
  const linked = useMemo(() => (code === undefined ? undefined : decodeScheme(code)), [code]);
  const scheme: Scheme = linked?.ok ? linked.value : own;

  function leaveLink(): void {
    if (linked)
      void navigate({
        search: (search) => ({ ...search, scheme: undefined }),
        replace: true,
        resetScroll: false,
      });
  }

  function replace(next: Scheme): void {
    choose({ scheme: { name: next.name, colours: next.colours } });
    leaveLink();
    if (filledSlots(own).length > 0)
      showToast({
        text: t`The scheme was replaced.`,
        action: { label: t`Undo`, run: () => choose({ scheme: own }) },
      });
  }

  return {
    scheme,
    isLinked: linked?.ok === true,
    linkProblem: linked?.ok === false ? linked.problem : undefined,
    leaveLink,
    replace,
    edit(change: Partial<Scheme>): void {
      if (linked?.ok) replace({ ...scheme, ...change });
      else choose({ scheme: { ...scheme, ...change } });
    },
  };
}
