import { counted } from '../../diagnostics/words.js';
import { isSuperseded } from '../../games/attempts.js';
import type { ReplayResult } from '../../games/engine.js';
import { engineOf } from '../../games/engine.js';
import { openCaveFile } from '../../node/reading/inputs.js';
import { Exit } from '../exit.js';
import { caveLabel, print, printJson, report, tell } from '../messages/output.js';
import { levelLabel } from '../messages/verdicts.js';
import { checkPlayable } from '../options/chosen-caves.js';

interface Options {
  readonly solutions?: string;
  readonly json?: boolean;
}

const NO_REPLAY = { level: null, won: false, frame: null, cause: 'no replay' } as const;

export async function run(path: string, { solutions, json }: Options): Promise<Exit> {
  const { game, format, set, warnings } = await openCaveFile(path, undefined, { solutions, needsSolutions: true });
  report(warnings);
  checkPlayable(game, set.caves);
  const totals = { won: 0, lost: 0, unproven: 0, attempts: 0 };
  for (const [index, cave] of set.caves.entries()) {
    const about = { cave: index + 1, name: game.caves.describe(cave).name };
    const label = caveLabel(game, about.cave, about.name);
    const results = engineOf(game).verify(cave);
    if (results.length === 0) {
      totals.unproven++;
      await (json ? printJson({ ...about, ...NO_REPLAY }) : print(`${label}: ${NO_REPLAY.cause}`));
    }
    for (const result of results) {
      const { level, won, frame, cause = null } = result;
      const isAttempt = isSuperseded(result, results);
      totals[won ? 'won' : isAttempt ? 'attempts' : 'lost']++;
      const line = `${levelLabel(game, about.cave, about.name, level)}: ${describe(result)}${isAttempt ? '; it claims no win' : ''}`;
      await (json ? printJson({ ...about, level, won, frame, cause }) : print(line));
    }
  }
  const { won, lost, unproven, attempts } = totals;
  const idle = attempts > 0 ? `, ${counted(attempts, 'attempt')} at levels that another replay wins` : '';
  const lacking = unproven > 0 ? `, ${counted(unproven, game.noun)} without a replay` : '';
  tell(`${counted(set.caves.length, game.noun)}: ${counted(won, 'replay')} won, ${lost} lost${idle}${lacking}.`);
  for (const { advice } of format.companions ?? []) if (advice && unproven > 0 && path !== '-') tell(advice(path));
  return won > 0 && lost + unproven === 0 ? Exit.Done : Exit.No;
}

function describe({ won, frame, cause }: ReplayResult): string {
  return `${won ? 'won' : 'lost'} in frame ${frame}${cause ? `: ${cause}` : ''}`;
}
