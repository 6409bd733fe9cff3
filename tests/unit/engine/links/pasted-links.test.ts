import { expect, test } from "vitest";
import { findPastedAddress } from "#engine/links/any-build.ts";
import { catalogue } from "../../helpers/builds.ts";

const read = (text) => findPastedAddress(catalogue, text);

const WRAPPINGS = [
  (link) => `[my build](${link})`,
  (link) => `[${link.slice(0, 32)}…](${link} "title")`,
  (link) => `try this (${link}), it works`,
  (link) => `（${link}）`,
  (link) => `[${link}]`,
  (link) => `<${link}>`,
  (link) => `\`${link}\``,
  (link) => `**${link}**!`,
  (link) => `||${link}||`,
  (link) => `“${link}”`,
  (link) => `${link} and/or another`,
  (link) => `${link} - good (I think)`,
  (link) => `&lt;${link.replaceAll("&", "&amp;")}&gt;`,
  (link) => link.replace(/[_~]/g, "\\$&"),
  (link) => `${link.replace(/(?<=weapon\/)[^/]+/, (id) => id.replaceAll("_", " "))} is good`,
];

test.each([
  { id: "Soma" },
  { id: "Soma_Prime" },
  { id: "Soma_Prime", mode: "Incarnon_Form", code: "1011_Z:G8~1~fcorpus" },
  { id: "Silva_&_Aegis_Prime", code: "1011" },
  { id: "Imperator_(Atmosphere)" },
  { id: "Lanka_(charged)", code: "1011" },
  { id: "KITGUN-Gaze-Gibber-Splat" },
])("%j reads the same however it is pasted", (address) => {
  const { id, mode, code } = address;
  const link = ["https://example.test/weapon", id, mode && `m/${mode}`, code]
    .filter(Boolean)
    .join("/");
  for (const wrap of WRAPPINGS) expect(read(wrap(link)), wrap(link)).toEqual(address);
});

test("a remark in brackets is no mode, and ordinary words are no link", () => {
  expect(read("/weapon/Braton (my build)")).toEqual({ id: "Braton" });
  expect(["my weapon/frame", "/weapon/", "/weapon/)"].map(read)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
