// Makes the same choices as c4, so that both give the same bytes for a level.
import { InputError } from '../../../diagnostics/diagnostics.js';
import type { Lose } from '../../format.js';
import type { Header, Wire } from '../level.js';
import { BLANK_HINT } from '../remark.js';
import { u16 } from './bytes.js';
import { FieldId, PASSWORD_MASK, RULESETS, RUN, SIGNATURE } from './dat-layout.js';
import { type LevelEntry, levelsOf, loseComments, type NumberedLevel } from './entry.js';
import { encodeString } from './strings.js';

const MAX_BYTE = 0xff;
const MAX_WORD = 0xffff;
/** A run takes three bytes itself. */
const SHORTEST_RUN = 4;
const MAP_CODING = 1;
/** As much text as one field holds. */
const FIELDFUL = /.{1,254}/gsu;

export function* assembleDat(header: Header, entries: Iterable<LevelEntry>, lose: Lose): Generator<Uint8Array> {
  let count = 0;
  for (const _ of entries) count++;
  const total = u16(checked(count, MAX_WORD, 'the number of levels'));
  yield Uint8Array.of(...SIGNATURE, RULESETS.indexOf(header.ruleset), ...total);
  loseComments(header, entries, lose);
  for (const level of levelsOf(header, entries, lose)) yield encodeLevel(level, lose);
}

function encodeLevel(level: NumberedLevel, lose: Lose): Uint8Array {
  const place = `level ${level.number}`;
  const word = (value: number, what: string): number[] => u16(checked(value, MAX_WORD, `${place}: ${what}`));
  const sized = (bytes: number[]): number[] => word(bytes.length, 'its length in bytes').concat(bytes);
  const record = word(level.number, 'its number').concat(
    word(level.seconds, 'the time limit'),
    word(level.chips, 'the number of chips'),
    u16(MAP_CODING),
    sized(encodeLayer(level.top)),
    sized(encodeLayer(level.bottom)),
    sized(encodeFields(level, place, (what) => lose(`${place}: ${what}`))),
  );
  return Uint8Array.from(sized(record));
}

function encodeLayer(tiles: Uint8Array): number[] {
  const bytes: number[] = [];
  for (let at = 0; at < tiles.length; ) {
    const tile = tiles[at];
    let count = 1;
    while (count < MAX_BYTE && tiles[at + count] === tile) count++;
    if (count >= SHORTEST_RUN || tile === RUN) bytes.push(RUN, count, tile);
    else for (let copy = 0; copy < count; copy++) bytes.push(tile);
    at += count;
  }
  return bytes;
}

function encodeFields(level: NumberedLevel, place: string, lose: Lose): number[] {
  const text = (value: string, what: string, mask = 0): number[] => {
    const missing = new Set<string>();
    const bytes = encodeString(value, (character) => missing.add(character));
    if (missing.size > 0) lose(`the ${what} has ? in place of ${[...missing].join(' ')}`);
    if (bytes.length >= MAX_BYTE) lose(`the ${what} is cut to ${MAX_BYTE - 1} characters`);
    return [...bytes.slice(0, MAX_BYTE - 1).map((byte) => byte ^ mask), 0];
  };
  const list = (items: number[][], what: string): number[] => {
    const room = Math.floor(MAX_BYTE / (items[0]?.length ?? 1));
    if (items.length > room) lose(`only the first ${room} of the ${items.length} ${what} are kept`);
    return items.slice(0, room).flat();
  };
  const coordinate = (value: number, max: number): number => checked(value, max, `${place}: a position in a list`);
  const wire = ({ from, to }: Wire): number[] =>
    [from.x, from.y, to.x, to.y].flatMap((value) => u16(coordinate(value, MAX_WORD)));
  const traps = level.traps.map((it) => [...wire(it), ...u16(0)]);
  const creatures = level.creatures.map(({ x, y }) => [coordinate(x, MAX_BYTE), coordinate(y, MAX_BYTE)]);

  const hint = level.hint || (level.remark ? BLANK_HINT : '');
  const known = [
    { id: FieldId.Title, data: text(level.title, 'title') },
    ...(level.remark?.match(FIELDFUL) ?? []).map((part) => ({ id: FieldId.Hint, data: text(part, 'remark') })),
    { id: FieldId.Hint, data: hint ? text(hint, 'hint') : [] },
    { id: FieldId.Password, data: level.password ? text(level.password, 'password', PASSWORD_MASK) : [] },
    { id: FieldId.Traps, data: list(traps, 'trap wires') },
    { id: FieldId.Cloners, data: list(level.cloners.map(wire), 'clone wires') },
    { id: FieldId.Creatures, data: list(creatures, 'creatures in the list') },
    { id: FieldId.Author, data: level.author ? text(level.author, "author's name") : [] },
  ];
  return [...known.filter(({ data }) => data.length > 0), ...level.fields].flatMap(({ id, data }) => [
    checked(id, MAX_BYTE, `${place}: a field's id`),
    checked(data.length, MAX_BYTE, `${place}: the length of field ${id}`),
    ...data,
  ]);
}

function checked(value: number, max: number, what: string): number {
  if (value >= 0 && value <= max) return value;
  throw new InputError(`${what} is ${value}, and a .dat file holds only 0 to ${max}`);
}
