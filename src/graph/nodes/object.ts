import { InputError, type SourceRange } from '../../diagnostics/diagnostics.js';
import { isInside } from '../../grid/grid.js';
import type { Random } from '../../random/random.js';
import { paintedCell, type Sheet } from '../canvas.js';
import { along, type Instance } from '../instance.js';
import {
  type NumberRole,
  type ObjectCommand,
  oversizeFault,
  paintObject,
  resolveObject,
  type Surface,
  seedAt,
} from '../objects/index.js';
import { EMPTY, type Extent, roll, type Value } from '../value.js';
import { cached } from './paint.js';
import type { DrawableBlock } from './structure.js';

/** Reading a command takes about as long as painting this many cells, and so does seeding its generator. */
const OVERHEAD_CELLS = { command: 100, seeding: 1000, perSeededCell: 2 };

/** One line of an `objects` block. */
export class ObjectNode implements DrawableBlock {
  readonly kind = 'object';

  /** @param key Names its random stream. */
  constructor(
    readonly range: SourceRange,
    readonly key: string,
    readonly command: ObjectCommand<Value, Value>,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { scope, shared } = instance;
    const random = instance.random.split(this.key);
    const command = resolveObject(
      this.command,
      (value, role) => roll(value, scope, random.fraction(), extentFor(role, instance)),
      (value) => roll(value, scope, random.fraction()),
    );
    // A maze is layout, which all levels share.
    const seeds = command.kind === 'Maze' ? random.split('seed') : instance.groundStream(this.key);
    const surface = this.surfaceOf(instance, canvas, seeds);
    const message = oversizeFault(surface, command);
    if (message) throw new InputError([{ severity: 'error', message, range: this.range }]);
    shared.budget.spend('cells', overhead(command), this);
    const fill = 'pairs' in command ? { ...command, seeds: [seedAt(surface, command.seeds, scope.level)] } : undefined;
    if (fill) instance.fills.push(fill);
    paintObject(surface, fill ?? command, scope.level);
  }

  private surfaceOf(instance: Instance, canvas: Sheet, seeds: Random): Surface {
    const { budget, graph } = instance.shared;
    const inkOf = cached((element) => paintedCell(instance, element, this));
    return {
      width: instance.width,
      height: instance.height,
      none: graph.vocabulary.none,
      wraps: false,
      look: (x, y) => {
        budget.spend('cells', 1, this);
        return (isInside(instance, x, y) ? canvas.at(x, y) : undefined)?.element ?? EMPTY;
      },
      paint: (x, y, element) => {
        budget.spend('cells', 1, this);
        if (isInside(instance, x, y)) canvas.set(x, y, inkOf(element));
      },
      // No more than a BDCFF seed can hold.
      nextSeed: () => seeds.below(2 ** 31),
    };
  }
}

/** What a command costs, in cells, even if it paints nothing. */
function overhead(command: ObjectCommand): number {
  if (!('seeds' in command)) return OVERHEAD_CELLS.command;
  const area = Math.abs((command.x2 - command.x1) * (command.y2 - command.y1));
  return OVERHEAD_CELLS.seeding + OVERHEAD_CELLS.perSeededCell * area;
}

function extentFor(role: NumberRole, instance: Instance): Extent {
  if (role === 'x' || role === 'y') return along(instance, role);
  return { cells: role === 'height' || role === 'dy' ? instance.height : instance.width, isPosition: false };
}
