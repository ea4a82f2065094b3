import { counted } from '../../diagnostics/words.js';
import { readPlayConfig } from '../../node/reading/amiga-config.js';
import { openCaveFile } from '../../node/reading/inputs.js';
import { readBytes } from '../../node/reading/read-file.js';
import { isStream } from '../../node/saving/write-file.js';
import { playSite } from '../../node/server/play.js';
import { Exit } from '../exit.js';
import { report, warn } from '../messages/output.js';
import { checkPlayable } from '../options/chosen-caves.js';
import { type ServeOptions, serve } from '../serve.js';

interface PlayOptions extends ServeOptions {
  readonly config?: string;
}

export async function run(path: string, options: PlayOptions): Promise<Exit> {
  const config = options.config === undefined ? undefined : readPlayConfig(readBytes(options.config), options.config);
  report(config?.warnings ?? []);
  const file = await openCaveFile(path);
  report(file.warnings);
  checkPlayable(file.game, file.set.caves);
  const site = playSite(file, !isStream(path), warn, config?.preferences);
  const caves = counted(file.set.caves.length, file.game.noun);
  await serve(site, options, `Play the ${caves} of ${file.path} at this address.`);
  return Exit.Done;
}
