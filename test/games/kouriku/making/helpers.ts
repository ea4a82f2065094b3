import type { Level } from '../../../../src/games/kouriku/level.js';
import { mapRows } from '../../../../src/games/kouriku/map-codes.js';
import { Rejection } from '../../../../src/graph/rejection.js';
import { checkMeasures } from '../../../../src/pipeline/candidates/measures.js';
import { prepareGenerator } from '../../../../src/pipeline/generators/generator.js';

export function generatorOf(text: string, tiles?: string) {
  const source = { name: 'main', text: `@game kouriku\n${tiles ? '@tiles "mine"\n' : ''}${text}` };
  const imports = [{ from: 'main', request: 'mine', source: { name: 'mine', text: `kouriku 1\n${tiles}` } }];
  return prepareGenerator({ kind: 'structure', name: 'main', version: '0', source, imports, shaping: {} });
}

/** A root that is this map. Rows are joined by a slash. */
export function mapped(map: string, more = '') {
  const rows = map.split('/');
  return `start {\n size_x ${rows[0].length}  size_y ${rows.length}\n map {\n${rows.map((row) => `  |${row}|\n`).join('')} }\n ${more}\n}`;
}

export function drawn(text: string, tiles?: string, seed = '1') {
  return mapRows(generatorOf(text, tiles).draft(seed).cave as Level).join('/');
}

/** The kept level and its measures, or the reason for its rejection. */
export function tried({ game, draft }: ReturnType<typeof generatorOf>, seed = '1') {
  try {
    const { cave, design } = draft(seed);
    game.maker.screen(cave, design);
    const proof = game.maker.prove(cave, design);
    checkMeasures(proof.measures, design.conditions);
    game.maker.judge(proof.cave, design);
    const confirmations = game.maker.confirm(proof.cave, design);
    return { reason: 'kept', confirmations, level: proof.cave as Level, measures: proof.measures };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { reason: error.reason };
  }
}

/** A root with so many of each element, anywhere. */
export function strewn(counts: Record<string, number>) {
  const lines = Object.entries(counts).map(
    ([it, count]) => `one { count ${count}  x 0~100%  y 0~100%  element ${it} }`,
  );
  return `start { size_x 9  size_y 8  relations {\n${lines.join('\n')}\n} }\none { size_x 1 }`;
}
