import { engineOf } from '../../src/games/engine.js';
import { openCaveFile } from '../../src/node/reading/inputs.js';
import type { SaveAnswer, SaveRequest } from '../../src/pipeline/pages/protocol.js';
import { likenessOf } from '../../src/pipeline/pages/win.js';

/** Sends `play` the stored win of a cave of this file, as its page would send a new one. Gives what it answers. */
export async function sendWin(address: string, path: string, { cave = 1, player = 'Ann' } = {}) {
  const { game, set } = await openCaveFile(path);
  const won = set.caves[cave - 1];
  const { seed = 0, moves = [] } = engineOf(game).recording(won, 1) ?? {};
  const win = { cave, level: 1, seed, moves: Array.from(moves), player };
  const body = JSON.stringify({ win, played: likenessOf(game, won) } satisfies SaveRequest);
  const { origin, searchParams } = new URL(address);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}`, Origin: origin };
  const answer = (await (await fetch(`${origin}/api/win`, { method: 'POST', body, headers })).json()) as SaveAnswer;
  return 'refusal' in answer ? answer.refusal : answer.message;
}
