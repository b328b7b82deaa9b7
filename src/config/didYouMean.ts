import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;

/** The end of an error message about an unknown word: `; did you mean "coin"?` or `; expected one of a, b, c`. */
export function didYouMean(word: string, choices: Iterable<string>): string {
  const all = [...choices];
  let best: string | undefined;
  let least = Math.min(word.length, 2 + Math.max(1, word.length >> 2));
  for (const choice of all) {
    if (Math.abs(choice.length - word.length) >= least) continue;
    const edits = distance(word.toLowerCase(), choice.toLowerCase());
    if (edits < least) [best, least] = [choice, edits];
  }
  if (best !== undefined) return `; did you mean "${best}"?`;
  if (all.length === 0) return '; there are none';
  return `; expected one of ${all.slice(0, MOST_LISTED).join(', ')}${all.length > MOST_LISTED ? ', …' : ''}`;
}
