/** Of all threads. Unlike the time of day, it makes no hang of a busy machine. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
