import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Cell, Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Node } from '../node.js';
import type { Value } from '../value.js';
import { inkSource } from './paint.js';
import type { DrawableBlock } from './structure.js';

/** What a character stands for. */
export interface MapSymbol {
  readonly element: Value;
  /** Whether it is from the structure's own legend, and so sees its variables. */
  readonly isOwn: boolean;
}

interface MapRow extends Node {
  /** Undefined where the map leaves the cell alone. */
  readonly symbols: readonly (MapSymbol | undefined)[];
}

/** Preparing a symbol for a row takes about as long as painting this many cells. */
const CELLS_PER_SYMBOL = 20;

/** A `map` block: a picture in characters, laid at the corner of the box and cut off at its edges. */
export class MapNode implements DrawableBlock {
  readonly kind = 'map';

  /** @param key Names its random stream. */
  constructor(
    readonly range: SourceRange,
    readonly key: string,
    readonly rows: readonly MapRow[],
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { shared } = instance;
    const random = instance.groundStream(this.key);
    this.rows.slice(0, instance.height).forEach(({ symbols, range }, y) => {
      const sources = new Map<MapSymbol, () => Cell>();
      const shown = symbols.slice(0, instance.width);
      shown.forEach((symbol, x) => {
        if (!symbol) return;
        const { element, isOwn } = symbol;
        const nextInk =
          sources.get(symbol) ??
          inkSource(instance, { kind: 'element', element, range }, isOwn ? instance.scope : shared.scope, random);
        sources.set(symbol, nextInk);
        const ink = nextInk();
        if (ink) canvas.set(x, y, ink);
      });
      shared.budget.spend('cells', shown.length + CELLS_PER_SYMBOL * sources.size, this);
    });
  }
}
