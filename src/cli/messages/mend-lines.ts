// How the results of mending are worded.

import { counted } from '../../diagnostics/words.js';
import type { Game } from '../../games/game.js';
import type { Change, LevelMend, ReplayChange } from '../../games/mending.js';
import { levelLabel } from './verdicts.js';

const REPLAY_WORDS: Readonly<Record<ReplayChange['action'], (by: string) => string>> = {
  added: () => 'a winning replay is added',
  removed: (by) => `the dead replay${by} is removed`,
  renewed: (by) => `the replay${by} still wins, and gets the new checksum`,
  disclaimed: (by) => `the replay${by} loses, and no longer claims a win`,
};

/** Levels of which the same is to be said share their lines. `cave` is as it was. */
export function mendLines(game: Game, number: number, cave: unknown, levels: readonly LevelMend[]): string[] {
  const blocks = new Map<string, number[]>();
  for (const result of levels) {
    const block = JSON.stringify(linesOf(result, game.caves.terms(cave, result.level)));
    blocks.set(block, [...(blocks.get(block) ?? []), result.level]);
  }
  return [...blocks].flatMap(([block, sharing]) => {
    const [verdict, ...details]: string[] = JSON.parse(block);
    const label = levelLabel(game, number, game.caves.describe(cave).name, ...sharing);
    return [`${label}: ${verdict}`, ...details.map((line) => `  ${line}`)];
  });
}

function linesOf(result: LevelMend, terms: Readonly<Record<string, string>>): string[] {
  const { verdict, fault, changes, replays, warnings, unfair } = result;
  return [
    verdict === 'won' || !fault ? verdict : `${verdict}${verdict === 'mended' ? ', since' : ':'} ${fault.message}`,
    ...changes.map((change) => changeLine(change, terms)),
    ...replays.map(({ action, player }) => REPLAY_WORDS[action](player && ` by ${player}`)),
    ...warnings.map(({ message }) => `warning: ${message}`),
    ...(unfair?.map(({ message }) => `unfair: ${message}`) ?? []),
    ...(unfair?.length === 0 ? ['the fairness checks find nothing'] : []),
  ];
}

function changeLine(change: Change, terms: Readonly<Record<string, string>>): string {
  const what =
    change.kind === 'cell' ? `${change.x},${change.y} ${change.from}` : `${change.kind} ${terms[change.kind]}`;
  return `${what} becomes ${change.to}: ${change.why}`;
}

export function mendTotals(levels: readonly LevelMend[]): string {
  const totals = ['won', 'mended', 'impossible', 'unknown'].map(
    (wanted) => `${levels.filter(({ verdict }) => verdict === wanted).length} ${wanted}`,
  );
  const warned = levels.filter(({ verdict, warnings }) => verdict === 'mended' && warnings.length > 0).length;
  const doubtful = warned > 0 ? ` Look at the ${counted(warned, 'mended level')} with a warning.` : '';
  return `${counted(levels.length, 'level')}: ${totals.join(', ')}.${doubtful}`;
}
