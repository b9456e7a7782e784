// What each job on the database costs a table that sends a command every 20 ms meanwhile. The wait is that table's
// longest, by the clock. The turn is the most processor time that the server spent without a look at its sockets,
// which holds on a busy machine too.
//
// The long campaign has PARAVENT_EVENINGS evenings (500), and eight more pictures of 5 MB.
import { closeSync, openSync, readFileSync, statSync, writeSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { inFolder, launch, sit } from './hosting/clients.js'
import { picture } from './hosting/files.js'
import { longCampaign } from './hosting/long-campaign.js'
import { figure, printTable, verdict } from './report.js'

const rows = []

async function withServer(data, work) {
  const server = await launch({ data, limits: { messageBurst: 1e6 } })
  try {
    return await work(server)
  } finally {
    await server.stop()
  }
}

function measure(name, data, token, work) {
  return withServer(data, async (server) => {
    const other = await sit(server, token)
    const resting = await server.usage()
    let [wait, isOver] = [0, false]
    async function play() {
      while (!isOver) {
        const sentAt = performance.now()
        const { refusal } = await other.send({ type: 'say', args: { text: 'Et nous ?' } })
        if (refusal) throw new Error(refusal.key)
        wait = Math.max(wait, performance.now() - sentAt)
        await setTimeout(20)
      }
    }
    const [playing, start] = [play(), performance.now()]
    const answer = await work(server).finally(() => {
      isOver = true
    })
    if (answer.refusal) throw new Error(JSON.stringify(answer))
    const seconds = (performance.now() - start) / 1000
    await playing
    const { cpuMs, longestTurnMs } = await server.usage()
    const megabytes = statSync(join(data, 'paravent.db')).size / 2 ** 20
    const figures = [megabytes, seconds, (cpuMs - resting.cpuMs) / 1000, wait, longestTurnMs].map(figure)
    rows.push([name, ...figures, verdict(wait <= 200)])
    return answer
  })
}

function zeroPageWith(file, text) {
  const start = Math.floor(readFileSync(file).indexOf(text) / 4096) * 4096
  const descriptor = openSync(file, 'r+')
  writeSync(descriptor, Buffer.alloc(4096), 0, 4096, start)
  closeSync(descriptor)
}

await inFolder(async (data) => {
  const { id, tokens } = await longCampaign(data, Number(process.env.PARAVENT_EVENINGS ?? 500))
  const { token } = await withServer(data, async (server) => {
    for (let rank = 1; rank <= 8; rank++)
      await server.post(`pictures?name=carte-${rank}.png`, picture(5 * 2 ** 20, rank), tokens[0])
    return server.post('campaigns', JSON.stringify({ game: 'reve-de-dragon', name: 'Voisins' }))
  })
  const { file } = await measure('Backup', data, token, (server) => server.post('backups'))
  zeroPageWith(join(data, 'paravent.db'), '{"seq":100,')
  await measure('Backup, with a damaged page', data, token, (server) => server.post('backups'))
  await measure('Repair, then a backup', data, token, (server) => server.post('repair'))
  await measure('Bringing the campaign back', data, token, (server) =>
    server.post(`backups/${basename(file)}/restore`, JSON.stringify({ campaign: id })),
  )
  await measure('Erasing the first of the two', data, token, async (server) => {
    await server.remove(`campaigns/${id}`)
    return (await server.remove(`bin/${id}`)).json()
  })
})
printTable(['What', 'MB after', 'Seconds', 'Processor seconds', 'Wait, ms (200)', 'Turn, ms', 'Met'], rows)
