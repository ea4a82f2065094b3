import { counted } from '../../grid/words.js';
import { openCaveFile } from '../../node/inputs.js';
import { playSite } from '../../node/server/play.js';
import { type ServeOptions, serve } from '../../node/server/serve.js';
import { isStream } from '../../node/write-file.js';
import { Exit } from '../exit.js';
import { print, report, tell } from '../output.js';
import { checkPlayable } from '../refusal.js';

export async function run(path: string, options: ServeOptions): Promise<Exit> {
  const file = await openCaveFile(path);
  report(file.warnings);
  checkPlayable(file.game, file.set.caves);
  const warn = (message: string): void => report([{ severity: 'warning', message }]);
  await serve(playSite(file, !isStream(path), warn), options, (address) => {
    tell(
      `Play the ${counted(file.set.caves.length, file.game.customs.noun)} of ${file.path} at this address. Ctrl-C stops.`,
    );
    return print(address);
  });
  return Exit.Done;
}
