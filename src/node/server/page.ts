import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { pageAssetPath } from '../package.js';
import { readBytes } from '../reading/read-file.js';
import type { Reply, Routes } from './http.js';

/** The files of each page, in `dist/web/`. */
const BUNDLES = {
  play: ['play.js', 'play.css'],
  studio: ['studio.js', 'studio.css', 'studio-worker.js'],
};

/** The folder of the code that they have in common. */
const SHARED = 'shared';

export type Page = keyof typeof BUNDLES;

const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript', '.css': 'text/css' };

export const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  'img-src data: blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The files are read once, here, so that no request's path ever reaches the disk. */
export function pageRoutes(page: Page): Routes {
  const shared = readdirSync(pageAssetPath(SHARED)).map((name) => `${SHARED}/${name}`);
  const assets = [...BUNDLES[page], ...shared].map((name) => {
    const body = readBytes(pageAssetPath(name));
    const reply = { headers: { 'Content-Type': `${TYPES[extname(name)]}; charset=utf-8` }, body };
    return [`GET /${name}`, (): Reply => reply];
  });
  return { 'GET /': () => shell(page), ...Object.fromEntries(assets) };
}

/** Holds nothing of the user's. The nonce is for the editor, which writes a style sheet of its own. */
function shell(page: Page): Reply {
  const nonce = randomBytes(16).toString('base64');
  return {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `${POLICY}; style-src 'self' 'nonce-${nonce}'`,
    },
    body: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cavewright</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/${page}.css" nonce="${nonce}">
<script src="/${page}.js" type="module"></script>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`,
  };
}
