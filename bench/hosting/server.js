// The built server in a process of its own, which tells its parent what it has cost: `node server.js OPTIONS`.
import { startServer } from '../../dist/server/server.js'

const { link } = await startServer({ port: 0, ...JSON.parse(process.argv[2]) })

function cpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

// A turn lasts from one look at the timers to the next. Other threads' time counts too, so the clock caps it.
let [longestTurnMs, last] = [0, { at: performance.now(), cpu: cpuMs() }]
setInterval(() => {
  const now = { at: performance.now(), cpu: cpuMs() }
  longestTurnMs = Math.max(longestTurnMs, Math.min(now.at - last.at, now.cpu - last.cpu))
  last = now
}, 5)

process.on('message', () => {
  const [megabytes, peakMegabytes] = [process.memoryUsage.rss() / 2 ** 20, process.resourceUsage().maxRSS / 1024]
  process.send({ cpuMs: cpuMs(), megabytes, peakMegabytes, longestTurnMs })
  longestTurnMs = 0
})
process.on('disconnect', () => process.exit())
process.send(link)
