import type { Condition, Demand } from '../graph/conditions.js';
import type { Drawing } from '../graph/drawing.js';
import type { Vocabulary } from '../graph/vocabulary.js';
import type { Point, Size } from '../grid/geometry.js';
import type { Random } from '../random/random.js';

/** The steps from a drawing to a kept cave, in their order. A step drops a candidate by throwing a `Rejection`. */
export interface Maker<Cave = unknown> {
  /** Makes a cave of what was drawn, supplying what it cannot do without. It may search for the best place for that. */
  furnish(candidate: Candidate): Cave;
  /** Where `furnish` puts a drawing of this size on the map, if not at its corner. */
  cornerOf?(drawn: Size): Point;
  /** Rejects, cheaply, a cave that is not worth solving. */
  screen?(cave: Cave, design: Design): void;
  /** Rejects a cave unless it can be won. A game with an engine fits what the generator left unset, and adds replays. */
  prove(cave: Cave, design: Design): Proof<Cave>;
  /** Rejects a proven cave that is unfair or dull. */
  judge?(cave: Cave, design: Design): void;
  /**
   * Rejects a proven cave if a solution misses a demand, or if a level can be won in spite of one. A game needs this
   * once its vocabulary has `mechanics`, from which demands are made.
   */
  confirm?(cave: Cave, design: Design): Confirmation[];
  /** The cave in the form that files hold. Present if `furnish` gives another, which the steps above find cheaper. */
  store?(cave: Cave, design: Design): Cave;
  /** The cave itself if its colours are unlike those of its neighbours, else the same cave in others. */
  recolor?(cave: Cave, neighbours: readonly Neighbour<Cave>[], random: Random): Cave;
}

/** What a generator made, and asks for, besides the cave itself. */
export interface Design {
  /** The source of all that the game has to choose. Each step splits its own stream off it. */
  readonly random: Random;
  /** One per level; none if the cave was re-rolled, not drawn. Levels that share a map may share its grid. */
  readonly drawings: readonly Drawing[];
  readonly conditions: readonly Condition[];
  /** What the elements of the drawings and conditions mean, where `@tiles` may have added to the game's own. */
  readonly vocabulary?: Vocabulary;
}

/** One try at a cave. Its name stands unless the generator gives one. */
export interface Candidate extends Design, Label {}

export interface Proof<Cave> {
  readonly cave: Cave;
  /** Figures of level 1 and its solution, by name. */
  readonly measures: Readonly<Record<string, number>>;
  /** Whether its generator has left the colours open. */
  readonly mayRecolor?: boolean;
}

/** A cave, or something of it, so many places from another in its set. */
export interface Neighbour<Item> {
  readonly item: Item;
  /** 1 for the cave just before or after. */
  readonly distance: number;
}

/** That one way round a demand is shut, on one level. */
export interface Confirmation {
  readonly demand: Demand;
  readonly level: number;
  /** The simulated frames that a search was given, which found no win. Absent if there is a proof. */
  readonly budget?: number;
}

export interface Label {
  readonly name: string;
  /** For a generated cave, how to draw it again. */
  readonly remark: string;
}
