// A game file has no place for replays, so they go beside it: in BDCFF, with the caves that the game file converts to.

import { counted } from '../../../../diagnostics/words.js';
import { decodeText } from '../../../../text/decode.js';
import type { CaveSet, Companion, Format, Lose, NamedFile, Reading } from '../../../format.js';
import { defineFormat } from '../../../writing.js';
import { type Cave, type Header, newHeader, type Replay } from '../../cave.js';
import { bdcff } from '../bdcff.js';
import type { BdcffEntry } from '../write.js';
import { type AmigaEntry, packAmiga } from './entry.js';
import { stringOf } from './write.js';

const SUFFIX = '.replays.bd';

const format: Format<Cave, Header, AmigaEntry> = defineFormat({
  name: 'amiga-replays',
  extensions: [SUFFIX],
  recognises: bdcff.recognises,
  read: bdcff.read,
  pack: packAmiga,
  assemble,
  solutions: { attach, keepsAll },
});

export const REPLAYS: Companion<Cave, Header, AmigaEntry> = {
  format,
  names: (fileName) => [fileName + SUFFIX],
  advice: (path) => `An Amiga file holds no replays. To find some: cavewright solve ${path} -o ${path}${SUFFIX}`,
};

function* assemble(
  { name, remark, comments }: Header,
  entries: Iterable<AmigaEntry>,
  lose: Lose,
): Generator<Uint8Array> {
  let hasReplays = false;
  for (const { replays } of entries) hasReplays ||= replays.length > 0;
  if (!hasReplays) return;
  const proofs = {
    *[Symbol.iterator](): Iterator<BdcffEntry> {
      for (const entry of entries) yield { ...entry.proof, name: stringOf(entry.name).trimEnd() };
    },
  };
  yield* bdcff.assemble({ ...newHeader(stringOf(name).trimEnd()), remark, comments }, proofs, lose);
}

/** Only the replays are taken: the caves that count are those of the game file. */
function attach(set: CaveSet<Cave, Header>, file: NamedFile): Reading<Cave, Header> {
  const theirs = bdcff.read(file.bytes, file.name).set.caves;
  const partners = pairUp(set.caves, theirs);
  const caves = set.caves.map((cave, index) => {
    const known = new Set(cave.replays.map(keyOf));
    const added = partners[index]?.replays.filter((replay) => !known.has(keyOf(replay))) ?? [];
    return { ...cave, replays: [...cave.replays, ...added] };
  });
  const paired = new Set(partners);
  const left = theirs.filter((cave) => cave.replays.length > 0 && !paired.has(cave)).length;
  const message = `${file.name} has replays for ${counted(left, 'cave')} that the game lacks`;
  return { set: { ...set, caves }, warnings: left > 0 ? [{ severity: 'warning', message }] : [] };
}

/** By name, so that caves may be moved; or else by place, so that they may be renamed. */
function pairUp(ours: readonly Cave[], theirs: readonly Cave[]): (Cave | undefined)[] {
  const nameOf = ({ name }: Cave): string => stringOf(name).trim();
  const waiting = new Map<string, Cave[]>(theirs.map((cave) => [nameOf(cave), []]));
  for (const cave of theirs.toReversed()) waiting.get(nameOf(cave))?.push(cave);
  const byName = ours.map((cave) => waiting.get(nameOf(cave))?.pop());
  const taken = new Set(byName);
  return byName.map((cave, index) => cave ?? (taken.has(theirs[index]) ? undefined : theirs[index]));
}

/** The file is text, to which its owner may have added anything, so every line counts. */
function keepsAll(header: Header, entries: Iterable<AmigaEntry>, existing: NamedFile): boolean {
  const missing = new Set(decodeText(existing.bytes).split('\n').filter(Boolean));
  const decoder = new TextDecoder();
  for (const chunk of assemble(header, entries, () => {})) {
    for (const line of decoder.decode(chunk).split('\n')) missing.delete(line);
  }
  return missing.size === 0;
}

function keyOf({ level, seed, moves }: Replay): string {
  return `${level} ${seed} ${moves.join()}`;
}
