// Embeds jschardet without its language models and tables. They are nearly all of it, and serve only to choose between
// code pages, of which we read one.
import { build } from 'esbuild';
import { replacing } from './build-replacing.js';

const LIBRARY = 'node_modules/jschardet/build';

/** Without scores from the models, the library gives Windows-1252 for any text that is not Unicode. */
const WITHOUT_MODELS = replacing({
  [`${LIBRARY}/models/index.js`]: "export const ART_LANGUAGE = 'zxx';",
  [`${LIBRARY}/pipeline/statistical.js`]: 'export const scoreCandidates = () => [];',
  [`${LIBRARY}/pipeline/postprocess.js`]: 'export const postprocessResults = (_, results) => results;',
  [`${LIBRARY}/pipeline/language.js`]: 'export const fillLanguages = (_, results) => results;',
  [`${LIBRARY}/pipeline/markup.js`]: 'export const detectMarkupCharset = () => null, promoteMarkupSuperset = null;',
  [`${LIBRARY}/pipeline/_byte-decode-tables.js`]:
    'export const BYTE_DECODE_TABLES = {}, CATEGORY_NAMES = [], CAT_BASE = 0;',
});

await build({
  stdin: { contents: `export { detect } from './${LIBRARY}/chardet.js';`, resolveDir: '.' },
  outfile: 'src/text/jschardet.embedded.ts',
  banner: { js: '// @ts-nocheck\n// A part of jschardet, which is under the 0BSD licence.' },
  bundle: true,
  minify: true,
  format: 'esm',
  plugins: [WITHOUT_MODELS],
});
