// The MS-DOS game's fileset: a folder with one compressed level in each file.
import { type Diagnostic, InputError } from '../../../../diagnostics/diagnostics.js';
import type { FindFile, Folder, Format, Lose, NamedFile, Reading, Target } from '../../../format.js';
import { defineFormat } from '../../../writing.js';
import type { Header, Level } from '../../level.js';
import { ByteReader } from '../bytes.js';
import { type LevelEntry, packLevel } from '../entry.js';
import { LAST_WRITTEN_SLOT, SLOT_NAMES } from './slots.js';
import { readLevel, storeLevels } from './stored.js';

const FILE_NAMES = SLOT_NAMES.map((name) => `${name}.pak`);

export const fileset: Folder<Level, Header, LevelEntry> = {
  kind: 'folder',
  names: FILE_NAMES.slice(0, LAST_WRITTEN_SLOT),
  read: readFolder,
  assemble: assembleFolder,
};

export const pak: Format<Level, Header, LevelEntry> = defineFormat({
  name: 'pak',
  extensions: ['.pak'],
  // The files have no signature.
  recognises: () => false,
  read: (bytes, name) => readFiles([[numberOf(name) ?? 1, { name, bytes }]]),
  pack: packLevel,
  assemble: assembleFile,
  container: fileset,
});

function readFolder(find: FindFile, folderName: string): Reading<Level, Header> {
  const files = FILE_NAMES.flatMap((name, index): [number, NamedFile][] => {
    const file = find(name);
    return file ? [[index + 1, file]] : [];
  });
  if (files.length === 0) throw new InputError(`${folderName} has none of a fileset's files, such as ${FILE_NAMES[0]}`);
  return readFiles(files);
}

function readFiles(files: readonly [number, NamedFile][]): Reading<Level, Header> {
  const warnings: Diagnostic[] = [];
  const caves = files.flatMap(([number, { name, bytes }]) => {
    const file = new ByteReader(bytes, name);
    file.place = `level ${number}`;
    return readLevel(file, number, warnings) ?? [];
  });
  return { set: { header: { ruleset: 'lynx' }, caves }, warnings };
}

function assembleFolder(header: Header, entries: Iterable<LevelEntry>, lose: Lose): NamedFile[] {
  return [...storeLevels(header, entries, lose)].map(([number, bytes]) => ({ name: FILE_NAMES[number - 1], bytes }));
}

/** The file's name decides the level's number, and so its password. */
function assembleFile(header: Header, entries: Iterable<LevelEntry>, lose: Lose, target?: Target): Uint8Array[] {
  const [entry, second] = entries;
  if (!entry || second) throw new InputError('a .pak file holds one level: write a set into a folder');
  const { level } = entry;
  const number = numberOf(target?.name ?? '') ?? 1;
  if ((level.number ?? number) !== number)
    lose(`level ${level.number}: it becomes level ${number}, by the file's name`);
  return [...storeLevels(header, [{ ...entry, level: { ...level, number } }], lose).values()];
}

function numberOf(path: string): number | undefined {
  return FILE_NAMES.indexOf(path.replace(/.*[/\\]/, '').toLowerCase()) + 1 || undefined;
}
