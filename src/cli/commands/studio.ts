import { studioSite } from '../../node/server/studio.js';
import type { Shaping } from '../../pipeline/generators/recipe.js';
import { Exit } from '../exit.js';
import { type ServeOptions, serve } from '../serve.js';

export async function run(path: string | undefined, options: ServeOptions & Shaping): Promise<Exit> {
  const { structure, size, set } = options;
  await serve(studioSite(path, { structure, size, set }), options, 'The studio is at this address.');
  return Exit.Done;
}
