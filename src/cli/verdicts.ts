// How the results of solving are worded.
import type { LevelResult } from '../pipeline/solving.js';
import { aligned, caveLabel, counted } from './output.js';

export interface CaveVerdicts {
  readonly name: string;
  readonly levels: LevelResult[];
}

/** By the cave's number. */
export type Verdicts = ReadonlyMap<number, CaveVerdicts>;

const MAX_NAME_WIDTH = 28;

export function verdictLine(number: number, name: string, { level, verdict, reason, simulated }: LevelResult): string {
  const detail = reason ? `: ${reason}` : ` after ${simulated.toLocaleString('en-US')} simulated frames`;
  return `${caveLabel(number, name)}, level ${level}: ${verdict}${detail}`;
}

/** Caves by levels, then why the impossible ones are. Each block starts with an empty line. */
export function verdictTable(verdicts: Verdicts): string[] {
  if (verdicts.size === 0) return [];
  const columns = [...new Set(allResults(verdicts).map(({ level }) => level))].sort((a, b) => a - b);
  const rows = [...verdicts].map(([number, { name, levels }]) => [
    String(number),
    shortened(name),
    ...columns.map((column) => levels.find(({ level }) => level === column)?.verdict ?? ''),
  ]);
  const reasons = [...verdicts].flatMap(([number, cave]) => reasonLines(number, cave));
  const table = aligned([['cave', 'name', ...columns.map((level) => `level ${level}`)], ...rows], [0]);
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
function reasonLines(number: number, { name, levels }: CaveVerdicts): string[] {
  const impossible = levels.filter(({ verdict }) => verdict === 'impossible');
  return [...new Set(impossible.map(({ reason }) => reason))].map((reason) => {
    const sharing = impossible.filter((result) => result.reason === reason).map(({ level }) => level);
    return `  ${caveLabel(number, name)}, level${sharing.length > 1 ? 's' : ''} ${sharing.join(', ')}: ${reason}`;
  });
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MAX_NAME_WIDTH ? `${letters.slice(0, MAX_NAME_WIDTH - 1).join('')}…` : name;
}
