// One cave, made ready for a game file and for the file of replays beside it.
import { counted } from '../../../../diagnostics/words.js';
import type { Entry, Lose } from '../../../format.js';
import { buildCave } from '../../build.js';
import { type Cave, LEVELS, type Notes, type Replay } from '../../cave.js';
import { recordReplay } from '../../replay.js';
import { KEPT_BREAKS, KEPT_LEVELS, TEXTS } from '../attribute-table.js';
import { type BdcffEntry, packBdcff } from '../write.js';
import { makeComments } from './comments.js';
import { fromCave } from './from-cave.js';
import { type AmigaCave, OPTION_NAMES } from './model.js';
import { toCave } from './to-cave.js';

export interface AmigaEntry extends Entry {
  readonly intermission: boolean;
  /** All that follows the cave's name. */
  readonly body: string;
  readonly losses: readonly string[];
  /** The cave that a reader of the game file gets, with `replays`. */
  readonly proof: BdcffEntry;
  /** Those that win that cave. */
  readonly replays: readonly Replay[];
}

export function packAmiga(original: Cave): AmigaEntry {
  const { amiga, cave, losses } = adapt(original);
  const body = bodyOf(amiga, cave);
  // The game file itself holds what BDCFF loses.
  const proof = { ...packBdcff({ ...cave, amiga: undefined }), losses: [] };
  const { name, replays } = cave;
  return { name, size: body.length, intermission: amiga.intermission, body, losses, proof, replays };
}

/** The cave as an Amiga file holds it, and as it then plays. */
export function adapt(original: Cave): { amiga: AmigaCave; cave: Cave; losses: string[] } {
  const losses = new Set<string>();
  const lose: Lose = (what) => losses.add(what);
  const { name, remark, comments } = original;
  const amiga = original.amiga ?? fromCave(original, lose);
  const [doubt] = original.doubt ? [original.doubt] : losses;
  const cave = {
    ...toCave(amiga),
    name,
    remark,
    comments,
    amiga: original.amiga,
    ...(doubt && { doubt }),
  };
  cave.replays = replaysFor(cave, original.replays, lose);
  const others = [...notesLost(original), ...original.muted, ...(original.cutOff ? ['what lies beyond Size'] : [])];
  if (others.length > 0) lose(`not kept: ${others.join(', ')}`);
  return { amiga, cave, losses: [...losses] };
}

/** The names of the texts and records for which the format has no place. */
export function notesLost(notes: Notes): string[] {
  const texts = TEXTS.filter(({ key }) => key !== 'name' && key !== 'remark' && notes[key] !== '');
  const unknown = notes.unknown.filter(({ name }) => name !== KEPT_BREAKS && name !== KEPT_LEVELS);
  return [...[...texts, ...unknown].map(({ name }) => name), ...(notes.highScores.length > 0 ? ['high scores'] : [])];
}

function replaysFor(cave: Cave, replays: readonly Replay[], lose: Lose): Replay[] {
  const held = replays.filter(({ level }) => LEVELS.includes(level));
  if (held.length < replays.length) lose('replays are not kept for levels beyond 5');
  const winning = held.flatMap((replay) => {
    const again = recordReplay(buildCave(cave, replay.level, replay.seed), replay.moves, replay.player);
    const { date, comment, recordedWith, unknown } = replay;
    return again ? { ...again, date, comment, recordedWith, ...(unknown && { unknown }) } : [];
  });
  const lost = held.length - winning.length;
  if (lost > 0)
    lose(`${counted(lost, 'replay')} that would not win the Amiga cave ${lost > 1 ? 'are' : 'is'} not kept`);
  return winning;
}

function bodyOf({ maps, levels }: AmigaCave, notes: Notes): string {
  const rows = maps.map((map) => map.map((row) => `      "${row}"\n`).join('')).join('      ,\n');
  const options = levels.map((level) => OPTION_NAMES.map((name) => `${name}(${level[name].join(', ')})`).join(', '));
  const comments = makeComments(notes).map((comment) => `    ${comment}\n`);
  return `${comments.join('')}    Maps(\n${rows}    ),\n${options.map((line) => `    Level(${line})`).join(',\n')}\n  )`;
}
