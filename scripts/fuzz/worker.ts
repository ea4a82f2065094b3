// The thread that runs inputs. It announces each one first, so that the watchdog has it if no answer comes.
import { parentPort, workerData } from 'node:worker_threads';
import { Random } from '../../dist/random/random.js';
import { cpuSeconds } from './clock.js';
import { mutate } from './mutate.js';
import { attempt, type Fault, gistOf, type Input, type Target, withSubject } from './target.js';

export interface Order {
  readonly target: string;
  readonly seed: string;
  /** It stops at whichever of these comes first. */
  readonly inputs: number;
  readonly seconds: number;
  /** Is run as it is, in place of mutations. */
  readonly input?: Input;
}

export type News =
  | { readonly type: 'ready'; readonly names: string[] }
  | { readonly type: 'trying'; readonly input: Input }
  | { readonly type: 'tried'; readonly isRead: boolean }
  | { readonly type: 'failed'; readonly input: Input; readonly fault: Fault }
  | { readonly type: 'done' };

const SHORT_RUN = 100;
/** Mutants that are kept to be mutated further. */
const POOL_SIZE = 200;
const MAX_POOLED_BYTES = 20_000;
const SHRINK_TRIES = 300;
const SHRINK_CPU_SECONDS = 2;

const { TARGETS }: { TARGETS: readonly Target[] } = await import(workerData);
tell({ type: 'ready', names: TARGETS.map(({ name }) => name) });
parentPort?.on('message', (order: Order) => {
  const [target] = TARGETS.filter(({ name }) => name === order.target);
  if (order.input) {
    const { fault } = run(target, order.input);
    if (fault) tell({ type: 'failed', input: order.input, fault });
  } else fuzz(target, order);
  tell({ type: 'done' });
});

function tell(news: News): void {
  parentPort?.postMessage(news);
}

function run(target: Target, input: Input): ReturnType<typeof attempt> {
  tell({ type: 'trying', input });
  const outcome = attempt(target, input);
  tell({ type: 'tried', isRead: outcome.isRead });
  return outcome;
}

/** A mutant that reads, or is refused in a new way, is mutated further: that is how changes add up and get deep. */
function fuzz(target: Target, { seed, inputs, seconds }: Order): void {
  const samples = target.samples(inputs < SHORT_RUN);
  if (samples.length === 0) throw new Error(`there is no sample of ${target.name}`);
  const random = new Random(seed).split(target.name);
  const pool: Input[] = [];
  const seen = new Set<string>();
  const isNew = (key: string): boolean => seen.size < seen.add(key).size;
  const isOver = deadline(seconds);
  for (let count = 0; count < inputs && !isOver(); count++) {
    const parent = random.pick(pool.length > 0 && random.chance(0.6) ? pool : samples);
    const donor = random.pick(samples);
    const bytes = mutate(parent.files[parent.subject], donor.files[donor.subject], random);
    const input = withSubject(parent, bytes);
    const { fault, refusal } = run(target, input);
    if (fault) {
      if (isNew(fault.kind)) tell({ type: 'failed', ...shrink(target, input, fault) });
    } else if (bytes.length <= MAX_POOLED_BYTES && (!refusal || (isNew(gistOf(refusal)) && random.chance(0.2)))) {
      pool[pool.length < POOL_SIZE ? pool.length : random.below(POOL_SIZE)] = input;
    }
  }
}

/** Cuts ever shorter runs of lines, and then of bytes, for as long as the fault stays. */
function shrink(target: Target, whole: Input, first: Fault): { input: Input; fault: Fault } {
  let best = { input: whole, fault: first };
  let tries = 0;
  const isOver = deadline(SHRINK_CPU_SECONDS);
  for (const separator of [/(?<=\n)/, '']) {
    let pieces = Buffer.from(best.input.files[whole.subject]).toString('latin1').split(separator);
    for (let length = pieces.length >> 1; length > 0; length >>= 1) {
      for (let at = 0; at < pieces.length; ) {
        if (++tries > SHRINK_TRIES || isOver()) return best;
        const rest = pieces.toSpliced(at, length);
        const input = withSubject(whole, Buffer.from(rest.join(''), 'latin1'));
        tell({ type: 'trying', input });
        const { fault } = attempt(target, input);
        if (fault?.kind === first.kind) [best, pieces] = [{ input, fault }, rest];
        else at += length;
      }
    }
  }
  return best;
}

function deadline(seconds: number): () => boolean {
  const start = cpuSeconds();
  return () => cpuSeconds() - start >= seconds;
}
