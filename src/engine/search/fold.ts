/** Spells names and typed text alike, whatever the keyboard. */

/** Traditional characters to Simplified ones. */
export type Simplified = Readonly<Record<string, string>>;

const jamo = (letters: string) => letters.normalize("NFKD");

/** Hangul's final consonants, in Unicode's order from U+11A8. */
const FINALS =
  "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
const PAIRS =
  "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㅀㄹㅎ ㅄㅂㅅ ßss łl ıi œoe æae øo ґг";

/** Korean is read key by key, since 토리드 shows as 톨 while it is being typed. */
const LETTERS: Record<string, string> = Object.fromEntries([
  ...FINALS.split(" ").map((keys, index) => [String.fromCharCode(0x11a8 + index), jamo(keys)]),
  ...PAIRS.split(" ").map((pair) => [jamo(pair[0]), jamo(pair.slice(1))]),
]);

const KANA_OFFSET = 0x60;

const asKatakana = (letter: string) =>
  /[ぁ-ゖ]/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) + KANA_OFFSET) : letter;

/** The words of a text, without case, accents, full-width forms or apostrophes. A change of script ends a word. */
export const wordsOf = (text: string, simplified: Simplified): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’ʼ`]/gu, "")
    .replace(/[^ -~]/g, (letter) => LETTERS[letter] ?? simplified[letter] ?? asKatakana(letter))
    .match(/[a-z\d]+|(?:(?![a-z])\p{L})+/gu) ?? [];

/** Thai, kana and Chinese have no spaces, so a word can start anywhere in them. */
export const isUnspaced = (word: string) => /^[\u0e00-\u0e7f\u3040-\u9fff]/.test(word);

/** 토리드 gives ㅌㄹㄷ, which is how Korean is searched in short. Empty for another script. */
export const leadingConsonants = (name: string) =>
  name.normalize("NFD").replace(/[^\u1100-\u1112]/g, "");

/** The first character of each letter in the order of pinyin. No syllable starts with i, u or v. */
const FIRST_CHARACTERS = "吖八嚓咑妸发旮哈丌咔垃呣拏喔妑七呥仨他屲夕丫帀";
const PINYIN_LETTERS = "abcdefghjklmnopqrstwxyz";

let pinyinOrder: Intl.Collator | undefined;

/** 设置 gives `sz`. It knows one reading of a character, so the game's names bring their own initials. */
export function pinyinInitials(name: string): string {
  return (name.match(/\p{Script=Han}/gu) ?? [])
    .map((character) => {
      pinyinOrder ??= new Intl.Collator("zh-u-co-pinyin");
      const { compare } = pinyinOrder;
      const place = [...FIRST_CHARACTERS].findLastIndex((first) => compare(first, character) <= 0);
      return PINYIN_LETTERS[Math.max(0, place)];
    })
    .join("");
}
