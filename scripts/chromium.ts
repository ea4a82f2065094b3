// Starts the browser for tests and benchmarks.
import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './outside.js';

/** Left alone, Chromium calls home as it starts. */
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];

/** The program that CHROMIUM names, or else one on the PATH. The headless shell opens a page in half the time. */
export function findChromium(): string | undefined {
  const { CHROMIUM } = process.env;
  if (!CHROMIUM) return findProgram('chromium-headless-shell') ?? findProgram('chromium');
  return existsSync(CHROMIUM) ? CHROMIUM : undefined;
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is missing: put chromium on the PATH, or set CHROMIUM to its path');
  return chromium.launch({ executablePath, args: FLAGS });
}
