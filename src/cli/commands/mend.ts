import { InputError } from '../../diagnostics/diagnostics.js';
import type { LevelMend } from '../../games/mending.js';
import { freeNameBeside, isSameFile } from '../../node/reading/folders.js';
import { type CaveFile, openCaveFile } from '../../node/reading/inputs.js';
import { chooseOutput } from '../../node/saving/outputs.js';
import { FileChanged, saveFiles } from '../../node/saving/saver.js';
import { resultsOf } from '../../node/threads/pool.js';
import { MendedFile } from '../../pipeline/files/mended-file.js';
import { type MendingResult, menderOf } from '../../pipeline/tasks/mending.js';
import { Exit } from '../exit.js';
import { InterruptibleRun, jobsFor } from '../interruptible-run.js';
import { mendLines, mendTotals } from '../messages/mend-lines.js';
import { caveLabel, print, printJson, report, tell, warn } from '../messages/output.js';
import { caveAt, checkLevel } from '../options/chosen-caves.js';
import { type RunFacts, saveFile } from '../saving/save.js';

interface Options {
  readonly cave?: number;
  readonly level?: number;
  readonly budget: number;
  readonly unknown?: boolean;
  readonly keepQuota?: boolean;
  readonly refit?: boolean;
  readonly fairness?: boolean;
  readonly output?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function run(path: string, options: Options): Promise<Exit> {
  const { budget, unknown, keepQuota, refit, fairness, level, output, json } = options;
  if (json && output === '-') throw new InputError('--json and -o - cannot both have standard output');
  const file = await openCaveFile(path);
  const { game, format, set, bytes = new Uint8Array() } = file;
  menderOf(game, format);
  report(file.warnings);
  checkLevel(game, level ?? 1);
  if (output !== undefined) checkOutput(file, output);
  const numbers = options.cave === undefined ? set.caves.map((_, index) => index + 1) : [options.cave];
  const tasks = numbers.map((number) => ({ number, cave: caveAt(file, number) }));
  const mended = new MendedFile(bytes, file, file.path);

  // Messages go to standard error when standard output carries data.
  const say = output === '-' ? tell : print;
  const run = new InterruptibleRun();
  const levels: LevelMend[] = [];
  let done = 0;
  const job = {
    format: format.name,
    budget,
    unknown,
    keepQuota,
    refit,
    fairness,
    levels: level === undefined ? level : [level],
  };
  const pace = { jobs: jobsFor(tasks.length, options.jobs), maxChunk: 1, signal: run.signal };
  async function record(result: MendingResult): Promise<void> {
    const { number } = result;
    const cave = caveAt(file, number);
    done++;
    if (!hasTaken(mended, result, caveLabel(game, number, game.caves.describe(cave).name))) return;
    levels.push(...result.levels);
    if (json) for (const it of result.levels) await printJson(jsonOf(number, it));
    else for (const line of mendLines(game, number, cave, result.levels)) await say(line);
  }
  for await (const result of run.untilFailure(resultsOf('mending', job, tasks, pace)))
    await record(result).catch(run.fail);

  const facts = { command: 'mend', inputs: [path], isFinished: (): boolean => !run.signal.aborted };
  if (output !== undefined) await save(file, output, mended.bytes, facts);
  run.finish();
  tell(mendTotals(levels));
  if (!unknown && levels.some(({ verdict }) => verdict === 'unknown')) {
    tell('What is unknown may be winnable, so it is not changed. Try a larger --budget, or --unknown to mend it too.');
  }
  if (!keepQuota && levels.some(({ warnings }) => warnings.some(({ name }) => name === 'deep-cut'))) {
    tell('With --keep-quota, a few cells are changed sooner than a quota.');
  }
  if (output === undefined && levels.some(isChanged)) tell('Nothing is written without -o.');
  if (done < tasks.length) {
    tell('Interrupted before the other caves were tried.');
    return run.interruption;
  }
  const won = levels.filter(({ verdict }) => verdict === 'won' || verdict === 'mended');
  return won.length === tasks.length * (job.levels?.length ?? game.levels) ? Exit.Done : Exit.No;
}

function isChanged({ changes, replays }: LevelMend): boolean {
  return changes.length + replays.length > 0;
}

function checkOutput({ game, format }: CaveFile, output: string): void {
  const wanted = chooseOutput(output, game, { fallback: format });
  if (wanted === format) return;
  const message = `cannot write ${output}: a mended file keeps its format, which is ${format.name}`;
  const hint = `name a ${format.extensions[0]} file, and \`convert\` that`;
  throw new InputError([{ severity: 'error', message, hint }]);
}

/** One cave whose lines cannot be changed does not stop the others. */
function hasTaken(file: MendedFile, result: MendingResult, label: string): boolean {
  try {
    if (result.levels.some(isChanged)) file.take(result);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${label} is left as it is, since ${error.diagnostics[0].message}`);
    return false;
  }
}

async function save(
  { path, format, bytes }: CaveFile,
  output: string,
  content: Uint8Array,
  facts: RunFacts,
): Promise<void> {
  const { limit } = format;
  if (limit && content.length > limit.bytes) warn(`${limit.why}; \`convert\` splits the mended set`);
  if (!bytes || !isSameFile(path, output)) return saveFile(output, content, facts);
  if (Buffer.compare(content, bytes) === 0) return;
  try {
    // No command brings back the cave as it was, so the old file is kept.
    await saveFiles([{ path: output, content, basis: { bytes, isKept: false } }], { ...facts, inputs: ['-'], warn });
    tell(`Wrote ${output}`);
  } catch (error) {
    if (!(error instanceof FileChanged)) throw error;
    const other = freeNameBeside(output, 'mended');
    await saveFile(other, content, { ...facts, inputs: ['-'] });
    throw new InputError(
      `${output} is left as it is, since another program has changed it; the mended set went to ${other}`,
    );
  }
}

function jsonOf(
  cave: number,
  { level, verdict, fault, changes, replays, warnings, unfair, simulated }: LevelMend,
): object {
  return { cave, level, verdict, fault: fault ?? null, changes, replays, warnings, unfair: unfair ?? null, simulated };
}
