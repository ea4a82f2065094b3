import type { Diagnostic } from '../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../diagnostics/limits.js';
import type { Point } from '../../../grid/geometry.js';
import type { Reading } from '../../format.js';
import { CELLS, type Header, type Level, type OptionalField, type Ruleset, type Wire } from '../level.js';
import { BLANK_HINT, isRemark } from '../remark.js';
import { ByteReader, startsWith } from './bytes.js';
import {
  CLONER_BYTES,
  CREATURE_BYTES,
  FieldId,
  PASSWORD_LENGTH,
  RULESETS,
  RUN,
  SIGNATURE,
  TRAP_BYTES,
} from './dat-layout.js';
import { decodePassword, decodeString } from './strings.js';

type Warn = (message: string) => void;
type WritableLevel = { -readonly [Key in keyof Level]: Level[Key] } & { fields: OptionalField[] };

export function readDat(bytes: Uint8Array, fileName: string): Reading<Level, Header> {
  const file = new ByteReader(bytes, fileName);
  const warnings: Diagnostic[] = [];
  const warn: Warn = (message) => warnings.push({ severity: 'warning', message });
  const signature = file.take(SIGNATURE.length + 1, 'the signature');
  const ruleset = RULESETS[signature[SIGNATURE.length]];
  if (!startsWith(signature, SIGNATURE) || !ruleset) file.fail('this is not the signature of a .dat file', 0);
  const count = file.u16('the number of levels');
  const caves: Level[] = [];
  let items = 0;
  while (caves.length < count) {
    file.place = `level ${caves.length + 1}`;
    const level = readLevel(file.section(file.u16("the level's length"), 'the level'), ruleset, warn);
    caves.push(level);
    items += level.fields.length + level.traps.length + level.cloners.length + level.creatures.length;
    if (items > LIMITS.datFields.most) file.fail(overLimit('datFields').message);
  }
  file.place = '';
  if (file.left > 0) warn(file.located('what follows the last level is ignored'));
  return { set: { header: { ruleset }, caves }, warnings };
}

function readLevel(record: ByteReader, ruleset: Ruleset, warn: Warn): Level {
  const start = record.offset;
  const number = record.u16("the level's number");
  const seconds = record.u16('the time limit');
  const chips = record.u16('the number of chips');
  const coding = record.u16("the map's coding");
  if (coding > 1) record.fail(`the map's coding is ${coding}, not 1`, record.offset - 2);
  const top = readLayer(record, 'the top layer');
  const bottom = readLayer(record, 'the bottom layer');
  const texts = { title: '', password: '', hint: '', author: '' };
  const lists = { traps: [], cloners: [], creatures: [], fields: [] };
  const level: WritableLevel = { ruleset, number, seconds, chips, top, bottom, ...texts, ...lists };

  const fields = record.section(record.u16("the fields' length"), 'the list of fields');
  if (record.left > 0) record.fail(`the fields end here, but the level goes on to byte ${record.offset + record.left}`);
  const seen = new Set<number>();
  while (fields.left > 0) {
    const id = fields.u8("a field's id");
    const field = fields.section(fields.u8(`the length of field ${id}`), `field ${id}`);
    const isRepeat = seen.has(id);
    // An empty list is not written back, so the next field with its id takes its place.
    if (field.left > 0) seen.add(id);
    if (isRepeat && id === FieldId.Hint && isRemark(level.remark ?? level.hint)) {
      level.remark = (level.remark ?? '') + level.hint;
      level.hint = decodeString(rest(field));
    } else if (isRepeat) level.fields.push({ id, data: rest(field) });
    else readField(id, field, level, warn);
  }
  if (level.remark && level.hint === BLANK_HINT) level.hint = '';
  if (level.password.length !== PASSWORD_LENGTH) {
    warn(record.located('Tile World drops a level that has no password of four letters', start));
  }
  return level;
}

function readLayer(record: ByteReader, name: string): Uint8Array {
  const layer = record.section(record.u16(`the length of ${name}`), name);
  const tiles = new Uint8Array(CELLS);
  let filled = 0;
  while (layer.left > 0) {
    const start = layer.offset;
    const code = layer.u8('a tile');
    const count = code === RUN ? layer.u8('a run') : 1;
    if (filled + count > CELLS) layer.fail(`${name} has more than ${CELLS} tiles`, start);
    if (code === RUN) tiles.fill(layer.u8('a run'), filled, filled + count);
    else tiles[filled] = code;
    filled += count;
  }
  if (filled < CELLS) layer.fail(`${name} has only ${filled} of its ${CELLS} tiles`);
  return tiles;
}

function readField(id: number, field: ByteReader, level: WritableLevel, warn: Warn): void {
  if (id === FieldId.Title) level.title = decodeString(rest(field));
  else if (id === FieldId.Hint) level.hint = decodeString(rest(field));
  else if (id === FieldId.Password) level.password = decodePassword(rest(field));
  else if (id === FieldId.Traps) level.traps = readList(field, TRAP_BYTES, () => readTrap(field, warn));
  else if (id === FieldId.Cloners) level.cloners = readList(field, CLONER_BYTES, () => readWire(field));
  else if (id === FieldId.Creatures) level.creatures = readList(field, CREATURE_BYTES, () => readPoint(field, 1));
  else {
    const data = rest(field);
    // Other programs have had other uses for the author's field.
    if (id === FieldId.Author && data.length > 1 && data.indexOf(0) === data.length - 1) {
      level.author = decodeString(data);
    } else level.fields.push({ id, data });
    if (id === FieldId.Seconds && data.length >= 2) level.seconds = data[0] | (data[1] << 8);
    if (id === FieldId.Chips && data.length >= 2) level.chips = data[0] | (data[1] << 8);
  }
}

function readList<Item>(field: ByteReader, itemBytes: number, readItem: () => Item): Item[] {
  if (field.left % itemBytes !== 0) field.fail(`a list of ${field.left} bytes cannot hold items of ${itemBytes} each`);
  return Array.from({ length: field.left / itemBytes }, readItem);
}

function readTrap(field: ByteReader, warn: Warn): Wire {
  const wire = readWire(field);
  const spare = field.u16('a wire');
  if (spare !== 0) warn(field.located(`a trap's wire ends in ${spare}, which is read as 0`, field.offset - 2));
  return wire;
}

function readWire(field: ByteReader): Wire {
  return { from: readPoint(field, 2), to: readPoint(field, 2) };
}

function readPoint(field: ByteReader, size: number): Point {
  return { x: field.uint(size, 'a position'), y: field.uint(size, 'a position') };
}

function rest(field: ByteReader): Uint8Array {
  return field.take(field.left, 'a field');
}
