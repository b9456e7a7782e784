// The built server in a process of its own, which tells its parent what it has cost: `node server.js OPTIONS`.
import { startServer } from '../../dist/server/server.js'

const { link } = await startServer({ port: 0, ...JSON.parse(process.argv[2]) })

process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
  process.send({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMegabytes: maxRSS / 1024 })
})
process.on('disconnect', () => process.exit())
process.send(link)
