import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_PAGES } from '../../scripts/docs/markdown.js';

const prose = (page: string) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...prose(page).matchAll(/\]\(([^#)]*)#?([^)]*)\)/g)].map(([link, path, anchor]) => ({
    link,
    anchor,
    path: path ? join(dirname(page), path) : page,
  }));

test.each(ALL_PAGES)('the links of %s lead somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README leads to every page', () => {
  const reached = ['README.md', ...linksOf('README.md').map(({ path }) => path)];
  expect(ALL_PAGES).toContain('docs/tutorial.md');
  expect(ALL_PAGES.filter((page) => !reached.includes(page))).toEqual([]);
});
