/** Approximate matching, for words that OCR or a player got partly wrong. */

/** A Chinese character counts as this many letters. */
const HAN_WEIGHT = 2.5;

const weightAt = (text: string, at: number) => (text.charCodeAt(at) >= 0x3400 ? HAN_WEIGHT : 1);

export function weightOf(text: string): number {
  let weight = 0;
  for (let at = 0; at < text.length; at++) weight += weightAt(text, at);
  return weight;
}

/** The penalty for each letter of the text that is skipped before or after the match. */
interface Slack {
  before: number;
  after: number;
}

export const ANYWHERE: Slack = { before: 0, after: 0 };

export interface Match {
  /** Right characters add their weight, and wrong, lost or added ones take it away. */
  score: number;
  /** 1 if the words are there exactly, 0 if half is wrong. */
  share: number;
  start: number;
  end: number;
}

/** The best place for `words` in `text`. A longer match beats a shorter one inside it. */
export function align(words: string, text: string, slack: Slack): Match {
  const scores = [0];
  const starts = [0];
  for (let at = 0; at < text.length; at++) {
    scores.push(scores[at] - weightAt(text, at) * slack.before);
    starts.push(at + 1);
  }
  for (let letter = 0; letter < words.length; letter++) {
    const weight = weightAt(words, letter);
    let [diagonal, diagonalStart] = [scores[0], starts[0]];
    scores[0] -= weight;
    for (let at = 1; at <= text.length; at++) {
      const paired = diagonal + (words[letter] === text[at - 1] ? weight : -weight);
      const lost = scores[at] - weight;
      const added = scores[at - 1] - weightAt(text, at - 1);
      const best = Math.max(paired, lost, added);
      const start = best === paired ? diagonalStart : best === lost ? starts[at] : starts[at - 1];
      diagonal = scores[at];
      diagonalStart = starts[at];
      scores[at] = best;
      starts[at] = start;
    }
  }

  let [end, score, rest] = [text.length, -Infinity, 0];
  for (let at = text.length; at >= 0; at--) {
    if (scores[at] - rest >= score) [end, score] = [at, scores[at] - rest];
    rest += weightAt(text, at - 1) * slack.after;
  }
  const start = starts[end];
  const own = scores[end] + weightOf(text.slice(0, start)) * slack.before;
  return { score, share: Math.round((own / weightOf(words)) * 1e6) / 1e6, start, end };
}
