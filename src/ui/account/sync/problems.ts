import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { SyncProblem } from "#workers/background/account-sync.ts";

const failed = msg`The server failed. Try again later.`;

const PROBLEMS: Record<SyncProblem | "storage", MessageDescriptor> = {
  unreachable: msg`The server cannot be reached. Check your connection.`,
  serverFailed: failed,
  rolledBack: failed,
  tooMany: msg`Too many attempts. Wait a while and try again.`,
  noServer: msg`This site has no Voidsmith server, so it has no accounts. Everything else works without one.`,
  sessionEnded: msg`Your session has ended. Log in again to go on syncing; your changes are kept.`,
  wrongLogin: msg`The email or the password is wrong.`,
  wrongPassword: msg`The password is wrong.`,
  closed: msg`This server takes no new accounts.`,
  taken: msg`That email has an account already.`,
  noMail: msg`This server cannot send email, so it cannot reset a password. Ask its operator.`,
  linkSpent: msg`This link has been used or has expired. Ask for a new one.`,
  full: msg`Your account is full. New changes stay on this device until you delete something.`,
  unsendable: msg`Some records are too large or damaged, and stay on this device.`,
  storage: msg`Sync failed: this device's storage is full or unavailable.`,
};

export const describeProblem = (problem: keyof typeof PROBLEMS) => i18n._(PROBLEMS[problem]);
