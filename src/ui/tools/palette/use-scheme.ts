import { t } from "@lingui/core/macro";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useEffect, useMemo, useState } from "react";
import { subscribeKey } from "valtio/utils";
import {
  decodeScheme,
  encodeScheme,
  filledSlots,
  type Scheme,
} from "#engine/tools/colour/scheme.ts";
import { ADDRESS_DELAY_MILLISECONDS } from "#ui/shared/hooks/address-delay.ts";
import { offerUndo } from "#ui/shared/undo/offer-undo.ts";
import { choices, useChoices } from "./choices.ts";

export type SchemeEditor = ReturnType<typeof useScheme>;

/** A link's scheme, whose edits go back into the address and nowhere else. */
function useLinkedScheme() {
  const code = useSearch({ from: "/palette", select: (search) => search.scheme });
  const navigate = useNavigate({ from: "/palette" });
  /** The codes written since the address last caught up. While it holds any of them, the last is the current one. */
  const [codes, setCodes] = useState<string[]>([]);
  const latest = code !== undefined && codes.includes(code) ? codes.at(-1) : code;
  const linked = useMemo(() => (latest === undefined ? undefined : decodeScheme(latest)), [latest]);

  useEffect(() => {
    if (latest === code) return setCodes((own) => (own.length > 0 ? [] : own));
    const show = () =>
      navigate({
        search: (all) => ({ ...all, scheme: latest }),
        replace: true,
        resetScroll: false,
      });
    const timer = setTimeout(show, ADDRESS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [code, latest, navigate]);

  return {
    linked,
    edit: (next: Scheme) => setCodes((own) => [...own, code ?? "", encodeScheme(next)]),
    /** Unless `replace` is set, Back returns to the linked scheme with its edits. */
    leave: (replace: boolean) =>
      navigate({ search: (all) => ({ ...all, scheme: undefined }), replace, resetScroll: false }),
  };
}

/** The scheme on screen: a link's during a visit, otherwise the player's own. */
export function useScheme() {
  const own = useChoices().scheme;
  const { linked, ...link } = useLinkedScheme();
  const scheme: Scheme = linked?.ok ? linked.value : own;

  /** Makes it the player's own. */
  function replace({ name, colours }: Scheme): void {
    const next = { name, colours };
    void choices.change({ scheme: next });
    if (linked) void link.leave(encodeScheme(next) === encodeScheme(scheme));
    if (filledSlots(own).length > 0 && encodeScheme(next) !== encodeScheme(own))
      offerUndo(
        t`It replaced the scheme that you were editing.`,
        () => choices.change({ scheme: own }),
        {
          until: (withdraw) => subscribeKey(choices.state, "scheme", withdraw),
        },
      );
  }

  return {
    scheme,
    isLinked: linked?.ok === true,
    linkProblem: linked?.ok === false ? linked.problem : undefined,
    leaveLink: () => link.leave(!linked?.ok),
    replace,
    /** `colours` holds only the slots that change. */
    edit({ name, colours }: Partial<Scheme>): void {
      const edited = (before: Scheme): Scheme => ({
        name: name ?? before.name,
        colours: { ...before.colours, ...colours },
      });
      if (linked?.ok) link.edit(edited(scheme));
      else void choices.change((stored) => ({ scheme: edited(stored.scheme) }));
    },
  };
}
