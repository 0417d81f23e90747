// Loaded into the bot: notes every turn of the event loop that holds up a timer of one millisecond.
import { existsSync, openSync, readSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const SCHEDULER = '/proc/thread-self/schedstat';
const NOTICEABLE_MS = 5;

/** This thread's milliseconds on a core, and in the queue for one. Only Linux tells them apart. */
function clocks() {
  if (!existsSync(SCHEDULER)) {
    return () => {
      const { user, system } = process.cpuUsage();
      return { cpu: (user + system) / 1000, queued: 0 };
    };
  }
  const [file, line] = [openSync(SCHEDULER), Buffer.alloc(100)];
  return () => {
    const [cpu, queued] = line.toString('ascii', 0, readSync(file, line, 0, line.length, 0)).split(' ');
    return { cpu: cpu / 1e6, queued: queued / 1e6 };
  };
}

if (isMainThread) {
  const read = clocks();
  const stalls = [];
  let last = { at: performance.now(), ...read() };
  setInterval(() => {
    const now = { at: performance.now(), ...read() };
    const wall = now.at - last.at;
    const blocked = wall - (now.queued - last.queued);
    if (wall > NOTICEABLE_MS) stalls.push({ began: Date.now() - wall, wall, blocked, cpu: now.cpu - last.cpu });
    last = now;
  }, 1).unref();
  // The wait lets a stall that has only just ended be noted.
  process.on('message', (asked) => asked === 'stalls' && setTimeout(() => process.send(stalls.splice(0)), 5));
}
