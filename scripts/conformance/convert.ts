import { formatDiagnostic } from '../../dist/diagnostics/diagnostics.js';
import { type Cave, type Header, newHeader } from '../../dist/games/boulderdash/cave.js';
import { flattenCave } from '../../dist/games/boulderdash/flatten.js';
import { bdcff } from '../../dist/games/boulderdash/formats/bdcff.js';
import type { CaveSet } from '../../dist/games/format.js';
import { checkDraw, type DrawLine } from './draw.js';

/** The set as read back from its own text, which must draw no warning but of what the original has too, and be written the same again. */
export function convert(original: CaveSet<Cave, Header>): CaveSet<Cave, Header> {
  const { bytes } = bdcff.write(original);
  const { set, warnings } = bdcff.read(bytes, 'converted');
  const notes = [original.header, ...original.caves, ...original.caves.flatMap(({ replays }) => replays)];
  const kept = new Set(notes.flatMap(({ unknown = [] }) => unknown.map(({ name, value }) => `${name}=${value}`)));
  const isCut = original.caves.some(({ cutOff }) => cutOff);
  const fresh = warnings.find(({ message, range }) => {
    const line = range?.source.text.split('\n')[range.start.line - 1];
    return line !== undefined && !kept.has(line) && !(isCut && /^the map (is|has) \d+/.test(message));
  });
  if (fresh) throw new Error(formatDiagnostic(fresh));
  if (Buffer.compare(bytes, bdcff.write(set).bytes) !== 0) throw new Error('a second conversion changes the file');
  return set;
}

export function checkFlattened(cave: Cave, line: DrawLine): string | undefined {
  const [flat] = convert({ header: newHeader('flat'), caves: [flattenCave(cave, line.seed).cave] }).caves;
  const difference = checkDraw(flat, line);
  return difference && `flattened: ${difference}`;
}
