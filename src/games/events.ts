// Tells the plan of a replay in words, from what happens in it.
import type { Point } from '../grid/geometry.js';

/** Something worth telling. Deeds of one topic are told together. */
export interface Deed {
  readonly topic: string;
  readonly cell: Point;
  /** Whether the topic is told where it ends, and not where it begins. */
  readonly isToldLast?: boolean;
  /** The words for all the topic's deeds. `where` is " at 3,4 and 5,6", or empty if they are too many to list. */
  words(count: number, where: string): string;
}

const MOST_PLACES = 3;

/** `deeds` are in the order in which they were done. */
export function tellPlan(deeds: readonly Deed[]): string {
  const topics = new Map<string, Deed[]>();
  for (const deed of deeds) {
    const alike = topics.get(deed.topic) ?? [];
    alike.push(deed);
    if (deed.isToldLast) topics.delete(deed.topic);
    topics.set(deed.topic, alike);
  }
  return Array.from(topics.values(), (alike) => alike[0].words(alike.length, whereOf(alike))).join('; ');
}

function whereOf(deeds: readonly Deed[]): string {
  const places = [...new Set(deeds.map(({ cell }) => `${cell.x},${cell.y}`))];
  return places.length > MOST_PLACES ? '' : ` at ${places.join(' and ')}`;
}

/** `the door`, `3 doors`, `2 fireflies` */
export function several(count: number, noun: string): string {
  return count === 1 ? `the ${noun}` : amount(count, noun);
}

/** `1 diamond`, `2 switches` */
export function amount(count: number, noun: string): string {
  const plural = noun.replace(/([^aeo])y$/, '$1ie').replace(/(ch|sh|x|s)$/, '$1e');
  return `${count} ${count === 1 ? noun : `${plural}s`}`;
}

/** An element's name as a noun: `red key` for `RED_KEY`. */
export function nounOf(name: string): string {
  return name.toLowerCase().replaceAll('_', ' ');
}
