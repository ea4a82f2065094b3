import { atLevel, type Settings } from '../settings.js';

/** How long a frame lasts: `baseMs` plus the whole milliseconds of its work and `load`, but at least `shortestMs`. */
export interface Schedule {
  /** False if the frame time is fixed, and hatching is counted in frames. */
  readonly countsWork: boolean;
  readonly baseMs: number;
  readonly shortestMs: number;
  /** Microseconds added to every frame's work. */
  readonly load: number;
}

export function scheduleOf(settings: Settings, level: number, animationLoad: number): Schedule {
  const delay = atLevel(settings.caveDelay, level);
  const slowed = (baseMs: number, hundredthsPerDelay: number, load: number): Schedule => ({
    countsWork: true,
    baseMs: (baseMs + Math.floor((hundredthsPerDelay * delay) / 100)) | 0,
    shortestMs: 0,
    load,
  });
  const paced = (baseMs: number, load: number): Schedule => ({
    countsWork: true,
    baseMs,
    shortestMs: Math.imul(20, delay),
    load,
  });
  switch (settings.scheduling) {
    case 'ms':
      return { countsWork: false, baseMs: atLevel(settings.frameTime, level), shortestMs: 0, load: 0 };
    case 'bd1':
      return slowed(settings.intermission ? 60 : 88, 366, animationLoad);
    case 'bd1atari':
      return settings.intermission ? slowed(65, 288, 0) : slowed(74, 320, 0);
    case 'bd2':
      return paced(60, animationLoad);
    case 'plck':
      return paced(65, 0);
    case 'bd2ckatari':
      return paced(40, 0);
    case 'crdr7':
      return paced(settings.wallsReappear ? 190 : 130, 0);
  }
}

/** `work` is in microseconds. */
export function frameDuration(schedule: Schedule, work: number): number {
  if (!schedule.countsWork) return schedule.baseMs;
  return Math.max(schedule.baseMs + (((work + schedule.load) / 1000) | 0), schedule.shortestMs);
}
