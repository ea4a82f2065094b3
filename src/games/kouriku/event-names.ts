import type { EventName } from '../../graph/vocabulary.js';

export const EVENTS: readonly EventName[] = [
  { name: 'entered', help: 'The hero slides into a cell. The element is a tile that is fixed there.' },
  { name: 'collected', help: 'A crystal is collected.' },
  { name: 'pushed', help: 'A block is set moving. The cell is where it lay.' },
  { name: 'switched', help: 'Something passes over a switch. The element is the switch.' },
  { name: 'killed', help: 'A tile is destroyed by another.' },
  { name: 'fell', help: 'A tile falls into a hole.' },
];
