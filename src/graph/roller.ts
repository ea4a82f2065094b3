import { clamp } from '../grid/geometry.js';
import type { Random } from '../random/random.js';
import { type Extent, isRandom, roll, rollShare, type Scope, type Value } from './value.js';

/** Rolls the settings of one block. Each has a stream by its name, so that adding one moves no other. */
export class Roller {
  constructor(
    private readonly scope: Scope,
    private readonly random: Random,
  ) {}

  whole(name: string, value: Value | undefined, otherwise: number, extent?: Extent): number {
    return value ? roll(value, this.scope, this.fraction(name, value), extent) : otherwise;
  }

  /** From 0 to 1. */
  share(name: string, value: Value | undefined, otherwise: number): number {
    return value ? clamp(rollShare(value, this.scope, this.fraction(name, value)), 0, 1) : otherwise;
  }

  private fraction(name: string, value: Value): number {
    return isRandom(value) ? this.random.split(`#${name}`).fraction() : 0;
  }
}
