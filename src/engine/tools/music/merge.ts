import { without } from "./edit.ts";
import { areSameStrums, notesOf, type Song, strumsOf } from "./song.ts";

/** A function that applies the difference between two versions of a song to a third version. */
export function changeBetween(from: Song, to: Song): (other: Song) => Song {
  const [before, after] = [notesOf(from.strums), notesOf(to.strums)];
  const [removed, added] = [without(before, after), without(after, before)];

  function strumsFor({ strums }: Song) {
    if (areSameStrums(from.strums, to.strums)) return strums;
    if (areSameStrums(from.strums, strums)) return to.strums;
    return strumsOf([...without(notesOf(strums), removed), ...added]);
  }

  return (other) => {
    const field = <Name extends keyof Song>(name: Name) =>
      (from[name] === to[name] ? other : to)[name];
    return {
      name: field("name"),
      scale: field("scale"),
      tempo: field("tempo"),
      strums: strumsFor(other),
    };
  };
}
