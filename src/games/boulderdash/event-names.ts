// The engine's events, as an author names them.
import type { EventName } from '../../graph/vocabulary.js';
import type { EventKind } from './engine/event-kinds.js';

const HELP: Readonly<Record<EventKind, string>> = {
  entered: 'The player moves into a cell. The element is what was there.',
  dug: 'He clears dirt.',
  collected: 'He collects a diamond.',
  took: 'He picks up a key, a sweet or a tool.',
  unlocked: 'He opens a door.',
  operated: 'He works a switch, a clock, a pot or a teleporter.',
  pushed: 'He pushes something.',
  dropped: 'Something at rest begins to fall or to roll.',
  crushed: 'A fly, a nut or a nitro pack is hit from above.',
  fed: 'A fly touches an amoeba. The element is the fly.',
  blasted: 'A blast takes a cell. The element is what was there, so `blasted:WALL` is a wall blown open.',
  milled: 'Something passes through a magic wall. The element is what went in.',
  seeped: 'Something passes through slime. The element is what went in.',
  delivered: 'A diamond falls on a dummy that collects it.',
  sealed: 'An amoeba is shut in, and turns into diamonds.',
  overgrown: 'An amoeba grows too big, and turns into boulders.',
  grew: 'An expanding wall, or water, takes a cell.',
};

export const EVENTS: readonly EventName[] = Object.entries(HELP).map(([name, help]) => ({ name, help }));
