// Keeps a learnt generator from copying its original. Maps are drawn from it, and it is changed until they differ enough.
import type { Box } from '../../../grid/geometry.js';
import type { Grid } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import { vocabulary } from '../vocabulary.js';
import { areaOf, grouped } from './boxes.js';
import { materialOf, NO_MATERIAL, type Playfield } from './field.js';
import type { Script } from './script.js';
import { block, LegendMaker, nounOf } from './words.js';

/** Further changes, for a generator whose caves would otherwise be too like the original. */
export interface Changes {
  readonly wings?: readonly Box[];
  readonly isRespaced?: boolean;
  readonly wear?: Wear;
}

/** Single cells of one element become another. */
interface Wear {
  readonly from: El;
  readonly to: El;
  readonly count: number;
  /** Only cells that are surrounded by the same element, and so block no corridor. */
  readonly isInOpen: boolean;
}

/** Every map must differ in this share of the cells: three times the bound on a near copy. */
const LEAST_CHANGE = 0.03;
/** The median map should differ in this share of the cells that are not plain ground. */
const USUAL_CHANGE = 0.3;
/** More cells are changed than are needed, since some will happen to match the original. */
const WEAR_MARGIN = 1.3;
/** With fewer boulders than this each has its purpose, and more would spoil that. */
const MANY_BOULDERS = 8;

/** `rearrange` gives the changes that keep every part whole. They are tried before any wear. */
export function mildestChanges(
  field: Playfield,
  rearrange: () => Changes,
  sample: (changes: Changes) => Grid[],
): Changes {
  const distancesWith = (changes: Changes): number[] =>
    sample(changes)
      .map((map) => distance(field, map))
      .sort((a, b) => a - b);
  const least = Math.ceil(areaOf(field) * LEAST_CHANGE);
  const materials = grouped(field.materials, (it) => it).filter(([it]) => it !== NO_MATERIAL);
  const usual = materials.slice(1).reduce((sum, [, cells]) => sum + cells.length, 0) * USUAL_CHANGE;
  const plain = distancesWith({});
  if (plain[0] >= least && plain[plain.length >> 1] >= usual) return {};

  const rearranged = rearrange();
  if (distancesWith(rearranged)[0] >= least) return rearranged;
  const loose = materials.map(([it]) => it as El).filter((it) => !vocabulary.traits.isFixture(it));
  const boulders = field.cells.filter((it) => it === El.BOULDER).length;
  const rubble = boulders >= MANY_BOULDERS ? El.BOULDER : El.WALL;
  const wearOf = (from: El, isInOpen: boolean): Changes => ({
    ...rearranged,
    wear: { from, to: from === El.DIRT ? rubble : El.DIRT, count: Math.ceil(least * WEAR_MARGIN), isInOpen },
  });
  const choices = [
    ...[El.DIRT, El.SPACE].filter((it) => loose.includes(it)).map((it) => wearOf(it, true)),
    ...loose.slice(0, 2).map((it) => wearOf(it, false)),
  ];
  return choices.find((changes) => distancesWith(changes)[0] >= least) ?? choices.at(0) ?? rearranged;
}

/** The fewest cells in which a map differs from the original, even if it is mirrored or nudged by a cell. */
function distance({ materials, width }: Playfield, map: Grid): number {
  const straight = Int16Array.from(map.cells, materialOf);
  const mirrored = straight.map((_, cell) => straight[cell + width - 1 - 2 * (cell % width)]);
  const nudges = [-width, 0, width].flatMap((rows) => [rows - 1, rows, rows + 1]);
  const differences = (view: Int16Array, nudge: number): number =>
    materials.reduce((sum, material, cell) => {
      const isInner = material !== NO_MATERIAL && materials[cell + nudge] !== NO_MATERIAL;
      return sum + Number(isInner && view[cell + nudge] !== material);
    }, 0);
  return Math.min(...[straight, mirrored].flatMap((view) => nudges.map((nudge) => differences(view, nudge))));
}

export function changeLines(script: Script, { wings = [], wear }: Changes): string[] {
  return [...(wings.length > 0 ? wingLines(script, wings) : []), ...(wear ? wearLines(wear) : [])];
}

function wingLines(script: Script, wings: readonly Box[]): string[] {
  const wing = script.define('wing', 'Mirrors what lies in its box.', [
    'finish { objects { CopyPaste=0 0 100% 100% 0 0 mirror noflip } }',
  ]);
  script.findings.push(`${wings.length === 1 ? 'a wing' : `${wings.length} wings`} that can be mirrored`);
  // The largest wing is always mirrored, so that no cave has the original's plan.
  const lines = wings.map(
    (box, index) => `${wing} { ${script.placement(box)}${index < wings.length - 1 ? '  chance 50%' : ''} }`,
  );
  return ['// The plan has little room to stretch, so some of it is turned round.', ...block('relations', lines)];
}

function wearLines({ from, to, count, isInOpen }: Wear): string[] {
  const legend = new LegendMaker();
  const [row, spot] = [legend.characterOf(from).repeat(3), `?${legend.characterOf(to)}?`];
  const rule = isInOpen ? `"${row}|${row}|${row}" -> "???|${spot}|???"` : `"${row}" -> "${spot}"  flags TURN`;
  return [
    `// Little else can change, so a few cells of ${nounOf(from)} become ${nounOf(to)}.`,
    ...legend.lines(),
    ...block('rewrite', [`${rule}  count ${count}`]),
  ];
}
