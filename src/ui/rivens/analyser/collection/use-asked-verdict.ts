import { useSearch } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useRef } from "react";
import { VERDICTS, type Verdict } from "#engine/rivens/verdict/verdict.ts";
import { useRememberedForBack } from "#ui/shared/hooks/use-remembered.ts";

/** Follows a link to one verdict's rivens, but not again after Back. Gives the element to scroll to. */
export function useAskedVerdict(onAsked: (kinds: Verdict["kind"][]) => void) {
  const top = useRef<HTMLDivElement>(null);
  const { verdict } = useSearch({ from: "/riven" });
  const [wasFollowed, setFollowed] = useRememberedForBack("collection link", false);
  const follow = useEffectEvent(() => {
    setFollowed(true);
    onAsked(VERDICTS.filter((kind) => kind === verdict));
    top.current?.scrollIntoView();
  });
  useEffect(() => {
    if (verdict && !wasFollowed) follow();
  }, [verdict, wasFollowed]);
  return top;
}
