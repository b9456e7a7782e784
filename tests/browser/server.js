// The built server, with dice that a test controls: `node server.js DATA PORT SEED [STAND-INS]`.
import { seededDice } from '../../dist/dice/index.js'
import { liveSurroundings } from '../../dist/index.js'
import { startServer } from '../../dist/server/server.js'

const [data, port, seed, standIns = '{}'] = process.argv.slice(2)
// Never the real cloudflared, nor Discord. Each look for the first finds the next program, then the last again.
const { programs = [null], discordApi = 'http://127.0.0.1:1' } = JSON.parse(standIns)
const findCloudflared = () => (programs.length > 1 ? programs.shift() : programs[0])
const seeded = seededDice(seed)
let loaded = {}

const dice = (sides) => loaded[sides]?.shift() ?? seeded(sides)
const { link, close } = await startServer({
  data,
  port: Number(port),
  surroundings: { ...liveSurroundings(Date.now), dice },
  findCloudflared,
  discordApi,
})

process.on('message', (faces) => {
  loaded = faces
  process.send('loaded')
})
process.on('disconnect', () => close().finally(() => process.exit()))
process.send(link)
