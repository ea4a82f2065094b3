import { counted } from '../../grid/words.js';
import { openCaveFile } from '../../node/inputs.js';
import { readBytes } from '../../node/read-file.js';
import { playSite } from '../../node/server/play.js';
import { type ServeOptions, serve } from '../../node/server/serve.js';
import { isStream } from '../../node/write-file.js';
import { readPlayConfig } from '../../pipeline/play-config.js';
import { Exit } from '../exit.js';
import { print, report, tell } from '../output.js';
import { checkPlayable } from '../refusal.js';

interface PlayOptions extends ServeOptions {
  readonly config?: string;
}

export async function run(path: string, options: PlayOptions): Promise<Exit> {
  const config = options.config === undefined ? undefined : readPlayConfig(readBytes(options.config), options.config);
  report(config?.warnings ?? []);
  const file = await openCaveFile(path);
  report(file.warnings);
  checkPlayable(file.game, file.set.caves);
  const warn = (message: string): void => report([{ severity: 'warning', message }]);
  await serve(playSite(file, !isStream(path), warn, config?.preferences), options, (address) => {
    tell(
      `Play the ${counted(file.set.caves.length, file.game.customs.noun)} of ${file.path} at this address. Ctrl-C stops.`,
    );
    return print(address);
  });
  return Exit.Done;
}
