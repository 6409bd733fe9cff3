/** For `style`: sets `--tint` to a colour of `tokens.css`, which is named without its dashes. */
export const tint = (token: string): Record<string, string> => ({ "--tint": `var(--${token})` });
