// Writes a generator of caves like a given one.
import { InputError } from '../../../grid/diagnostics.js';
import { LIMITS } from '../../../grid/limits.js';
import type { Learnt } from '../../game.js';
import { buildCave } from '../build.js';
import type { Cave, Header } from '../cave.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import { FIXED_SEED } from '../flatten.js';
import { kindsOf } from '../kinds.js';
import { attributeLines, creditOf } from './attributes.js';
import { AXES, areaOf, commonest, isOnRing } from './boxes.js';
import { type Field, fieldOf, isDoorway } from './field.js';
import { guidesOf } from './guides.js';
import { ideaOf } from './idea.js';
import { isEnd, type Part, partsOf } from './parts.js';
import { chanceChanges, isFigure, isPatrol, type Plan, planOf } from './plan.js';
import { Script, strokeLines } from './script.js';
import { symmetryOf } from './symmetry.js';
import { wingsOf } from './wings.js';
import { block, Legend, listOf, nounOf, percentOf } from './words.js';
import { frameStrokes } from './write-frame.js';
import { partStrokes } from './write-parts.js';

const SMALLEST_SIDE = 5;
/** The share by which the amount of each strewn element varies. */
const GROUND_PLAY = 0.2;
/** A guide that can take this many places moves its band far enough to make another cave. */
const FREE_GUIDE = 5;
/** Caves that differ from the original in fewer cells than this share are too like it. */
const LEAST_CHANGE = 0.05;

export function learn(cave: Cave, header?: Header): Learnt {
  const start = buildCave(cave, 1, FIXED_SEED);
  checkSize(start.grid.width, start.grid.height);
  const field = fieldOf(start.grid);
  checkSize(field.width, field.height);
  const plan = planOf(field);
  const symmetry = symmetryOf(plan);
  const kinds = partsOf(plan, symmetry);
  const parts = kinds.flat();
  const [x, y] = AXES.map((axis) => guidesOf(plan, parts, symmetry, axis));
  const script = new Script(plan, symmetry, { x, y });
  const idea = ideaOf(start);
  const credit = creditOf(cave.name, cave.author || header?.author || '');

  const { params, ground } = groundOf(script);
  const patrols = [...field.cells.keys()].filter((cell) => isPatrol(plan, cell)).length;
  const root = [
    `size_x ${field.width}  size_y ${field.height}${patrols < 2 ? '  flags MAYBE_MIRROR' : ''}`,
    ...bodyOf(script, kinds, ground, kindsOf(cave.settings)),
  ];
  const sections = [
    [`// ${idea.summary}`, `// Learnt from ${credit}.`],
    params,
    block('@cave', attributeLines(cave, field, idea, credit, hasOwnBorder(field))),
    block('@require', idea.conditions),
    block('start', root),
    ...script.structures,
  ];
  const source = sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
  return { source, credit, idea: idea.summary, findings: [...new Set(script.findings)] };
}

function checkSize(width: number, height: number): void {
  if (Math.min(width, height) < SMALLEST_SIDE)
    throw new InputError(
      `a cave of ${width}x${height} is too small to learn from: each side needs ${SMALLEST_SIDE} cells`,
    );
  const { most, of } = LIMITS.learntCells;
  if (width * height > most)
    throw new InputError(`a cave of ${width}x${height} is over the limit of ${most.toLocaleString('en')} ${of}`);
}

/** `InitialBorder` would cover whatever lies in the ring but an entrance or an exit. */
function hasOwnBorder(field: Field): boolean {
  return field.cells.some((element, cell) => isOnRing(field, cell) && element !== field.border && !isDoorway(element));
}

/** The ground's mix, with a parameter for each strewn element. */
function groundOf(script: Script): { params: string[]; ground: string } {
  const { mix } = script.plan.coats[0];
  const [main, ...strewn] = mix;
  script.findings.push(`a ground of ${listOf(mix.map(({ element }) => element))}`);
  if (strewn.length === 0) return { params: [], ground: ELEMENT_NAMES[main.element] };
  const params: string[] = [];
  const members = strewn.map(({ element, count }) => {
    const percent = percentOf(mix, count);
    const play = Math.round(percent * GROUND_PLAY);
    if (play === 0) return `${ELEMENT_NAMES[element]}:${percent}`;
    const name = script.name(nounOf(element).replaceAll(' ', '_'));
    params.push(
      `// The share of ${nounOf(element)} in the ground, of about 100.`,
      `@param ${name} ${percent - play}~${percent + play}`,
    );
    return `${ELEMENT_NAMES[element]}:$${name}`;
  });
  return { params, ground: [`${ELEMENT_NAMES[main.element]}:${percentOf(mix, main.count)}`, ...members].join(', ') };
}

