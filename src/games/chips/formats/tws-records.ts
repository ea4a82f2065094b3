// The bytes of a .tws file, in which Tile World keeps a player's solutions.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../diagnostics/limits.js';
import type { NamedFile } from '../../format.js';
import { Input, type Move, type Ruleset, type Solution } from '../level.js';
import { ByteReader, startsWith, u16, u32 } from './bytes.js';
import { PASSWORD_LENGTH } from './dat-layout.js';
import { decodeString, encodeString } from './strings.js';

export interface SolutionRecord {
  readonly number: number;
  readonly password: string;
  /** Absent if the player has only reached the level. */
  readonly solution?: Solution;
}

export const SIGNATURE = [0x35, 0x33, 0x9b, 0x99];
const RULESETS: readonly (Ruleset | undefined)[] = [undefined, 'lynx', 'ms'];

/** By direction index. */
const INPUTS: readonly Input[] = [
  Input.North,
  Input.West,
  Input.South,
  Input.East,
  Input.North | Input.West,
  Input.South | Input.West,
  Input.North | Input.East,
  Input.South | Input.East,
];
const STRAIGHT_INPUTS = 4;

/** The two low bits of an item in the list of moves. */
const enum Form {
  Triple,
  OneByte,
  TwoBytes,
  Long,
}

/** Marks a long item that has a length of its own and any input. */
const GENERAL = 0x10;
const GAP_UNIT = 2 ** 5;
const GENERAL_GAP_UNIT = 2 ** 14;
const TRIPLE_GAP = 3;
/** Tile World keeps 23 bits of a tick, and some files have junk above them. */
const TICK_RANGE = 2 ** 23;
/** One for each number that a level can have. */
const MOST_RECORDS = 2 ** 16;

/** Undefined if the file does not start as a .tws file. */
export function rulesetOf(bytes: Uint8Array): Ruleset | undefined {
  return startsWith(bytes, SIGNATURE) ? RULESETS[bytes[SIGNATURE.length]] : undefined;
}

export function readRecords({ name, bytes }: NamedFile): { ruleset: Ruleset; records: SolutionRecord[] } {
  const file: ByteReader = new ByteReader(bytes, name);
  if (!startsWith(file.take(SIGNATURE.length, 'the signature'), SIGNATURE)) {
    file.fail('this is not the signature of a .tws file', 0);
  }
  const ruleset = RULESETS[file.u8('the ruleset')];
  if (!ruleset) file.fail('the ruleset is neither 1 (Lynx) nor 2 (MS)', SIGNATURE.length);
  file.u16('the header');
  file.take(file.u8('the header'), 'the header');
  const records: SolutionRecord[] = [];
  let movesLeft: number = LIMITS.solutionMoves.most;
  while (file.left > 0) {
    file.place = records.length > 0 ? `after level ${records[records.length - 1].number}` : '';
    const size = file.u32("a record's length");
    if (size === 0) continue;
    // A record that is cut off still tells whose it is.
    if (file.left >= 2) file.place = `level ${new ByteReader(bytes, name, file.offset).u16('the number')}`;
    const record = file.section(size, 'the record');
    const number = record.u16("the level's number");
    const password = decodeString(record.take(PASSWORD_LENGTH, 'the password'));
    const namesTheSet = number === 0 && password === '';
    if (namesTheSet) continue;
    const solution = record.left > 0 ? readSolution(record, movesLeft) : undefined;
    movesLeft -= solution?.moves.length ?? 0;
    if (records.push({ number, password, solution }) > MOST_RECORDS)
      file.fail(`over the limit of ${MOST_RECORDS} records`);
  }
  return { ruleset, records };
}

function readSolution(record: ByteReader, mostMoves: number): Solution | undefined {
  record.u8('the flags');
  const start = record.u8('the stepping');
  const seed = record.u32('the seed');
  const ticks = record.u32('the time');
  const moves = readMoves(record, mostMoves);
  return moves.length > 0 ? { seed, stepping: (start >> 3) & 7, randomForce: start & 3, ticks, moves } : undefined;
}

