// Loaded into a measured command. On exit, writes what the whole process used to file descriptor 3.
// Plain JavaScript, so that no compiler is measured with the command.
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

if (isMainThread) {
  process.on('exit', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    // On Linux, maxRSS starts from the size of the parent process; VmHWM does not.
    const ownPeak = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined;
    const usage = { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: Number(ownPeak ?? maxRSS) / 1024 };
    writeSync(3, JSON.stringify(usage));
  });
}
