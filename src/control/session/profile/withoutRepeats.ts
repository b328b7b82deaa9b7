// The saves of one play are its branches. What two of them both earn or spend is counted once.
import { child, isTable } from '../../../config/data.js';
import { clamp } from '../../../model/math/geometry.js';
import { isSame, type ProfileData } from './fitProfile.js';
import { isRow, mergeProfiles, type Rules } from './mergeProfiles.js';

/** How far each number of a profile has risen and fallen in all, as `{ '+coins': 30, '-coins': 12 }`. */
export type Tally = Readonly<Record<string, number>>;

/** A play's profile at some moment, and how it got there. */
export interface Branch {
  readonly profile: ProfileData;
  readonly tally: Tally;
}

/**
 * Takes a branch on to the profile `now`. A net total would not do, since spending would hide what has been earned.
 * @param paid What all the play's branches have been given and charged so far.
 * @returns The two as they are afterwards.
 */
export function withoutRepeats(branch: Branch, now: ProfileData, paid: Branch, rules: Rules): [Branch, Branch] {
  const [own, all] = [{ ...branch.tally }, { ...paid.tally }];
  const merged = (count: Count): ProfileData =>
    mergeProfiles(branch.profile, counted(branch.profile, now, count, rules), paid.profile, 'once', rules);
  const beyondPaid: Count = (key, amount) =>
    clamp((branch.tally[key] ?? 0) + amount - (paid.tally[key] ?? 0), 0, amount);

  // What is spent on something that no branch has had is another purchase, though no more has been spent in all.
  const gains = merged((key, amount) => (key[0] === '+' ? beyondPaid(key, amount) : 0));
  const isNew = Object.entries(gains).some(
    ([key, value]) => typeof value !== 'number' && !child(rules, key) && !isSame(value, paid.profile[key]),
  );
  const profile = merged((key, amount) => {
    const fresh = key[0] === '-' && isNew ? amount : beyondPaid(key, amount);
    own[key] = (own[key] ?? 0) + amount;
    all[key] = (all[key] ?? 0) + fresh;
    return fresh;
  });
  return [
    { profile: now, tally: own },
    { profile, tally: all },
  ];
}

/** Given a key of a `Tally` and a change, returns how much of the change counts. */
type Count = (key: string, amount: number) => number;

/** `now`, with each number only as far from what it was `before` as counts. A key with a rule of its own is no count. */
function counted(before: ProfileData, now: ProfileData, count: Count, rules: Rules): ProfileData {
  const at = (from: unknown, to: unknown, path: string): unknown => {
    if (typeof (from ?? 0) === 'number' && typeof (to ?? 0) === 'number') {
      const [start, change] = [Number(from ?? 0), Number(to ?? 0) - Number(from ?? 0)];
      const amount = change && count(`${change > 0 ? '+' : '-'}${path}`, Math.abs(change));
      return amount === Math.abs(change) ? to : start + Math.sign(change) * amount;
    }
    if (Array.isArray(from) && Array.isArray(to) && isRow(to, from))
      return to.map((item, i) => at(child(from, i), item, `${path}.${i}`));
    if (!isTable(to)) return to;
    const keys = new Set([...Object.keys(to), ...Object.keys(isTable(from) ? from : {})]);
    const entries = [...keys].map((key) => {
      const value = child(to, key);
      return [key, !path && child(rules, key) ? value : at(child(from, key), value, path ? `${path}.${key}` : key)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  return at(before, now, '') as ProfileData;
}
