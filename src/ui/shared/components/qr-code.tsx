import { Trans, useLingui } from "@lingui/react/macro";
import { useLoaded } from "../hooks/use-loaded.ts";

const SIZE = 232;

export function QrCode({ text }: { text: string }) {
  const { t } = useLingui();
  const image = useLoaded(async () => {
    const { toDataURL } = await import("qrcode");
    return toDataURL(text, { errorCorrectionLevel: "L", margin: 3, scale: 8 });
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
