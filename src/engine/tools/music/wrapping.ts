/** A fence may name a language, which a song's first line cannot be: that has a digit. */
const OPENING_FENCE = /^\s*(?:`{3,}|~{3,})(?:[a-z]+(?=[ \t]*[\r\n]))?/i;

/** Each opening mark, with those that may close it. Word turns only some quotes curly. */
const CLOSERS: Record<string, string> = {
  '"': '"”',
  "“": '”"',
  "„": "“”",
  "'": "'’",
  "‘": "’'",
  "`": "`",
  "~": "~",
  "「": "」",
  "『": "』",
  "«": "»",
};

const FENCED = /```(?:[a-z]+(?=[ \t]*[\r\n]))?(.*?)```/dis;

const blank = (text: string) => text.replace(/\S/g, " ");

/**
 * Blanks the quotes or the code fence that a chat puts round a song, so that every character keeps
 * its line and column. A closing mark goes only with an opening one, since `1'` is a high note.
 */
export function withoutWrapping(text: string): string {
  const only = (start: number, end: number) =>
    blank(text.slice(0, start)) + text.slice(start, end) + blank(text.slice(end));
  // A whole fence may have a sentence before and after it.
  const fenced = FENCED.exec(text)?.indices?.[1];
  if (fenced) return only(...fenced);

  const [opening = "", marks = ""] = /^\s*(["“„'‘`~「『«]*)/.exec(text) ?? [];
  const start = Math.max(opening.length, OPENING_FENCE.exec(text)?.[0].length ?? 0);
  let end = Math.max(start, text.trimEnd().length);
  for (const mark of marks) if (end > start && CLOSERS[mark].includes(text[end - 1])) end--;
  return only(start, end);
}
