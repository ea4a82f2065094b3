// Installs the working tree as users do, from a tarball and from a git URL, and uses all that the package offers.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';
import { checkFreshClone, checkLockFile, cloneWorkingTree, pack } from './install/clone.js';
import { checkCommands } from './install/commands.js';
import { checkContents, checkDependencies, checkNotices, packageFiles } from './install/contents.js';
import { checkExample } from './install/example.js';
import { checkExamples, checkExports } from './install/library.js';
import { checkGallery, checkPlayer, checkStudio } from './install/pages.js';
import { run } from './install/run.js';

const browser = await launchChromium();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'cavewright é ')));
const clone = join(scratch, 'clone');
const tarball = join(scratch, 'cavewright.tgz');
const tally = { passed: 0, failed: 0 };

try {
  cloneWorkingTree(clone);
  await step('the lock file names no mirror', () => checkLockFile(clone));
  await step('a fresh clone starts and tests, with one build', () => checkFreshClone(clone));
  await step('it packs', () => pack(clone, tarball));
  const fromTarball = await checkInstall('tarball', tarball);
  await checkUse(fromTarball);
  const fromGit = await checkInstall('git', `git+${pathToFileURL(clone)}`);
  await step('both hold the same files', () => assert.deepEqual(packageFiles(fromGit), packageFiles(fromTarball)));
} finally {
  await browser.close();
}

if (tally.failed === 0) rmSync(scratch, { recursive: true });
else {
  console.log(`The installs are left in ${scratch}`);
  process.exitCode = 1;
}
console.log(`install: ${tally.passed} passed, ${tally.failed} failed`);

/** Returns the folder of the project that it installed into. */
async function checkInstall(source: string, spec: string): Promise<string> {
  const project = join(scratch, `from ${source}`);
  mkdirSync(project);
  // Without one, npm would install into any project that it finds in a folder above.
  writeFileSync(join(project, 'package.json'), '{}\n');
  const install = (): string => run(project, 'npm', ['install', '--engine-strict', '--prefer-offline', spec]);
  await step(`${source}: it installs, with no engine unmet`, install);
  return project;
}

/** One install stands for both, since they are built by the same script and hold the same files. */
async function checkUse(project: string): Promise<void> {
  const checks: Record<string, () => unknown> = {
    'it holds only what users need': () => checkContents(project),
    'deep imports are refused': () => checkExports(project),
    'it depends on what it imports': () => checkDependencies(project),
    'its bundles carry their licence notices': () => checkNotices(project),
    'the commands': () => checkCommands(project),
    'the gallery': () => checkGallery(project, browser),
    'the player': () => checkPlayer(project, browser),
    'the studio': () => checkStudio(project, browser),
    "the manual's programs type-check and run": () => checkExamples(project),
    'the example generates in a browser, and is won': () => checkExample(project, browser),
  };
  for (const [name, check] of Object.entries(checks)) await step(name, check);
}

async function step(name: string, check: () => unknown): Promise<boolean> {
  const start = performance.now();
  try {
    await check();
    console.log(`ok      ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    tally.passed++;
    return true;
  } catch (error) {
    console.log(`FAILED  ${name}\n${error instanceof Error ? error.message : error}`);
    tally.failed++;
    return false;
  }
}
