// What keeps Tile World from playing a level that reads without a mistake.
import type { Diagnostic } from '../../../diagnostics/diagnostics.js';
import { type Format, folderOf, type Reading } from '../../format.js';
import { illegality } from '../engine/start.js';
import type { Header, Level } from '../level.js';
import { asPlayed } from './overrides.js';

type LevelFormat = Format<Level, Header>;

/** The same format, whose readers also warn of such levels. */
export function withFaults(format: LevelFormat): LevelFormat {
  const folder = folderOf(format);
  // A Lynx format stores no passwords: it has those of the original game, of which some repeat.
  const hasPasswords = !format.container;
  const checked = (reading: Reading<Level, Header>, name: string): Reading<Level, Header> => {
    const { caves } = reading.set;
    const faults = [...unplayableIn(caves), ...(hasPasswords ? clashesIn(caves) : [])];
    const warnings = faults.map((fault): Diagnostic => ({ severity: 'warning', message: `${name}: ${fault}` }));
    return { ...reading, warnings: [...reading.warnings, ...warnings] };
  };
  return {
    ...format,
    read: (bytes, name, beside) => checked(format.read(bytes, name, beside), name),
    ...(folder && { container: { ...folder, read: (find, name) => checked(folder.read(find, name), name) } }),
  };
}

function* unplayableIn(levels: readonly Level[]): Generator<string> {
  for (const [index, level] of levels.entries()) {
    const fault = level.ruleset === 'lynx' && illegality(level);
    if (fault) yield `level ${index + 1} cannot be played by the Lynx rules: ${fault}`;
  }
}

function* clashesIn(levels: readonly Level[]): Generator<string> {
  const firsts = new Map<string, number>();
  for (const [index, { password }] of levels.map(asPlayed).entries()) {
    const first = firsts.get(password);
    if (first) yield `level ${index + 1} has the password of level ${first}, so Tile World accepts it for neither`;
    else if (password !== '') firsts.set(password, index + 1);
  }
}
