// The built server, with dice that a test controls. It runs one server after another, on the orders of servers.ts.
import { seededDice } from '../../dist/dice/index.js'
import { liveSurroundings } from '../../dist/index.js'
import { startServer } from '../../dist/server/server.js'

let server
let loaded

const orders = {
  // Never the real cloudflared, nor Discord. Each look for the first finds the next program, then the last again.
  async start({ data, port, programs = [null], discordApi = 'http://127.0.0.1:1' }) {
    const findCloudflared = () => (programs.length > 1 ? programs.shift() : programs[0])
    const seeded = seededDice('evening')
    loaded = {}
    const dice = (sides) => loaded[sides]?.shift() ?? seeded(sides)
    const surroundings = { ...liveSurroundings(Date.now), dice }
    server = await startServer({ data, port, surroundings, findCloudflared, discordApi })
    return server.link
  },
  load(faces) {
    loaded = faces
  },
  stop: () => server.close(),
}

process.on('message', async ([order, args]) => process.send([await orders[order](args)]))
process.on('disconnect', () => process.exit())
