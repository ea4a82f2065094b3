// A cave can take seconds to find, which would freeze the page.
import { bundledGenerator } from 'cavewright/boulderdash';

self.onmessage = async ({ data: day }) => {
  try {
    for await (const { cave } of bundledGenerator('classic').generate({ count: 1, seed: day })) {
      postMessage(cave.toJSON());
    }
  } catch (error) {
    reportError(error);
  }
};