function bodyOf(script: Script, kinds: readonly Part[][], ground: string, elementKinds: Uint8Array): string[] {
  const { plan, symmetry } = script;
  const { field } = plan;
  const loose = new Set(kinds.flat().flatMap(({ cells }) => cells));
  const strokes = [...frameStrokes(script, loose), ...partStrokes(script, kinds)];
  const doubled = strokeLines(strokes.filter(({ isMirrored }) => isMirrored));
  const mirrors = symmetry.mirrors.map(({ axis }) => `symmetry ${axis}`).join('  ');
  const lines = hasOwnBorder(field) ? block('objects', [`Rectangle=0 0 100% 100% ${ELEMENT_NAMES[field.border]}`]) : [];
  if (mirrors) {
    script.findings.push(
      ...symmetry.mirrors.map(({ axis }) => `symmetry of ${axis === 'x' ? 'left and right' : 'top and bottom'}`),
    );
    const sizes = AXES.map(
      (axis) =>
        `size_${axis} ${(symmetry.mirrors.find((it) => it.axis === axis)?.sum ?? (axis === 'x' ? field.width : field.height) - 1) + 1}`,
    );
    const own = symmetry.mirrors.every(({ takesGround }) => takesGround) ? [`element ${ground}`] : [];
    const name = script.define('halves', 'What is drawn once, and mirrored.', [
      ['flags OVERLAP', ...sizes].join('  '),
      ...own,
      ...doubled,
      mirrors,
    ]);
    lines.unshift(`relations { ${name} { } }`);
  }
  lines.push(...strokeLines(strokes.filter(({ isMirrored }) => !isMirrored)), ...clearingLines(plan));
  lines.push(...shakeUp(script, kinds, elementKinds));
  const guides = script.guideLines();
  return [
    ...(guides.length > 0
      ? ['// The plan stretches: what is placed by one of these columns and rows moves with it.', ...guides]
      : []),
    ...script.variables,
    `element ${ground}`,
    ...lines,
  ];
}

/** In thick rubble, an entrance or an exit would often be walled in. */
function clearingLines({ field, floorAt }: Plan): string[] {
  const rules = [...field.cells.keys()].flatMap((cell) => {
    if (![El.INBOX, El.OUTBOX].includes(field.cells[cell])) return [];
    const { mix, tile } = floorAt[cell];
    const rubble = mix.find(({ element }) => element === El.BOULDER);
    const end = new Legend().characterOf(field.cells[cell]);
    return rubble && !tile && mix.length > 1 && percentOf(mix, rubble.count) > 15
      ? [`"r${end}" -> ".${end}"  flags TURN`]
      : [];
  });
  return rules.length > 0 ? ['// No boulder blocks the way in or out.', ...block('rewrite', [...new Set(rules)])] : [];
}

/** More change, for a cave in which the mixes, the guides and the free parts give too little. */
function shakeUp(script: Script, kinds: readonly Part[][], elementKinds: Uint8Array): string[] {
  const { plan, guides, symmetry } = script;
  const { field } = plan;
  const moving = new Set(kinds.flat().flatMap(({ cells }) => (isEnd(plan, cells) ? [] : cells)));
  const frame = [...field.cells.keys()].filter((cell) => isFigure(plan, cell) && !moving.has(cell));
  const freedom = [...guides.x, ...guides.y].reduce(
    (sum, { back, forth }) => sum + Math.floor((back + forth + 1) / FREE_GUIDE),
    0,
  );
  const isRigid =
    freedom < 4 &&
    chanceChanges(plan) < frame.length &&
    frame.length > moving.size &&
    symmetry.mirrors.every(({ axis }) => axis !== 'x');
  const wings = isRigid
    ? wingsOf(
        plan,
        elementKinds,
        kinds.flat().flatMap(({ cells, room }) => (cells.length > 2 ? room : [])),
      )
    : [];
  if (wings.length > 0) {
    const wing = script.define('wing', 'Mirrors what lies in its box.', [
      'finish { objects { CopyPaste=0 0 100% 100% 0 0 mirror noflip } }',
    ]);
    script.findings.push(
      wings.length === 1 ? 'a wing that can be mirrored' : `${wings.length} wings that can be mirrored`,
    );
    // The largest always turns, so that no cave has the original's plan.
    return block(
      'relations',
      wings.map(
        (box, index) => `${wing} { ${script.placement(box)}${index < wings.length - 1 ? '  chance 50%' : ''} }`,
      ),
    );
  }
  const least = Math.ceil(areaOf(field) * LEAST_CHANGE);
  if (freedom >= 2 || chanceChanges(plan) + moving.size >= least) return [];
  const main = commonest(field.cells.filter((_, cell) => !isOnRing(field, cell))) ?? El.DIRT;
  const legend = new Legend();
  const [from, to] = [main, main === El.DIRT ? El.WALL : El.DIRT].map((element) => legend.characterOf(element));
  return [
    '// Little else can change, so the cave is worn in a few places.',
    ...legend.lines(),
    ...block('rewrite', [`"${from.repeat(3)}" -> "?${to}?"  flags TURN  count ${least}`]),
  ];
}
