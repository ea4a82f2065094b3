// What a structure fills its shape with. It is rolled anew for each cell.
import type { Random } from '../../random/random.js';
import type { Cell, Ink } from '../canvas.js';
import { paintedCell } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Paint } from '../structure.js';
import { matcher, outcomes, type PossibleRange, pick, type Scope } from '../value.js';

/** Gives the cells that an instance paints with this, one by one. */
export function inkSource(instance: Instance, paint: Paint, scope: Scope, random: Random): () => Cell {
  const rollCell = (choices: readonly PossibleRange[]): number => {
    if (choices.length > 1) instance.shared.budget.spend('cells', choices.length >> 3, paint);
    return choices.length === 1 && choices[0].low === choices[0].high
      ? choices[0].low
      : pick(choices, random.fraction());
  };
  if (paint.kind === 'element') {
    return inksOf(outcomes(paint.element, scope), rollCell, (element) => paintedCell(instance, element, paint));
  }

  const { shared, structure } = instance;
  const sourceFor = (id1: number, id2: number): (() => Cell) => {
    const inkOf = (element: number): Cell => paintedCell(instance, element, paint, id1, id2);
    const own = structure.legend?.elementsOf(id1, id2);
    const elements = own ?? shared.graph.legend.elementsOf(id1, id2);
    if (!elements) return () => inkOf(shared.ground.fill);
    return inksOf(outcomes(elements, own ? scope : shared.scope), rollCell, inkOf);
  };
  const firstIds = outcomes(paint.id1, scope);
  const secondIds = outcomes(paint.id2, scope);
  const sources = cached((id1) => cached((id2) => sourceFor(id1, id2)));
  return () => sources(rollCell(firstIds))(rollCell(secondIds))();
}

/** Tells whether a cell holds something that this instance's shape could have been painted with. */
export function paintMatcher({ scope }: Instance, paint: Paint): (ink: Ink) => boolean {
  if (paint.kind === 'element') {
    const isElement = matcher(paint.element, scope);
    return (ink) => isElement(ink.element);
  }
  const isFirst = matcher(paint.id1, scope);
  const isSecond = matcher(paint.id2, scope);
  return ({ id1, id2 }) => id1 !== undefined && isFirst(id1) && isSecond(id2);
}

function inksOf(
  elements: readonly PossibleRange[],
  rollCell: (choices: readonly PossibleRange[]) => number,
  inkOf: (element: number) => Cell,
): () => Cell {
  if (elements.length === 1) {
    const ink = inkOf(elements[0].low);
    return () => ink;
  }
  const inks = cached(inkOf);
  return () => inks(rollCell(elements));
}

/** Makes the result for each number once. */
export function cached<Result>(make: (key: number) => Result): (key: number) => Result {
  const results = new Map<number, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = make(key);
    results.set(key, result);
    return result;
  };
}
