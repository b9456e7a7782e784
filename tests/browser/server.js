// The built server, with dice that a test controls: `node server.js DATA PORT SEED`.
import { seededDice } from '../../dist/dice/index.js'
import { liveSurroundings } from '../../dist/index.js'
import { startServer } from '../../dist/server/server.js'

const [data, port, seed] = process.argv.slice(2)
const seeded = seededDice(seed)
let loaded = {}

const dice = (sides) => loaded[sides]?.shift() ?? seeded(sides)
const { link } = await startServer({ data, port: Number(port), surroundings: { ...liveSurroundings(Date.now), dice } })

process.on('message', (faces) => {
  loaded = faces
  process.send('loaded')
})
process.on('disconnect', () => process.exit())
process.send(link)
