// A whole cave as plain data. docs/cave.schema.json describes it.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import type { ElementMap, Game } from '../../games/game.js';
import { type Control, controlsOf } from '../../games/playing.js';
import { gridRows } from '../../grid/grid.js';
import { isRecord } from '../../text/json.js';
import { type CaveSource, type Origin, readSource, sourceOf } from '../pages/cave-source.js';
import { creditedCave } from './credit.js';
import { elementMapOf } from './element-map.js';

const VERSION = 1;
const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const FIRST_IDEOGRAPH = 0x4e00;

export interface CaveData {
  /** Of this form of data. */
  readonly version: number;
  /** As in `@game`. */
  readonly game: string;
  readonly name: string;
  readonly author: string;
  readonly remark: string;
  /** How many levels of difficulty it has. */
  readonly levels: number;
  /** The element that each character of the maps stands for. */
  readonly legend: Readonly<Record<string, string>>;
  /** From level 1. */
  readonly byLevel: readonly LevelData[];
  /** The cave in its game's own format, which has all its other settings. */
  readonly source: CaveSource;
}

interface LevelData {
  /** Rows of characters, from the top. It is the map that the replay starts on. */
  readonly map: readonly string[];
  readonly terms: Readonly<Record<string, number | string>>;
  /** The first that wins the level. */
  readonly replay: { readonly seed?: number; readonly inputs: readonly HeldInput[] } | null;
}

/** An input without the members that are 0 or false, and for how many frames it is held. */
interface HeldInput extends Partial<Control> {
  readonly frames: number;
}

export function dataOf(origin: Origin, cave: unknown): CaveData {
  const { game } = origin;
  const { name, remark } = game.caves.describe(cave);
  const source = sourceOf(origin, cave);
  // From what a reader gets, so that the two halves agree even where the format has lost something.
  const { author, ...view } = viewOf(game, readSource(game, source));
  return { version: VERSION, game: game.name, name, author, remark, ...view, source };
}

/** Throws an `InputError` unless the data is as `dataOf` gave it, but for its name and remark. */
export function caveOfData(data: unknown, games: readonly Game[]): Origin & { format: Format; cave: unknown } {
  const given: Partial<Record<keyof CaveData, unknown>> = isRecord(data) ? data : {};
  const { version, name, remark } = given;
  if (typeof version !== 'number' || typeof name !== 'string' || typeof remark !== 'string') {
    fail("this is not a cave's data", 'give what toJSON returned, or the `cave` of a line of `generate --json`');
  }
  if (version !== VERSION) fail(`this cave's data is of version ${version}, and only ${VERSION} is read`);
  const game = games.find((it) => it.name === given.game) ?? fail(`there is no game called ${given.game}`);
  const read = readSource(game, given.source);
  for (const [key, value] of Object.entries(viewOf(game, read))) {
    const path = differenceOf(value, given[key as keyof CaveData], key);
    const hint = 'only name and remark can be edited here; to change the rest, edit a cave file and read that';
    if (path) fail(`${path} does not agree with the cave's source`, hint);
  }
  const label = game.caves.describe(read.cave);
  const isRelabelled = label.name !== name || label.remark !== remark;
  return { ...read, game, cave: isRelabelled ? game.caves.relabel(read.cave, { name, remark }) : read.cave };
}

/** As `Caves.terms`, with numbers as numbers. */
export function plainTerms(game: Game, cave: unknown, level: number): LevelData['terms'] {
  const terms = Object.entries(game.caves.terms(cave, level));
  return Object.fromEntries(terms.map(([name, text]) => [name, /^\d+$/.test(text) ? Number(text) : text]));
}

function viewOf(
  game: Game,
  { header, cave }: { header: unknown; cave: unknown },
): Pick<CaveData, 'author' | 'levels' | 'legend' | 'byLevel'> {
  const { author, levels } = game.caves.describe(creditedCave(game, header, cave));
  const codes = new Map<string, string>();
  const byLevel = Array.from({ length: levels }, (_, index) => ({
    map: codedRows(elementMapOf(game, cave, index + 1), codes),
    terms: plainTerms(game, cave, index + 1),
    replay: replayOf(game, cave, index + 1),
  }));
  return { author, levels, legend: Object.fromEntries([...codes].map(([name, code]) => [code, name])), byLevel };
}

/** An element gets its game's own map code if it has one, and else a spare one. `codes` gathers them by name. */
function codedRows({ grid, vocabulary }: ElementMap, codes: Map<string, string>): string[] {
  const codeOf = (element: number): string => {
    const name = vocabulary.nameOf(element);
    const free = (meaning: number | undefined, from: readonly string[]): string | undefined =>
      from.find((it) => vocabulary.defaultCharacter(it) === meaning && ![...codes.values()].includes(it));
    const code =
      codes.get(name) ??
      free(element, PRINTABLE) ??
      free(undefined, PRINTABLE.filter(isPlain)) ??
      String.fromCharCode(FIRST_IDEOGRAPH + codes.size);
    codes.set(name, code);
    return code;
  };
  return gridRows(grid, codeOf);
}

function isPlain(character: string): boolean {
  return /[a-z\d]/i.test(character);
}

function replayOf(game: Game, cave: unknown, level: number): LevelData['replay'] {
  const recording = game.engine?.recording(cave, level);
  const controls = recording && controlsOf(recording);
  if (!controls) return null;
  const inputs: (Partial<Control> & { frames: number })[] = [];
  for (const [frame, control] of controls.entries()) {
    const { dx, dy, fire } = control;
    if (control === controls[frame - 1]) inputs[inputs.length - 1].frames++;
    else inputs.push({ ...(dx && { dx }), ...(dy && { dy }), ...(fire && { fire }), frames: 1 });
  }
  return { ...(recording.seed !== undefined && { seed: recording.seed }), inputs };
}

/** The path of the first value that differs. The order of keys is free, since databases change it. */
function differenceOf(ours: unknown, theirs: unknown, path: string): string | undefined {
  if (!isRecord(ours) || !isRecord(theirs)) return ours === theirs ? undefined : path;
  for (const key of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
    const found = differenceOf(ours[key], theirs[key], Array.isArray(ours) ? `${path}[${key}]` : `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

function fail(message: string, hint?: string): never {
  throw new InputError([{ severity: 'error', message, hint }]);
}
