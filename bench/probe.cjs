// Preloaded into a measured process. At exit it writes what the process used, and when each of its children ran.
const {subscribe} = process.getBuiltinModule('node:diagnostics_channel')
const {existsSync, readFileSync, writeFileSync} = process.getBuiltinModule('node:fs')

const children = []

subscribe('child_process', ({process: child}) => {
  const start = performance.now()
  child.once('exit', () => children.push({args: child.spawnargs.slice(1), start, end: performance.now()}))
})

/** On Linux, maxRSS starts from the size of the parent, so the kernel's figure for this program alone is read. */
function peakKilobytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
}

process.once('exit', () => {
  const {user, system} = process.cpuUsage()
  const usage = {cpu: (user + system) / 1000, megabytes: peakKilobytes() / 1024, children}
  writeFileSync(process.env.AZSHIFT_BENCH_USAGE, JSON.stringify(usage))
})
