import { InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import { isFile, isSameFile } from '../../node/reading/folders.js';
import { type CaveFile, openCaveFile } from '../../node/reading/inputs.js';
import { chooseOutput, solutionsFileOf } from '../../node/saving/outputs.js';
import { checkOutputFile } from '../../node/saving/write-file.js';
import { resultsOf } from '../../node/threads/pool.js';
import { adaptCaves, lossesOfRewriting } from '../../pipeline/files/convert.js';
import type { LevelResult, SolvingResult, SolvingTask } from '../../pipeline/tasks/solving.js';
import { Exit } from '../exit.js';
import { InterruptibleRun, jobsFor } from '../interruptible-run.js';
import { print, printJson, report, tell } from '../messages/output.js';
import { allResults, type CaveVerdicts, verdictLine, verdictTable, verdictTotals } from '../messages/verdicts.js';
import { caveAt, checkLevel, checkPlayable } from '../options/chosen-caves.js';
import { saveSet } from '../saving/save.js';
import { saveReplays, saveSolutions } from '../saving/solved-in-place.js';

interface Options {
  readonly cave?: number;
  readonly level?: number;
  readonly budget: number;
  readonly output?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function run(path: string, options: Options): Promise<Exit> {
  const { budget, json } = options;
  if (json && options.output === '-') throw new InputError('--json and -o - cannot both have standard output');
  const file = await openCaveFile(path);
  const { game, set } = file;
  report(file.warnings);
  const { path: output, format, isInPlace } = destinationOf(file, options.output);
  const { caves, losses } =
    output === undefined ? { caves: [...set.caves], losses: [] as string[] } : adaptCaves(set.caves, format);
  if (output !== undefined && !isInPlace && !format.solutions) losses.push(...lossesOfRewriting(file, format));
  const tasks = tasksOf({ ...file, set: { ...set, caves } }, options);
  checkPlayable(
    game,
    tasks.map(({ cave }) => cave),
  );

  // Messages go to standard error when standard output carries data.
  const say = json || output === '-' ? tell : print;
  const run = new InterruptibleRun();
  const verdicts = new Map<number, CaveVerdicts>();
  async function record(results: AsyncIterable<SolvingResult>): Promise<void> {
    for await (const { number, cave, levels } of results) {
      const known = verdicts.get(number) ?? { name: game.caves.describe(cave).name, levels: [] };
      verdicts.set(number, known);
      known.levels.push(...levels);
      caves[number - 1] = cave;
      for (const it of levels)
        await (json ? printJson(jsonOf(number, it)) : say(verdictLine(game, number, known.name, it)));
    }
  }
  const pace = { jobs: jobsFor(tasks.length, options.jobs), maxChunk: 1, signal: run.signal };
  await record(resultsOf('solving', { format: file.format.name, budget }, tasks, pace)).catch(run.fail);

  if (output !== undefined) {
    if (!isInPlace) {
      const facts = { command: 'solve', inputs: [path], isFinished: (): boolean => !run.signal.aborted };
      const entries = caves.map((cave) => format.pack(cave));
      await saveSet(game, { ...facts, path: output, format, header: set.header, evenIfEmpty: true, losses }, entries);
    } else if (format.solutions) await saveSolutions(file, caves, { path: output, format }, losses);
    else await saveReplays(file, caves);
  }
  run.finish();
  for (const line of verdictTable(game, verdicts)) await say(line);
  tell(verdictTotals(verdicts));
  const results = allResults(verdicts);
  if (results.some(({ verdict, simulated }) => verdict === 'unknown' && simulated >= budget)) {
    tell(`A larger --budget may settle what is unknown; this run had --budget ${budget}.`);
  }
  if (results.length < tasks.flatMap(({ levels }) => levels).length) {
    tell('Interrupted before the other levels were tried.');
    return run.interruption;
  }
  return results.length > 0 && results.every(({ verdict }) => verdict === 'won') ? Exit.Done : Exit.No;
}

/** A set that is solved in place, and keeps its solutions in a file beside it, is itself left as it is. */
function destinationOf(
  { path, game, format }: CaveFile,
  output?: string,
): { path?: string; format: Format; isInPlace?: boolean } {
  if (output === undefined) return { format };
  if (isSameFile(path, output)) {
    const beside = solutionsFileOf(output, format);
    const canAmend = isFile(output) && format.editing;
    if (beside || canAmend) {
      checkOutputFile(beside?.path ?? output);
      return { path: output, format, ...beside, isInPlace: true };
    }
  }
  return { path: output, format: chooseOutput(output, game, { fallback: format }) };
}

function tasksOf(file: CaveFile, { cave: onlyCave, level: onlyLevel, output }: Options): SolvingTask[] {
  const numbers = onlyCave === undefined ? file.set.caves.map((_, index) => index + 1) : [onlyCave];
  return numbers.flatMap((number) => {
    const cave = caveAt(file, number);
    const count = file.game.caves.describe(cave).levels;
    checkLevel(file.game, onlyLevel ?? 1, count);
    const levels = onlyLevel === undefined ? Array.from({ length: count }, (_, index) => index + 1) : [onlyLevel];
    // A cave that is to be written gathers its replays one after another, so its levels stay on one thread.
    return output === undefined ? levels.map((level) => ({ number, cave, levels: [level] })) : { number, cave, levels };
  });
}

function jsonOf(cave: number, { level, verdict, reason, seed, moves, simulated, plan }: LevelResult): object {
  return {
    cave,
    level,
    verdict,
    reason: reason ?? null,
    seed: seed ?? null,
    moves: moves ?? null,
    simulated,
    plan: plan ?? null,
  };
}
