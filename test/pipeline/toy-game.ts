import type { Entry, Format } from '../../src/games/format.js';
import type { Game } from '../../src/games/game.js';
import { writeEntries } from '../../src/games/writing.js';

/** A cave is its name and a one-row map. Its replay wins unless the map holds an `x`. */
export interface ToyCave {
  name: string;
  remark: string;
  row: string;
}

const json: Format<ToyCave, null, ToyCave & Entry> = {
  name: 'json',
  extensions: ['.json', '.txt'],
  recognises: (bytes) => bytes[0] === '['.charCodeAt(0),
  write: ({ header, caves }) => writeEntries(json, header, caves.map(json.pack)),
  pack: (cave) => ({ ...cave, size: cave.row.length }),
  assemble: (_, entries) => [Buffer.from(JSON.stringify([...entries].map(({ size, ...cave }) => cave)))],
  read: (bytes) => ({ set: { header: null, caves: JSON.parse(Buffer.from(bytes).toString()) }, warnings: [] }),
};

/** Spoils every map that it writes. */
const lossy: typeof json = {
  ...json,
  name: 'lossy',
  extensions: ['.txt'],
  recognises: (bytes) => bytes[0] === '!'.charCodeAt(0),
  pack: (cave) => json.pack({ ...cave, row: 'x' }),
};

export const toyGame = {
  name: 'toy',
  formats: [json, lossy],
  sets: { newHeader: () => null },
  maker: { prove: (cave: ToyCave) => ({ cave, measures: { moves: cave.row.length } }) },
  caves: { mapRows: (cave: ToyCave) => [cave.row] },
  engine: { verify: (cave: ToyCave) => [{ level: 1, frame: 1, won: !cave.row.includes('x') }] },
} as unknown as Game;
