// How the results of solving are worded.

import { counted } from '../../diagnostics/words.js';
import type { Game } from '../../games/game.js';
import type { LevelResult } from '../../pipeline/tasks/solving.js';
import { aligned, caveLabel } from './output.js';

export interface CaveVerdicts {
  readonly name: string;
  readonly levels: LevelResult[];
}

/** By the cave's number. */
export type Verdicts = ReadonlyMap<number, CaveVerdicts>;

const MAX_NAME_WIDTH = 28;

/** `cave 3 (Dens), levels 1, 2`, or the cave alone in a game whose caves have one level. */
export function levelLabel(game: Game, number: number, name: string, ...levels: number[]): string {
  const cave = caveLabel(game, number, name);
  return game.levels === 1 ? cave : `${cave}, level${levels.length > 1 ? 's' : ''} ${levels.join(', ')}`;
}

export function verdictLine(
  game: Game,
  number: number,
  name: string,
  { level, verdict, reason, summary, plan, simulated }: LevelResult,
): string {
  const work = `after ${simulated.toLocaleString('en-US')} simulated frames`;
  const detail = reason ? `: ${reason}` : ` ${summary ?? work}${plan ? `. Plan: ${plan}` : ''}`;
  return `${levelLabel(game, number, name, level)}: ${verdict}${detail}`;
}

/** Caves by levels, then why the impossible ones are. Each block starts with an empty line. */
export function verdictTable(game: Game, verdicts: Verdicts): string[] {
  if (verdicts.size === 0) return [];
  const columns = [...new Set(allResults(verdicts).map(({ level }) => level))].sort((a, b) => a - b);
  const rows = [...verdicts].map(([number, { name, levels }]) => [
    String(number),
    shortened(name),
    ...columns.map((column) => levels.find(({ level }) => level === column)?.verdict ?? ''),
  ]);
  const reasons = [...verdicts].flatMap(([number, cave]) => reasonLines(game, number, cave));
  const headings = game.levels === 1 ? ['verdict'] : columns.map((level) => `level ${level}`);
  const table = aligned([[game.noun, 'name', ...headings], ...rows], [0]);
  return ['', ...table, ...(reasons.length > 0 ? ['', 'Impossible:', ...reasons] : []), ''];
}

export function verdictTotals(verdicts: Verdicts): string {
  const results = allResults(verdicts);
  const totals = ['won', 'impossible', 'unknown'].map(
    (wanted) => `${results.filter(({ verdict }) => verdict === wanted).length} ${wanted}`,
  );
  return `${counted(results.length, 'level')}: ${totals.join(', ')}.`;
}

export function allResults(verdicts: Verdicts): LevelResult[] {
  return [...verdicts.values()].flatMap(({ levels }) => levels);
}

/** Levels that are impossible for the same reason share a line. */
function reasonLines(game: Game, number: number, { name, levels }: CaveVerdicts): string[] {
  const impossible = levels.filter(({ verdict }) => verdict === 'impossible');
  return [...new Set(impossible.map(({ reason }) => reason))].map((reason) => {
    const sharing = impossible.filter((result) => result.reason === reason).map(({ level }) => level);
    return `  ${levelLabel(game, number, name, ...sharing)}: ${reason}`;
  });
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MAX_NAME_WIDTH ? `${letters.slice(0, MAX_NAME_WIDTH - 1).join('')}…` : name;
}
