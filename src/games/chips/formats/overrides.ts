// A level's further fields follow its own in a .dat file, and of two fields for one thing Tile World heeds the later.
import type { Level, OptionalField, Wire } from '../level.js';
import { CLONER_BYTES, FieldId, TRAP_BYTES } from './dat-layout.js';
import { decodePassword } from './strings.js';

/** The level with the time, chips, wires and password that count in play. */
export function asPlayed(level: Level): Level {
  if (level.fields.length === 0) return level;
  const played = { ...level };
  // Tile World does not get as far as an empty field at the very end.
  const heeded = level.fields.at(-1)?.data.length === 0 ? level.fields.slice(0, -1) : level.fields;
  for (const field of heeded) Object.assign(played, overriddenBy(field));
  return played;
}

function overriddenBy({ id, data }: OptionalField): Partial<Level> {
  if (id === FieldId.Seconds && data.length >= 2) return { seconds: wordAt(data, 0) };
  if (id === FieldId.Chips && data.length >= 2) return { chips: wordAt(data, 0) };
  if (id === FieldId.Traps) return { traps: wiresIn(data, TRAP_BYTES) };
  if (id === FieldId.Cloners) return { cloners: wiresIn(data, CLONER_BYTES) };
  return id === FieldId.Password ? { password: decodePassword(data) } : {};
}

function wiresIn(data: Uint8Array, wireBytes: number): Wire[] {
  return Array.from({ length: Math.floor(data.length / wireBytes) }, (_, index) => {
    const [fromX, fromY, toX, toY] = [0, 2, 4, 6].map((offset) => wordAt(data, index * wireBytes + offset));
    return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
  });
}

function wordAt(data: Uint8Array, at: number): number {
  return data[at] | (data[at + 1] << 8);
}
