/** So many steps on each side of the present one are enough to find it again. */
const CONTEXT = 200;

/**
 * Where a place in a list of steps is once the list has been edited. It is the place that leaves the most steps on the
 * side of it where they were, so steps that look alike are told apart by their neighbours.
 * @returns The index to go on from, and whether the step there is the one that was being played.
 */
export function placeAfterEdit(
  before: readonly object[],
  after: readonly object[],
  index: number,
): { index: number; isSame: boolean } {
  const known = new Set(before);
  // With no step in common there is only the position to go by. What was still playing goes on with the last step.
  if (!after.some((step) => known.has(step)))
    return index < before.length && index >= after.length
      ? { index: Math.max(0, after.length - 1), isSame: false }
      : { index, isSame: true };
  const [then, now] = [before, after].map((list) => list.map((step) => JSON.stringify(step)));
  const played = inCommon(then.slice(Math.max(0, index - CONTEXT), index), now);
  const toCome = inCommon(then.slice(index + 1, index + 1 + CONTEXT).reverse(), [...now].reverse()).reverse();
  let best = { index: 0, isSame: false, score: -1 };
  for (let at = 0; at <= now.length; at++) {
    const isSame = at < now.length && now[at] === then[index];
    // The half settles a tie in favour of the step that is being played.
    const score = played[at] + (isSame ? 1.5 + toCome[at + 1] : toCome[at]);
    if (score > best.score || (score === best.score && isSame && at <= index)) best = { index: at, isSame, score };
  }
  return best;
}

/** The length of the longest common subsequence of `a` and the first 0, 1, 2… items of `b`. */
function inCommon(a: readonly string[], b: readonly string[]): number[] {
  let lengths = Array<number>(b.length + 1).fill(0);
  for (const item of a) {
    const next = [0];
    b.forEach((other, i) => next.push(item === other ? lengths[i] + 1 : Math.max(next[i], lengths[i + 1])));
    lengths = next;
  }
  return lengths;
}
