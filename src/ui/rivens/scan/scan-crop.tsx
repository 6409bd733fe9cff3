import "./scan.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import type { Scan } from "./scan.ts";

function Crop({ image }: { image: Blob }) {
  const { t } = useLingui();
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const own = URL.createObjectURL(image);
    setAddress(own);
    return () => URL.revokeObjectURL(own);
  }, [image]);
  return address && <img src={address} alt={t`The scanned card`} />;
}

/** What was read, to compare the fields with. */
export function ScanCrop({ scan: { crop, doubts, price } }: { scan: Scan }) {
  if (!crop && !doubts.layout && price === undefined) return null;
  const platinum = formatNumber(price ?? 0);
  return (
    <div className="stack scan-crop">
      {crop && <Crop image={crop} />}
      {doubts.layout && (
        <Notice>
          <Trans>A whole line may be missing. Count the stats on the card.</Trans>
        </Notice>
      )}
      {price !== undefined && (
        <p className="hint">
          <Trans>Asking price: {platinum} platinum</Trans>
        </p>
      )}
    </div>
  );
}
