/** What the player does. Each comes with the cell that he acts on, and the element that was there. */
export const ACTS = ['entered', 'dug', 'collected', 'took', 'unlocked', 'operated', 'pushed'] as const;

/** What the cave does. Each comes with the cell where it happens, and the element that it happens to. */
export const OCCURRENCES = [
  /** Something at rest begins to fall or to roll. */
  'dropped',
  /** A fly, a nut or a nitro pack is hit from above. */
  'crushed',
  /** A fly touches an amoeba. */
  'fed',
  /** A blast takes a cell, whatever is in it. */
  'blasted',
  /** Something comes out of a magic wall. The cell is the wall's, and the element what went in. */
  'milled',
  /** The same, for slime. */
  'seeped',
  /** A diamond falls on a dummy that collects it. */
  'delivered',
  /** These two come once for each cell of the amoeba. */
  'sealed',
  'overgrown',
  /** An expanding wall, or water, takes a cell. */
  'grew',
] as const;

export type Act = (typeof ACTS)[number];
export type Occurrence = (typeof OCCURRENCES)[number];
export type EventKind = Act | Occurrence;
