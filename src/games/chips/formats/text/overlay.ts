// Draws a level's lists as the labels of an overlay, where an overlay can say them exactly.
import { type Box, contains, type Point } from '../../../../grid/geometry.js';
import { cellAt, type Level } from '../../level.js';
import { CELL_WIDTH } from './legend.js';
import { CIRCUITS, type Circuit, hasMonster, type List, terminalAt } from './lists.js';

export class Overlay {
  /** The one or two labels of each cell that has any. */
  labels = new Map<number, string>();

  /** `unused` are the characters to label with, in ASCII order, which is the order of a list's items. */
  constructor(
    private readonly level: Level,
    private readonly box: Box,
    private unused: string,
  ) {}

  /** Adds the whole list, or else nothing. */
  draw(list: List): boolean {
    const circuit = CIRCUITS.find((it) => it.list === list);
    const groups = circuit ? this.wireGroups(circuit) : this.creatureGroups();
    if (!groups || groups.length === 0 || groups.length > this.unused.length) return false;
    // Digits are left to the order of monsters, as long as the letters suffice.
    const letters = this.unused.replace(/\d/g, '');
    const characters = circuit && letters.length >= groups.length ? letters : this.unused;
    const labels = new Map(this.labels);
    for (const [index, cells] of groups.entries()) {
      for (const cell of cells) labels.set(cell, (labels.get(cell) ?? '') + characters[index]);
    }
    if ([...labels.values()].some(({ length }) => length > CELL_WIDTH)) return false;
    this.labels = labels;
    this.unused = characters.slice(groups.length);
    return true;
  }

  private creatureGroups(): number[][] | undefined {
    const { level } = this;
    const canLabel = level.creatures.every((point) => this.covers(point) && hasMonster(level, cellAt(point)));
    return canLabel ? level.creatures.map((point) => [cellAt(point)]) : undefined;
  }

  /** A machine and its buttons. Wires share a label only if they follow each other in reading order. */
  private wireGroups({ list, button, machine }: Circuit): number[][] | undefined {
    const holds = (point: Point, tile: number): boolean =>
      this.covers(point) && terminalAt(this.level, cellAt(point)) === tile;
    const groups: number[][] = [];
    for (const { from, to } of this.level[list]) {
      if (!holds(from, button) || !holds(to, machine)) return undefined;
      const last = groups.at(-1);
      if (last?.[0] === cellAt(to) && last[last.length - 1] < cellAt(from)) last.push(cellAt(from));
      else groups.push([cellAt(to), cellAt(from)]);
    }
    return groups;
  }

  private covers({ x, y }: Point): boolean {
    return contains(this.box, x, y);
  }
}
