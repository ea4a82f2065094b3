// Writes a generator of caves like a given one.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { LIMITS } from '../../../diagnostics/limits.js';
import type { Learnt, Sampler } from '../../tools.js';
import { buildCave } from '../build.js';
import type { Cave, Header } from '../cave.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import { FIXED_SEED } from '../flatten.js';
import { kindsOf } from '../kinds.js';
import { attributeLines, creditOf } from './attributes.js';
import { AXES, isOnRing } from './boxes.js';
import { fieldOf, isDoorway, type Playfield } from './field.js';
import { guidesOf } from './guides.js';
import { ideaOf } from './idea.js';
import { type Part, partsOf } from './parts.js';
import { type CavePlan, isPatrol, planOf } from './plan.js';
import { Script, strokeLines } from './script.js';
import { breaksOf, symmetryOf } from './symmetry.js';
import { type Changes, changeLines, mildestChanges } from './unlike.js';
import { wingsOf } from './wings.js';
import { block, LegendMaker, listOf, nounOf, percentOf } from './words.js';
import { frameStrokes } from './write-frame.js';
import { slidesAlong } from './write-motif.js';
import { partStrokes } from './write-parts.js';

const SMALLEST_SIDE = 5;
/** The share by which the amount of each strewn element varies. */
const GROUND_PLAY = 0.2;

export function learn(cave: Cave, header: Header | undefined, sample: Sampler): Learnt {
  const start = buildCave(cave, 1, FIXED_SEED);
  checkSize(start.grid.width, start.grid.height);
  const field = fieldOf(start.grid);
  checkSize(field.width, field.height);
  const found = planOf(field);
  const symmetry = symmetryOf(found);
  const plan = { ...found, details: new Set([...found.details, ...breaksOf(found, symmetry)]) };
  const kinds = partsOf(plan, symmetry);
  const [x, y] = AXES.map((axis) => guidesOf(plan, kinds.flat(), symmetry, axis));
  const idea = ideaOf(start);
  const credit = creditOf(cave, header);
  const attributes = attributeLines(cave, field, idea, credit, hasOwnBorder(field));
  const patrols = [...field.cells.keys()].filter((cell) => isPatrol(plan, cell)).length;

  const write = (changes: Changes): Learnt => {
    const script = new Script(plan, symmetry, { x, y }, changes.isRespaced);
    const { params, ground } = groundOf(script);
    const root = [
      `size_x ${field.width}  size_y ${field.height}${patrols < 2 ? '  flags MAYBE_MIRROR' : ''}`,
      ...bodyOf(script, kinds, ground, changes),
    ];
    const sections = [
      [`// ${idea.summary}`, `// Learnt from ${credit}.`],
      params,
      block('@cave', attributes),
      block('@require', idea.conditions),
      block('start', root),
      ...script.structures,
    ];
    const source = sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
    return { source, credit, idea: idea.summary, findings: [...new Set(script.findings)] };
  };
  const rooms = kinds.flat().flatMap(({ cells, room }) => (cells.length > 2 ? room : []));
  const rearrange = (): Changes => {
    // A mirrored wing would cut through copies of a motif that have moved, and spoil halves that are alike.
    if (plan.coats.some((coat) => slidesAlong(plan, coat, 'x'))) return { isRespaced: true };
    if (symmetry.mirrors.some(({ axis }) => axis === 'x')) return {};
    return { wings: wingsOf(plan, kindsOf(cave.settings), rooms) };
  };
  return write(mildestChanges(field, rearrange, (changes) => sample(write(changes).source)));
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
function hasOwnBorder(field: Playfield): boolean {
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

function bodyOf(script: Script, kinds: readonly Part[][], ground: string, changes: Changes): string[] {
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
  lines.push(...changeLines(script, changes));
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
function clearingLines({ field, floorAt }: CavePlan): string[] {
  const rules = [...field.cells.keys()].flatMap((cell) => {
    if (![El.INBOX, El.OUTBOX].includes(field.cells[cell])) return [];
    const { mix, tile } = floorAt[cell];
    const rubble = mix.find(({ element }) => element === El.BOULDER);
    const end = new LegendMaker().characterOf(field.cells[cell]);
    return rubble && !tile && mix.length > 1 && percentOf(mix, rubble.count) > 15
      ? [`"r${end}" -> ".${end}"  flags TURN`]
      : [];
  });
  return rules.length > 0 ? ['// No boulder blocks the way in or out.', ...block('rewrite', [...new Set(rules)])] : [];
}
