import { Trans, useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";

const SIZE = 232;

export function QrCode({ text }: { text: string }) {
  const { t } = useLingui();
  const [image, setImage] = useState<string | null>();
  useEffect(() => {
    let isCurrent = true;
    import("qrcode")
      .then(({ toDataURL }) => toDataURL(text, { errorCorrectionLevel: "L", margin: 3, scale: 8 }))
      .catch(() => null)
      .then((url) => isCurrent && setImage(url));
    return () => {
      isCurrent = false;
    };
  }, [text]);

  if (image === null) {
    return (
      <p className="hint">
        <Trans>No QR code could be made for this link.</Trans>
      </p>
    );
  }
  return (
    <div className="qr-code" style={{ width: SIZE, height: SIZE }}>
      {image && <img src={image} alt={t`QR code of the link`} width={SIZE} height={SIZE} />}
    </div>
  );
}
