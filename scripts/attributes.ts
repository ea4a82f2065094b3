// Writes docs/attributes.md from the table of attributes.
import { writeFileSync } from 'node:fs';
import { attributePage } from './attributes/page.js';

writeFileSync(new URL('../docs/attributes.md', import.meta.url), attributePage());
