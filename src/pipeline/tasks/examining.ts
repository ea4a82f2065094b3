import { GAMES } from '../../games/registry.js';
import { formatNamed } from '../files/formats.js';
import { examine, type Facts, type GalleryOrigin } from '../pages/exhibit.js';

export interface ExaminingTask {
  readonly cave: unknown;
  /** The index of its set among the origins. */
  readonly origin: number;
}

/** The pure function that plays a cave's stored replays, to find what a gallery says of it. */
export function prepareExamining(origins: readonly GalleryOrigin[]): (task: ExaminingTask) => Facts {
  return ({ cave, origin }) => {
    const { format, header } = origins[origin];
    return examine(formatNamed(format, GAMES).game, header, cave);
  };
}
