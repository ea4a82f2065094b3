// An image of the Atari Lynx cartridge. Only its index of levels, and the levels, are ever touched.
import { type Diagnostic, InputError } from '../../../../diagnostics/diagnostics.js';
import type { Format, Lose, NamedFile, Reading, Target } from '../../../format.js';
import { defineFormat, sizeOf } from '../../../writing.js';
import type { Header, Level } from '../../level.js';
import { ByteReader, startsWith, u16 } from '../bytes.js';
import { type LevelEntry, packLevel } from '../entry.js';
import { SLOT_NAMES } from './slots.js';
import { readLevel, storeLevels, UNUSED_LEVEL } from './stored.js';

const SIGNATURE = [...new TextEncoder().encode('LYNX\0\x02\0\0\x01\0chipchal.lyx')];
/** Addresses are the cartridge's, which starts after the image's header. */
const IMAGE_HEADER_BYTES = 0x40;
const INDEX_AT = 0x2f0;
const ENTRY_BYTES = 8;
const INDEX_END = INDEX_AT + SLOT_NAMES.length * ENTRY_BYTES;
const ADDRESS_BYTES = 3;
const LENGTH_AT = 6;
const PAGE_BYTES = 512;
const CARTRIDGE_BYTES = 256 * PAGE_BYTES;
/** What the game's own levels leave free, by c4's count. */
const ROOM_FOR_LEVELS = 72_960;
const BLANK_ADDRESS = 0x800;

export const rom: Format<Level, Header, LevelEntry> = defineFormat({
  name: 'rom',
  extensions: ['.lnx', '.lyx'],
  recognises: (bytes) => startsWith(bytes, SIGNATURE),
  read,
  pack: packLevel,
  assemble,
  container: { kind: 'patch' },
});

function read(bytes: Uint8Array, name: string): Reading<Level, Header> {
  const index = openIndex({ name, bytes });
  const warnings: Diagnostic[] = [];
  const caves: Level[] = [];
  for (let number = 1; number <= SLOT_NAMES.length; number++) {
    index.place = `level ${number}`;
    const entryAt = index.offset;
    const entry = index.take(ENTRY_BYTES, 'its entry in the index');
    const file = new ByteReader(bytes, name, startOf(entry, index, entryAt));
    file.place = index.place;
    const length = entry[LENGTH_AT] | (entry[LENGTH_AT + 1] << 8);
    const level = readLevel(file.section(length, 'the level'), number, warnings);
    if (level) caves.push(level);
  }
  return { set: { header: { ruleset: 'lynx' }, caves }, warnings };
}

function assemble(header: Header, entries: Iterable<LevelEntry>, lose: Lose, target?: Target): Uint8Array[] {
  const image = target?.existing ?? blankImage();
  const index = openIndex(image);
  index.place = 'level 1';
  const start = startOf(index.take(ADDRESS_BYTES, 'its entry in the index'), index, INDEX_AT);
  const losses: string[] = [];
  const stored = storeLevels(header, entries, (loss) => losses.push(loss));
  const slots = SLOT_NAMES.map((_, slot) => stored.get(slot + 1) ?? UNUSED_LEVEL);
  const size = sizeOf(slots);
  const room = Math.min(ROOM_FOR_LEVELS, IMAGE_HEADER_BYTES + CARTRIDGE_BYTES - start);
  if (size > room) throw new InputError(`the levels take ${size} bytes, and ${image.name} has room for ${room}`);
  for (const loss of losses) lose(loss);

  const bytes = new Uint8Array(Math.max(image.bytes.length, start + size));
  bytes.set(image.bytes);
  let at = start;
  for (const [slot, level] of slots.entries()) {
    bytes.set(entryOf(at - IMAGE_HEADER_BYTES, level.length), INDEX_AT + slot * ENTRY_BYTES);
    bytes.set(level, at);
    at += level.length;
  }
  return [bytes];
}

function openIndex({ name, bytes }: NamedFile): ByteReader {
  const file = new ByteReader(bytes, name);
  if (!startsWith(bytes, SIGNATURE)) file.fail("this is not the signature of a Lynx ROM of Chip's Challenge");
  file.section(INDEX_AT, 'what comes before the index of levels');
  return file;
}

/** Where in the file an entry's level starts. */
function startOf([page, low, high]: Uint8Array, index: ByteReader, entryAt: number): number {
  const start = IMAGE_HEADER_BYTES + page * PAGE_BYTES + ((high & 1) << 8) + low;
  if (start < INDEX_END) index.fail(`the index puts it at byte ${start}, which is not past the index`, entryAt);
  return start;
}

function entryOf(address: number, length: number): number[] {
  return [Math.floor(address / PAGE_BYTES), ...u16(address % PAGE_BYTES), 0, 0, 0, ...u16(length)];
}

/** Holds no game, but c4 takes it for a ROM. */
function blankImage(): NamedFile {
  const bytes = new Uint8Array(INDEX_END);
  bytes.set(SIGNATURE);
  bytes.set(entryOf(BLANK_ADDRESS, 0), INDEX_AT);
  return { name: 'a ROM', bytes };
}
