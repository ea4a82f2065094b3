// Runs the built command again and again, from its real entry point, while the modules behind that stay loaded.
import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { receive, send } from './messages.js';

const MAIN = new URL('../../../dist/cli/main.js', import.meta.url);
const [ORDERS, RESULTS] = [3, 4];

let imports = 0;
const importAnew = (url) => import(`${url}?${++imports}`);

/** Stands in for the pool, since a new thread would load everything again. Messages are copied as between threads. */
class OnThisThread {
  static workerData;
  isOpen = true;

  constructor({ filename, workerData }) {
    OnThisThread.workerData = structuredClone(workerData);
    this.worker = importAnew(filename);
    this.last = this.worker;
  }

  run(task) {
    const copy = structuredClone(task);
    this.last = this.last.then(async () => {
      const { default: work } = await this.worker;
      await nextTurn();
      if (!this.isOpen) throw new Error('the pool is closed');
      return structuredClone(work(copy));
    });
    return this.last;
  }

  on() {}

  destroy() {
    this.isOpen = false;
  }
}
Object.defineProperty(createRequire(MAIN)('piscina'), 'Piscina', { value: OnThisThread });

/** Gives a function that tells all that has been written since. */
function capture(stream) {
  const chunks = [];
  stream.removeAllListeners('error');
  stream.write = (chunk, done) => {
    chunks.push(Buffer.from(chunk));
    if (done) process.nextTick(done);
    return true;
  };
  return () => Buffer.concat(chunks).toString();
}

function serveNext() {
  const order = receive(ORDERS);
  if (!order) return;
  process.chdir(order.cwd);
  process.argv.splice(2, Infinity, ...order.args);
  process.env = order.env;
  process.exitCode = undefined;
  const stdin = Readable.from([Buffer.from(order.input, 'base64')]);
  Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
  const [stdout, stderr] = [process.stdout, process.stderr].map(capture);
  let status = 'it stopped half way';
  importAnew(MAIN).then(() => {
    status = process.exitCode ?? 0;
  });
  // A command is over when its process would end, so one that leaves something running hangs here too.
  process.once('beforeExit', () => {
    send(RESULTS, { status, stdout: stdout(), stderr: stderr() });
    setImmediate(serveNext);
  });
}

serveNext();
