// Three-way merges of profiles: what one play changed, laid over a profile that has moved on since that play began.
import { child, isTable } from '../../../config/data.js';
import { hashJson } from '../../../manager/state/Hasher.js';
import { isSame, type ProfileData } from './fitProfile.js';
import type { MergeRule } from './profileShape.js';

/**
 * What becomes of a value that both sides changed. With `add`, both changes count. With `once` the sides are two
 * branches of one play, so an item that both have gained or lost counts once.
 */
export type Method = MergeRule | 'add' | 'once';

export type Rules = Readonly<Record<string, MergeRule | undefined>>;

/** @param rules By key, in place of `method`. */
export function mergeProfiles(
  base: ProfileData,
  ours: ProfileData,
  theirs: ProfileData,
  method: Method,
  rules: Rules = {},
): ProfileData {
  const keys = [...new Set([...Object.keys(theirs), ...Object.keys(ours)])];
  const entries = keys.map((key) => {
    const rule = (child(rules, key) as MergeRule | undefined) ?? method;
    return [key, merge(child(base, key), child(ours, key), child(theirs, key), rule)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as ProfileData;
}

function merge(base: unknown, ours: unknown, theirs: unknown, method: Method): unknown {
  if (isSame(base, ours)) return theirs;
  if (isSame(base, theirs) || method === 'latest') return ours;
  if (isTable(ours) && isTable(theirs)) return mergeProfiles(isTable(base) ? base : {}, ours, theirs, method);
  if (Array.isArray(ours) && Array.isArray(theirs))
    return mergeLists(Array.isArray(base) ? base : [], ours, theirs, method);
  const values = [base, ours, theirs];
  // Of a change and a removal the change stands, so that nothing is lost.
  if (values.some((value) => value !== undefined && typeof value !== 'number'))
    return ours === undefined ? theirs : ours;
  const present = [ours, theirs].filter((value) => value !== undefined) as number[];
  if (present.length === 0) return undefined;
  if (method === 'highest') return Math.max(...present);
  if (method === 'lowest') return Math.min(...present);
  // A count that is absent is zero.
  const [from, mine, other] = values.map((value) => (value ?? 0) as number);
  const total = other + (mine - from);
  return present.length === 1 && total <= 0 ? undefined : total;
}

function mergeLists(base: unknown[], ours: unknown[], theirs: unknown[], method: Method): unknown[] {
  if (isRow(ours, base) && isRow(theirs, base)) return base.map((item, i) => merge(item, ours[i], theirs[i], method));
  // An unlock that both have gained is there once. Only a list that has repeats is known to be one of things to count.
  const hasRepeats = (list: unknown[]): boolean => new Set(list.map((item) => hashJson(item))).size < list.length;
  const counts = method === 'add' && [base, ours, theirs].some(hasRepeats);
  const [added, removed] = [without(ours, base), without(base, ours)];
  if (counts) return [...without(theirs, removed), ...added];
  return [...without(theirs, without(removed, without(base, theirs))), ...without(added, without(theirs, base))];
}

/** A list of numbers or switches that keeps its length is a row of slots, such as the stars of each level. */
export function isRow(list: readonly unknown[], before: readonly unknown[]): boolean {
  return list.length === before.length && list.every((item) => typeof item === 'number' || typeof item === 'boolean');
}

/** Takes one item out of a list for each equal one among the others. */
function without(list: readonly unknown[], others: readonly unknown[]): unknown[] {
  const left = new Map<string, number>();
  for (const key of others.map((item) => hashJson(item))) left.set(key, (left.get(key) ?? 0) + 1);
  return list.filter((item) => {
    const key = hashJson(item);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
