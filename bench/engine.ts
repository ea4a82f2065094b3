// `npm run bench -- engine FILE`: level 1 of every cave, 400 frames of seeded random input, over and over.
import { readFileSync } from 'node:fs';
import { type HeapProfiler, Session } from 'node:inspector/promises';
import { buildCave } from '../dist/games/boulderdash/build.js';
import { type Cave, newCave } from '../dist/games/boulderdash/cave.js';
import { startPlay, step } from '../dist/games/boulderdash/engine/engine.js';
import { applySettings } from '../dist/games/boulderdash/formats/attributes.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { Random } from '../dist/random/random.js';
import { CLASSIC_SET, corpusPath } from './corpus.js';
import { report, reportFaults, SPEED } from './figures.js';
import { cpuSeconds } from './measure.js';

const FRAMES = 400;
/** Long enough that compiling the hot code, which counts too, is a small part of it. */
const CPU_SECONDS = 5;
const SAMPLED_ROUNDS = 100;
const NEWER_SET = 'Dustin__Boulder_Dash_-_The_New_Elements_2.bd';
/** Up, right, down, left and none. */
const DIRECTIONS = [0, 2, 4, 6, 8];
const FIRE = 16;

function cavesOf(path: string): readonly Cave[] {
  return bdcff.read(readFileSync(path), path).set.caves;
}

/** A function that plays every cave once, and returns the frames that the engine ran. */
function roundOf(caves: readonly Cave[]): () => number {
  const random = new Random('bench');
  const games = caves.map((cave) => {
    const start = startPlay(buildCave(cave, 1, 1));
    const inputs = Uint8Array.from({ length: FRAMES }, () => random.pick(DIRECTIONS) | (random.chance(0.1) ? FIRE : 0));
    return { start, state: start.clone(), inputs };
  });
  return () => {
    let frames = 0;
    for (const { start, state, inputs } of games) {
      state.copyFrom(start);
      for (let i = 0; i < FRAMES; i++) step(state, inputs[i]);
      // The engine's own count, which stops when the time runs out.
      frames += state.frame;
    }
    return frames;
  };
}

function framesPerSecond(caves: readonly Cave[]): number {
  const round = roundOf(caves);
  const began = cpuSeconds();
  let frames = 0;
  while (cpuSeconds() - began < CPU_SECONDS) frames += round();
  return Math.round(frames / (cpuSeconds() - began));
}

async function bytesPerFrame(caves: readonly Cave[]): Promise<number> {
  const round = roundOf(caves);
  const play = (): number => Array.from({ length: SAMPLED_ROUNDS }, round).reduce((sum, frames) => sum + frames);
  const sizeOf = (node: HeapProfiler.SamplingHeapProfileNode): number =>
    node.children.reduce((sum, child) => sum + sizeOf(child), node.selfSize);
  const session = new Session();
  const sampling = {
    samplingInterval: 512,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  };
  play();
  session.connect();
  await session.post('HeapProfiler.startSampling', sampling);
  const frames = play();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  return sizeOf(profile.head) / frames;
}

/** Loose ground with some 250 fireflies. */
function largeCave(): Cave {
  const cave = newCave();
  applySettings(cave, [
    { name: 'Size', value: '128 128' },
    { name: 'RandomFill', value: 'SPACE 60 BOULDER 50 DIAMOND 9 FIREFLYl 4' },
  ]);
  return cave;
}

export async function run([file]: readonly string[]): Promise<void> {
  if (file !== undefined) {
    console.log(`${framesPerSecond(cavesOf(file))} frames/s`);
    return;
  }
  const folder = corpusPath('bdcff');
  if (folder) {
    report('the 1984 set', framesPerSecond(cavesOf(`${folder}/${CLASSIC_SET}`)), 'frames/s', SPEED);
    reportFaults(
      'allocated',
      Math.floor(await bytesPerFrame(cavesOf(`${folder}/${CLASSIC_SET}`))),
      'whole bytes a frame',
    );
    report('a set of the newer elements', framesPerSecond(cavesOf(`${folder}/${NEWER_SET}`)), 'frames/s', SPEED);
  }
  report('a 128x128 cave', framesPerSecond([largeCave()]), 'frames/s', SPEED);
}
