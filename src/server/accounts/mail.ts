import { createTransport } from "nodemailer";
import type { Config } from "../shared/config.ts";

/**
 * In both languages, since an account has no language. The code is in the fragment, which reaches
 * no log or referrer. The link starts with PUBLIC_URL, since a request's `Host` can be forged.
 */
export async function mailResetLink(
  { SMTP_URL, MAIL_FROM, PUBLIC_URL }: NonNullable<Config["mail"]>,
  address: string,
  code: string,
): Promise<void> {
  await createTransport(SMTP_URL).sendMail({
    from: MAIL_FROM,
    to: { name: "", address },
    subject: "Reset your Voidsmith password / 重置 Voidsmith 密码",
    text: [
      "Open this link to choose a new password. It works once, within an hour. If you did not ask for it, ignore this message.",
      "打开此链接设置新密码。链接一小时内有效，且只能使用一次。如非本人操作，请忽略此邮件。",
      `${PUBLIC_URL.replace(/\/+$/, "")}/forgetpass#${code}`,
    ].join("\n\n"),
  });
}
