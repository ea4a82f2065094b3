// Wires are laid on the finished cave. Each cell knows the instance that painted it and the symmetries that copied it,
// so they hold wherever a piece has been moved, mirrored or copied to.
import type { Point } from '../../grid/geometry.js';
import type { Canvas, Reflection } from '../canvas.js';
import type { Link } from '../drawing.js';
import { orientedPoint } from '../facings.js';
import type { Instance } from '../instance.js';
import type { Reference } from '../structure.js';
import type { Terminal } from '../vocabulary.js';
import { findInstances } from './reference.js';

/** A terminal in the cave. */
interface Post extends Terminal {
  readonly place: Point;
  readonly painter: Instance;
  readonly reflections: readonly Reflection[];
  isWired: boolean;
}

/** Sorting a post among the others takes about as long as painting this many cells. */
const CELLS_PER_POST = 20;

/** A source keeps its first wire, and the wires of a piece come before those of what holds it. */
export function layWires(root: Instance, cave: Canvas): Link[] {
  const owners = root.family().filter(({ structure }) => structure.wires.length > 0);
  if (owners.length === 0) return [];
  const posts = postsOf(root, cave);
  const links: Link[] = [];
  for (const owner of owners.reverse()) {
    for (const wire of owner.structure.wires) {
      root.shared.budget.begin(wire);
      const sources = postsIn(wire.from, owner, posts).filter((post) => post.isSource && !post.isWired);
      const targets = postsIn(wire.to, owner, posts).filter((post) => !post.isSource);
      root.shared.budget.spend('cells', CELLS_PER_POST * sources.length * targets.length, wire);
      const loads = new Map(targets.map((target) => [target, Number(target.isWired)]));
      for (const source of sources) {
        const target = partnerOf(source, loads);
        if (!target) continue;
        loads.set(target, (loads.get(target) ?? 0) + 1);
        source.isWired = target.isWired = true;
        links.push({ from: source.place, to: target.place });
      }
    }
  }
  return links;
}

function postsOf({ shared }: Instance, cave: Canvas): Post[] {
  const { width, height } = cave.size;
  const posts: Post[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const ink = cave.at(x, y);
      const terminal = ink && shared.graph.vocabulary.mechanics?.terminalOf?.(ink.element);
      if (!terminal || !ink.instance) continue;
      const { instance: painter, reflections = [] } = ink;
      posts.push({ ...terminal, place: { x, y }, painter, reflections, isWired: false });
    }
  }
  return posts;
}

/** In the order in which the matches were placed, and within each in reading order, as it was before any mirror. */
function postsIn(reference: Reference, owner: Instance, posts: readonly Post[]): Post[] {
  return findInstances(reference, owner).flatMap((match) => {
    owner.shared.budget.spend('cells', CELLS_PER_POST * posts.length, reference);
    const { frame } = match;
    return posts
      .filter(({ painter }) => isWithin(painter, match))
      .map((post) => ({ post, ...frame.fromCave(originalOf(post)) }))
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ post }) => post);
  });
}

function isWithin(instance: Instance | undefined, holder: Instance): boolean {
  return instance !== undefined && (instance === holder || isWithin(instance.parent, holder));
}

/** The cell that it is a copy of. */
function originalOf({ place, reflections }: Post): Point {
  return reflections.reduceRight((copy, { instance, axis }) => {
    const { frame } = instance;
    return frame.toCave(orientedPoint(frame.fromCave(copy), instance, { mirrors: [axis], transposes: false }));
  }, place);
}

/** Of the targets on the source's own side of each symmetry, the first that has the fewest wires. */
function partnerOf(source: Post, loads: ReadonlyMap<Post, number>): Post | undefined {
  const mirrorsBetween = ({ reflections }: Post): number =>
    reflections.filter((it) => !source.reflections.includes(it)).length +
    source.reflections.filter((it) => !reflections.includes(it)).length;
  const choices = [...loads].filter(([target]) => target.circuit === source.circuit);
  choices.sort(([a, loadA], [b, loadB]) => mirrorsBetween(a) - mirrorsBetween(b) || loadA - loadB);
  return choices.at(0)?.[0];
}
