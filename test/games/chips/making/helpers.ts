import { furnish } from '../../../../src/games/chips/making/furnish.js';
import { judge } from '../../../../src/games/chips/making/judge.js';
import { confirm } from '../../../../src/games/chips/making/needs.js';
import { prove } from '../../../../src/games/chips/making/prove.js';
import { screen } from '../../../../src/games/chips/making/screen.js';
import { vocabulary } from '../../../../src/games/chips/vocabulary.js';
import { draw, drawConditions } from '../../../../src/graph/draw.js';
import { Rejection } from '../../../../src/graph/rejection.js';
import { Random } from '../../../../src/random/random.js';
import { graphOf } from '../../../language/helpers.js';

export const REMARK = 'Cavewright 1.0.0: draw test --seed 1';

export function draftOf(text: string, seed = '1') {
  const graph = graphOf(text, { vocabularies: new Map([['chips', vocabulary]]) });
  const design = {
    random: new Random(seed),
    drawings: [draw(graph, seed, 1)],
    conditions: drawConditions(graph, seed),
  };
  return { level: furnish({ ...design, name: 'Test', remark: REMARK }), design };
}

/** A root that is these rows, which `;` separates, with wall all round. */
export function mapOf(rows: string, legend = '') {
  const lines = rows.split(';').map((row) => `#${row}#`);
  const wall = '#'.repeat(lines[0].length);
  return `start { legend { ${legend} }\n map {\n${[wall, ...lines, wall].map((row) => `|${row}|\n`).join('')}} }`;
}

export function proofOf(text: string, seed = '1') {
  const { level, design } = draftOf(text, seed);
  screen(level, design);
  const proof = prove(level, design);
  judge(proof.cave, design);
  return { ...proof, confirmations: confirm(proof.cave, design) };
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
