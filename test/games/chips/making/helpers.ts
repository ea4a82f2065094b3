import { furnish } from '../../../../src/games/chips/making/furnish.js';
import { judge } from '../../../../src/games/chips/making/judge.js';
import { confirm } from '../../../../src/games/chips/making/needs.js';
import { prove } from '../../../../src/games/chips/making/prove.js';
import { screen } from '../../../../src/games/chips/making/screen.js';
import { vocabulary } from '../../../../src/games/chips/vocabulary.js';
import { draw, drawConditions } from '../../../../src/graph/draw.js';
import { Random } from '../../../../src/grid/random.js';
import { Rejection } from '../../../../src/grid/rejection.js';
import { graphOf } from '../../../language/helpers.js';

export const REMARK = 'Cavewright 1.0.0: draw test --seed 1';

export function draftOf(text: string, seed = '1') {
  const graph = graphOf(text, { vocabularies: new Map([['chips', vocabulary]]) });
  const brief = { random: new Random(seed), drawings: [draw(graph, seed, 1)], conditions: drawConditions(graph, seed) };
  return { level: furnish({ ...brief, name: 'Test', remark: REMARK }), brief };
}

/** A root that is these rows, which `;` separates, with wall all round. */
export function mapOf(rows: string, legend = '') {
  const lines = rows.split(';').map((row) => `#${row}#`);
  const wall = '#'.repeat(lines[0].length);
  return `start { legend { ${legend} }\n map {\n${[wall, ...lines, wall].map((row) => `|${row}|\n`).join('')}} }`;
}

export function proofOf(text: string, seed = '1') {
  const { level, brief } = draftOf(text, seed);
  screen(level, brief);
  const proof = prove(level, brief);
  judge(proof.cave, brief);
  return { ...proof, confirmations: confirm(proof.cave, brief) };
}

export function verdictOf(text: string, seed = '1') {
  try {
    proofOf(text, seed);
    return 'kept';
  } catch (error) {
    if (error instanceof Rejection) return error.reason;
    throw error;
  }
}
