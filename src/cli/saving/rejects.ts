// Pictures of rejected candidates. A seed is all it takes to draw one again, so a run keeps no maps for this.
import { join } from 'node:path';
import { counted } from '../../diagnostics/words.js';
import { Rejection } from '../../graph/rejection.js';
import { encodePng } from '../../node/images/png.js';
import { saveFiles } from '../../node/saving/saver.js';
import { slug } from '../../node/saving/slug.js';
import { type Generator, prepareGenerator } from '../../pipeline/generators/generator.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import { type Batch, recipesOf } from '../../pipeline/planning/plan.js';
import type { Picture, Scene } from '../../pixels/picture.js';
import { contactSheet } from '../../render/contact-sheet.js';
import { renderScene } from '../../render/scene.js';
import { tell, warn } from '../messages/output.js';
import type { RunFacts } from './save.js';

/** For each generator, a picture of each candidate whose seed the tally noted, and a sheet of them all. */
export async function saveRejects(folder: string, batches: readonly Batch[], facts: RunFacts): Promise<void> {
  let saved = 0;
  const mapless = new Map<string, string>();
  const sources = batches.flatMap((batch, index) =>
    recipesOf(batch).map((recipe, offer) => ({ batch, index, recipe, offer })),
  );
  for (const { batch, index, recipe, offer } of sources) {
    const title = titleOf(recipe);
    const prefix = sources.length > 1 ? `${index + 1}${batch.choice ? `.${offer + 1}` : ''}-${slug(title)}-` : '';
    const save = async (stem: string, picture: Picture): Promise<void> =>
      saveFiles([{ path: join(folder, `${prefix}${stem}.png`), content: await encodePng(picture) }], {
        ...facts,
        warn,
      });
    const generator = prepareGenerator(recipe);
    const entries: { scene: Scene; label: string }[] = [];
    for (const { reason, seeds } of batch.tally.causes().filter((cause) => cause.offer === offer)) {
      for (const seed of seeds) {
        const scene = sceneOf(generator, seed);
        if (!scene) {
          mapless.set(`${reason} in ${recipe.name}`, seeds.join(', '));
          continue;
        }
        entries.push({ scene, label: `${reason}: ${seed}` });
        await save(`${reason}-${seed}`, renderScene(scene));
      }
    }
    if (entries.length === 0) continue;
    await save('sheet', contactSheet(entries, { title: `${title}: rejected` }));
    saved += entries.length;
  }
  if (saved > 0) tell(`Wrote pictures of ${counted(saved, 'rejected candidate')} to ${folder}`);
  else if (mapless.size === 0) tell(`No candidate was rejected, so nothing was written to ${folder}`);
  for (const [cause, seeds] of mapless)
    tell(`No picture of ${cause}: such candidates have no map yet (seeds: ${seeds}).`);
}

function sceneOf(generator: Generator, seed: string): Scene | undefined {
  try {
    return generator.game.caves.scene(generator.draft(seed).cave, 1);
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}