function readMoves(record: ByteReader, most: number): Move[] {
  const moves: Move[] = [];
  let tick = -1;
  const add = (input: Input, gap: number): void => {
    tick = (tick + Math.floor(gap) + 1) % TICK_RANGE;
    if (moves.push({ tick, input }) > most) record.fail(overLimit('solutionMoves').message);
  };
  while (record.left > 0) {
    const first = record.u8('a move');
    const form: Form = first & 3;
    const item = (size: number): number => first + 256 * record.uint(size - 1, 'a move');
    if (form === Form.Triple) for (const shift of [2, 4, 6]) add(INPUTS[(first >> shift) & 3], TRIPLE_GAP);
    else if (form !== Form.Long) add(INPUTS[(first >> 2) & 7], item(form) / GAP_UNIT);
    else if (!(first & GENERAL)) add(INPUTS[(first >> 2) & 3], item(4) / GAP_UNIT);
    else {
      const value = item(2 + ((first >> 2) & 3));
      add(Math.floor((value % GENERAL_GAP_UNIT) / GAP_UNIT), value / GENERAL_GAP_UNIT);
    }
  }
  return moves;
}

export function encodeHeader(ruleset: Ruleset): Uint8Array {
  const [lastVisited, extraBytes] = [0, 0];
  return Uint8Array.of(...SIGNATURE, RULESETS.indexOf(ruleset), ...u16(lastVisited), extraBytes);
}

export function encodeRecord({ number, password, solution }: SolutionRecord): Uint8Array {
  const letters = encodeString(password);
  let record = [...u16(number), ...Array.from({ length: PASSWORD_LENGTH }, (_, at) => letters[at] ?? 0)];
  if (solution) {
    const { randomForce, stepping, seed, ticks, moves } = solution;
    // Tile World takes a record without moves for no solution. A key on the last tick changes nothing: Chip is under way.
    const played = moves.length > 0 ? moves : [{ tick: Math.max(0, ticks - 1), input: Input.North }];
    record = record.concat(0, randomForce | (stepping << 3), u32(seed), u32(ticks), encodeMoves(played, number));
  }
  return Uint8Array.from(u32(record.length).concat(record));
}

function encodeMoves(moves: readonly Move[], number: number): number[] {
  const gaps = moves.map(({ tick }, at) => (tick - (moves[at - 1]?.tick ?? -1) - 1 + TICK_RANGE) % TICK_RANGE);
  const indices = moves.map(({ input }) => INPUTS.indexOf(input));
  const isStraight = (at: number): boolean => indices[at] >= 0 && indices[at] < STRAIGHT_INPUTS;
  const isStep = (at: number): boolean => isStraight(at) && gaps[at] === TRIPLE_GAP;
  const bytes: number[] = [];
  const put = (value: number, size: number): void => {
    for (let byte = 0; byte < size; byte++) bytes.push(Math.floor(value / 256 ** byte) % 256);
  };
  for (let at = 0; at < moves.length; at++) {
    const { tick, input } = moves[at];
    if (tick >= TICK_RANGE) throw new InputError(`level ${number}: the solution is too long for a .tws file`);
    const short = gaps[at] * GAP_UNIT + (indices[at] << 2);
    if (isStep(at) && isStep(at + 1) && isStep(at + 2)) {
      put(Form.Triple | (indices[at] << 2) | (indices[at + 1] << 4) | (indices[at + 2] << 6), 1);
      at += 2;
    } else if (indices[at] >= 0 && short < 2 ** 8) put(short + Form.OneByte, 1);
    else if (indices[at] >= 0 && short < 2 ** 16) put(short + Form.TwoBytes, 2);
    else if (isStraight(at)) put(short + Form.Long, 4);
    else {
      const value = gaps[at] * GENERAL_GAP_UNIT + input * GAP_UNIT + GENERAL + Form.Long;
      let size = 2;
      while (value >= 256 ** size) size++;
      put(value + ((size - 2) << 2), size);
    }
  }
  return bytes;
}
