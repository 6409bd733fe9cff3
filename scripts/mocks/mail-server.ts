/** A real SMTP server on loopback, which asks for a login and keeps what it is sent. */
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

function bodyOf(message: string): string {
  const body = message.slice(message.indexOf("\r\n\r\n"));
  return /^Content-Transfer-Encoding: base64/im.test(message)
    ? Buffer.from(body, "base64").toString()
    : decodeURIComponent(body.replaceAll("=\r\n", "").replace(/=(?=[\dA-F]{2})/g, "%"));
}

export async function startMailServer() {
  const inbox: { to: string[]; body: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _, done) =>
      password === "secret" ? done(null, { user: username }) : done(new Error("Wrong password")),
    async onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      inbox.push({ to, body: bodyOf(await text(stream)) });
      done();
    },
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.server.address() as AddressInfo;
  return {
    inbox,
    variables: {
      SMTP_URL: `smtp://voidsmith:secret@127.0.0.1:${port}`,
      MAIL_FROM: "Voidsmith <voidsmith@example.com>",
      PUBLIC_URL: "https://voidsmith.example/",
    },
    stop: () => new Promise<void>((stopped) => server.close(() => stopped())),
  };
}
