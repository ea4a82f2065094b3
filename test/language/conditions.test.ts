import { expect, test } from 'vitest';
import { El } from '../../src/games/boulderdash/element-ids.js';
import { drawConditions } from '../../src/graph/draw.js';
import { faults, graphOf } from './helpers.js';

const BODY = '\n@param n 7\n@param share 15%\n@param fly FIREFLYd\nstart { relations { den { } } }\nden { }\nlair { }';

// biome-ignore format: one row a line
test.each([
  ['moves 150~600', [{ measure: 'moves', low: 150, high: 600 }]],
  ['Moves 600 ~ 150', [{ measure: 'moves', low: 150, high: 600 }]],
  ['kills 2~  pushes 0', [{ measure: 'kills', low: 2, high: Infinity }, { measure: 'pushes', low: 0, high: 0 }]],
  ['seconds ~9.5', [{ low: -Infinity, high: 9.5 }]],
  ['waiting 10~25%', [{ low: 0.1, high: 0.25 }]],
  ['danger 0.2~', [{ low: 0.2 }]],
  ['spare $n~$n+2  danger ~$share', [{ low: 7, high: 9 }, { high: 0.15 }]],
  ['needs butterfly  needs KEY1  needs $fly', [El.BUTTERFLYl, El.KEY1, El.FIREFLYd].map((element) => ({ element }))],
  ['visits den // twice\nvisits den', [{ steps: [{ kind: 'entered', structures: ['den'] }] }, { text: 'visits den' }]],
  ['visits den, den', [{ steps: [{ structures: ['den', 'den'] }] }]],
  ['order Blasted:wall,\n milled:den', [{ text: 'order Blasted:wall, milled:den', steps: [{ kind: 'blasted', element: El.WALL }, { kind: 'milled', structures: ['den'] }] }]],
  ['order crushed:den:FIREFLY  moves 1~', [{ steps: [{ kind: 'crushed', element: El.FIREFLYl, structures: ['den'] }] }, { low: 1 }]],
  ['order took:KEY1, took:KEY2', [{ steps: [{ element: El.KEY1 }, { element: El.KEY2 }] }]],
])('%s', (lines, conditions) => {
  expect(drawConditions(graphOf(`@require { ${lines} }${BODY}`), '1')).toMatchObject(conditions);
});

// biome-ignore format: one row a line
test.each([
  ['movs 1~2', '1:12 «movs» unknown measure movs (did you mean moves?)'],
  ['moves', '1:12 «moves» moves lacks a range (write for example: moves 10~30)'],
  ['moves 1, 2', '1:18 «1, 2» expected a range, found 1, 2 (write for example: moves 10~30)'],
  ['moves ~', '1:18 «~» expected a range, found ~ (write for example: moves 10~30)'],
  ['moves 10%~', '1:18 «10%» expected a number, found 10%'],
  ['moves -1~', '1:18 «-1» moves is never below 0'],
  ['moves $m~', '1:18 «$m» unknown parameter or variable $m (did you mean $n?)'],
  ['waiting 0~20', '1:22 «20» waiting is never above 1, or 100% (did you mean 20%?)'],
  ['difficulty 101~', '1:23 «101» difficulty is never above 100'],
  ['needs BUTERFLY', '1:18 «BUTERFLY» unknown element BUTERFLY (did you mean BUTTERFLY?)'],
  ['needs KEY1, KEY2', '1:18 «KEY1, KEY2» expected one element, found KEY1, KEY2 (write for example: needs BUTTERFLY)'],
  ['needs $n', '1:18 «$n» expected an element, but $n is a number'],
  ['visits dem', '1:19 «dem» unknown structure dem (did you mean den?)'],
  ['visits den, dem', '1:24 «dem» unknown structure dem (did you mean den?)'],
  ['visits lair', '1:19 «lair» lair can never be visited: no relation places it (add lair { } to a relations block)'],
  ['order', '1:12 «order» order lacks a list of events (write for example: order entered:den, collected)'],
  ['order milled:2', '1:18 «milled:2» expected a list of events, found milled:2 (write for example: order entered:den, collected)'],
  ['order took, miled', '1:24 «miled» unknown event miled (did you mean milled?)'],
  ['order blasted:WAL', '1:18 «blasted:WAL» unknown element or structure WAL (did you mean WALL?)'],
  ['order took:KEY1:KEY2', '1:18 «took:KEY1:KEY2» took:KEY1:KEY2 names several elements (an event happens to one)'],
  ['order entered:lair', '1:18 «entered:lair» lair can never be visited: no relation places it (add lair { } to a relations block)'],
  ['order took, took:den', '1:24 «took:den» one event can be both took and took:den (only the first of each event counts, so narrow the two to different elements or structures)'],
])('%s is a mistake', (line, fault) => {
  expect(faults(`@require { ${line} }${BODY}`)).toEqual([fault]);
});

test('conditions are imported only from a file without structures', () => {
  const files = { rules: '@require { kills 1~ }', other: '@require { moves 1~  visits a }\na { }' };
  const graph = graphOf('@import "rules"\n@import "other"\nstart { }', { files });
  expect(drawConditions(graph, '1')).toMatchObject([{ measure: 'kills' }]);
});
