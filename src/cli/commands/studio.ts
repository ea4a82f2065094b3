import { type ServeOptions, serve } from '../../node/server/serve.js';
import { studioSite } from '../../node/server/studio.js';
import type { Shaping } from '../../pipeline/recipe.js';
import { Exit } from '../exit.js';
import { print, tell } from '../output.js';

export async function run(path: string | undefined, options: ServeOptions & Shaping): Promise<Exit> {
  const { structure, size, set } = options;
  await serve(studioSite(path, { structure, size, set }), options, (address) => {
    tell('The studio is at this address. Ctrl-C stops.');
    return print(address);
  });
  return Exit.Done;
}
