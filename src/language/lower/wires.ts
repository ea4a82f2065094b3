// `wires` blocks.
import type { Reference, Wire } from '../../graph/structure.js';
import { referenceOf } from '../reference.js';
import { type Block, keyOf } from '../syntax.js';

/** A `from` goes with the `to` right after it. An end that is left out is the owner, as both are in an empty block. */
export function lowerWires({ entries, range }: Block): Wire[] {
  const owner: Reference = { up: 0, names: [], range };
  const wires: Wire[] = [];
  for (const entry of entries) {
    if (entry.kind !== 'setting' || entry.args[0].kind !== 'word') continue;
    const end = referenceOf(entry.args[0]);
    if (keyOf(entry) === 'from') {
      wires.push({ range: entry.range, from: end, to: owner });
    } else {
      const begun = wires.at(-1)?.to === owner ? wires.pop() : undefined;
      wires.push({ range: entry.range, from: owner, ...begun, to: end });
    }
  }
  return wires.length > 0 ? wires : [{ range, from: owner, to: owner }];
}
