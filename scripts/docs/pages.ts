import { attributePage } from './attributes.js';
import { generatorsPage } from './generators.js';
import { libraryPage } from './library.js';

/** The pages of docs/ that are made, not written. */
export const MADE_PAGES: Record<string, () => string> = {
  'attributes.md': attributePage,
  'generators.md': generatorsPage,
  'library.md': libraryPage,
};
