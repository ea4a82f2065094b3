// Gets new caves from a worker: from the generator that made a cave, or from the cave itself.

import { recordIn } from '../../../pipeline/generators/recipe.js';
import type { ImportAnswer, StudioSession } from '../../../pipeline/pages/protocol.js';
import { ask } from '../../common/server.js';
import { Imports } from '../imports.js';
import { TaskWorker } from '../task-worker.js';
import type { Editable, Listed } from './editable.js';
import type { GeneratorFiles, Made } from './make-cave.js';

interface Wish {
  readonly text: string;
  readonly index: number;
  readonly origin?: GeneratorFiles;
  readonly offered?: readonly unknown[];
}

export class NewCaves {
  private readonly taskWorker = new TaskWorker({
    limitSeconds: 180,
    graceMs: 0,
    hint: 'try again, or choose an easier cave',
  });

  constructor(
    private readonly session: StudioSession,
    private readonly editable: Editable,
  ) {}

  /** Undefined unless the cave names a generator that is bundled or lies beside the file. */
  async originOf({ cave }: Listed, signal: AbortSignal): Promise<GeneratorFiles | undefined> {
    const { name, shaping } = recordIn(this.editable.game.caves.describe(cave).remark) ?? {};
    if (name === undefined || !shaping) return undefined;
    const source =
      this.session.generators.find((it) => it.name === name) ??
      (await ask<ImportAnswer[]>('imports', [{ from: '', request: `./${name}` }]))[0].source;
    return source && { name, source, imports: await new Imports().of(source, signal) };
  }

  make({ text, ...wish }: Wish, signal: AbortSignal): Promise<Made> {
    const { name = '', version } = this.session;
    const order = { format: this.editable.format.name, version, source: { name, text }, seed: crypto.randomUUID() };
    return this.taskWorker.run('makeCave', { ...order, ...wish }, signal);
  }
}
