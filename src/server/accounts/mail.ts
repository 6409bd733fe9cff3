import { createTransport } from "nodemailer";
import type { Config } from "../config.ts";

/**
 * In both languages, since an account has none. The code is in the fragment, which no log or
 * referrer gets, and the address is the operator's, never the request's `Host`.
 */
export async function mailResetLink(
  { smtpUrl, from, publicUrl }: NonNullable<Config["mail"]>,
  address: string,
  code: string,
): Promise<void> {
  await createTransport(smtpUrl).sendMail({
    from,
    to: { name: "", address },
    subject: "Reset your Voidsmith password / 重置 Voidsmith 密码",
    text: [
      "Open this link to choose a new password. It works once, within an hour. If you did not ask for it, ignore this message.",
      "打开此链接设置新密码。链接一小时内有效，且只能使用一次。如非本人操作，请忽略此邮件。",
      `${publicUrl.replace(/\/+$/, "")}/forgetpass#${code}`,
    ].join("\n\n"),
  });
}
