import { plural, t } from "@lingui/core/macro";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { LINK_LIMIT, TEXT_LIMIT } from "#engine/shared/text.ts";
import { type CodeProblem, decodeSong } from "#engine/tools/music/code.ts";
import type { NumberedProblem } from "#engine/tools/music/read-numbered.ts";
import { type Song, TEMPO_RANGE } from "#engine/tools/music/song.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { showToast } from "#ui/shared/toasts.ts";

function describeTooLong(characters: number): string {
  const limit = formatNumber(characters);
  return t`It is over the limit of ${limit} characters.`;
}

function describeCodeProblem(problem: CodeProblem): string {
  const { position = 0, character = "" } = {
    position: undefined,
    character: undefined,
    ...problem,
  };
  switch (problem.kind) {
    case "empty":
      return t`Paste a song code first.`;
    case "too-long":
      return describeTooLong(TEXT_LIMIT);
    case "scale":
      return t`Position 1 holds “${character}”, but a code starts with its scale, from 1 to 9.`;
    case "character":
      return t`Position ${position} holds “${character}”. A code has only letters, digits, + and /.`;
    case "cut-short":
      return t`The code is cut short: the note at position ${position} needs three characters.`;
    case "out-of-order":
      return t`The note at position ${position} is earlier than the one before it.`;
  }
}

export function describeNumberedProblem(problem: NumberedProblem): string {
  if (!("line" in problem))
    return problem.kind === "empty"
      ? t`There are no notes in this text.`
      : describeTooLong(TEXT_LIMIT);
  const { line, column, text } = problem;
  const { min, max } = TEMPO_RANGE;
  const reason = {
    character: t`“${text}” is not part of numbered notation.`,
    tempo: t`The tempo must be from ${min} to ${max}.`,
    unclear: t`“${text}” can be read in two ways. Give one whole tempo, then a space.`,
    octave: t`This note is too high or too low.`,
    bracket: t`“${text}” has no partner.`,
  }[problem.kind];
  return t`Line ${line}, column ${column}: ${reason}`;
}

/** The song, or what is wrong with its code in words. */
export function readSongCode(text: string): Result<Song, string> {
  const decoded = decodeSong(text);
  if (!decoded.ok) return failed(describeCodeProblem(decoded.problem));
  const { song, alternatives: count } = decoded.value;
  if (count > 0)
    showToast({
      text: plural(count, {
        one: "# alternative fingering for Duviri was left out.",
        other: "# alternative fingerings for Duviri were left out.",
      }),
    });
  return ok(song);
}

export function readSongLink(code: string): Result<Song, string> {
  const read = code.length > LINK_LIMIT ? failed(describeTooLong(LINK_LIMIT)) : readSongCode(code);
  if (read.ok) return read;
  const reason = read.problem;
  return failed(t`The link's song did not open. ${reason}`);
}
