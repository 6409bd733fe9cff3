import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { type AccountProblem, fetchOffer } from "#net/account-api.ts";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { describeProblem } from "../sync/problems.ts";

/** Whether the server allows registering and password resets, or why it cannot say. Undefined while it loads. */
export function useOffer() {
  const [offer, setOffer] = useState<Awaited<ReturnType<typeof fetchOffer>>>();
  useEffect(() => {
    const ask = () => void fetchOffer().then(setOffer);
    ask();
    addEventListener("online", ask);
    return () => removeEventListener("online", ask);
  }, []);
  return offer;
}

export function Unavailable({ problem }: { problem: AccountProblem }) {
  return (
    <Notice>
      {describeProblem(problem)}{" "}
      <Link to="/setting" hash="backup" className="account-link">
        <Trans>Move your data with a backup file.</Trans>
      </Link>
    </Notice>
  );
}
