import { readCave } from 'cavewright/boulderdash';

const STEPS = { ArrowLeft: { dx: -1 }, ArrowRight: { dx: 1 }, ArrowUp: { dy: -1 }, ArrowDown: { dy: 1 } };
const status = document.querySelector('#status');
const canvas = document.querySelector('canvas');
const day = new URLSearchParams(location.search).get('day') ?? new Date().toISOString().slice(0, 10);

const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => run(readCave(data));
worker.onerror = ({ message }) => status.replaceChildren(`No cave today: ${message}`);
worker.postMessage(day);

function run(cave) {
  document.querySelector('h1').textContent = `${day}: ${cave.name}`;
  // Under the replay's own seed, the cave is known to be winnable.
  let { play } = cave.replay();
  let held = [];
  let tapped;
  let fire = false;

  window.onkeydown = window.onkeyup = (event) => {
    const isDown = event.type === 'keydown';
    fire = event.shiftKey;
    if (isDown && event.key.toLowerCase() === 'r') play = cave.replay().play;
    if (!STEPS[event.key]) return;
    event.preventDefault();
    held = held.filter((key) => key !== event.key).concat(isDown ? event.key : []);
    // A tap between two frames counts too.
    if (isDown && !event.repeat) tapped = event.key;
  };
  window.onblur = () => held.splice(0);

  function tick() {
    play.step({ ...STEPS[held.at(-1) ?? tapped], fire });
    tapped = undefined;
    const { width, height, pixels } = play.render();
    Object.assign(canvas, { width, height });
    canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
    const figures = [`Diamonds ${play.collected}/${play.needed}`, `Time ${play.timeLeft}`, `Score ${play.score}`];
    const end = play.status === 'won' ? 'You won!' : play.cause;
    status.textContent = figures.concat(end ?? []).join(' · ');
    setTimeout(tick, play.frameMs);
  }
  tick();
}
