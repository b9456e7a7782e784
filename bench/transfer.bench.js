// What moving a file costs the server, while another table sends a command every 20 ms. Each line has a fresh server,
// whose heap is held to PARAVENT_HEAP megabytes if that is set. Memory is the process's peak, less what it was with only
// the other table open. The wait is that table's longest, by the clock. The turn is the most processor time that the
// server spent without a look at its sockets, which holds on a busy machine too.
//
// The long campaign has PARAVENT_EVENINGS evenings (500). The large file is its export, with eight pictures of 5 MB and
// its journal repeated up to PARAVENT_MEGABYTES (256). Other uploads are as large as their routes allow.
// PARAVENT_ONLY, set to `campaigns` or `uploads`, runs that half.
import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { ClassicLevel } from 'classic-level'
import { inFolder, launch, sit } from './hosting/clients.js'
import { download, lengthen, picture, upload } from './hosting/files.js'
import { longCampaign } from './hosting/long-campaign.js'
import { figure, printTable, verdict } from './report.js'

const { PARAVENT_EVENINGS: evenings = 500, PARAVENT_MEGABYTES: megabytes = 256, PARAVENT_HEAP: heap } = process.env
const flags = heap ? [`--max-old-space-size=${heap}`] : []
const weight = (file) => figure(statSync(file).size / 2 ** 20)
const rows = []

async function withServer(data, work) {
  const server = await launch({ data, limits: { messageBurst: 1e6 } }, flags)
  try {
    return await work(server)
  } finally {
    await server.stop()
  }
}

const newCampaign = (server) => server.post('campaigns', JSON.stringify({ game: 'reve-de-dragon', name: 'Voisins' }))

function measure(name, data, file, work) {
  return withServer(data, async (server) => {
    const other = await sit(server, (await newCampaign(server)).token)
    const resting = await server.usage()
    let [wait, isOver] = [0, false]
    async function play() {
      while (!isOver) {
        const sentAt = performance.now()
        await other.send({ type: 'say', args: { text: 'Et nous ?' } })
        wait = Math.max(wait, performance.now() - sentAt)
        await setTimeout(20)
      }
    }
    const [playing, start] = [play(), performance.now()]
    const answer = await work(server).finally(() => {
      isOver = true
    })
    const seconds = (performance.now() - start) / 1000
    await playing
    const { peakMegabytes, cpuMs, longestTurnMs } = await server.usage()
    const memory = peakMegabytes - resting.megabytes
    const times = [seconds, (cpuMs - resting.cpuMs) / 1000].map(figure)
    const met = answer.status === 200 ? verdict(memory <= 300 && wait <= 200) : answer.body
    rows.push([name, weight(file), ...times, ...[resting.megabytes, memory, wait, longestTurnMs].map(figure), met])
    return answer
  })
}

function command(name, file, ...words) {
  const peak = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, [...flags, '--import', peak, 'dist/cli/main.js', ...words])
  if (status !== 0) throw new Error(String(stderr))
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr)
  const times = [(performance.now() - start) / 1000, (userCPUTime + systemCPUTime) / 1e6].map(figure)
  rows.push([name, weight(file), ...times, '', `${figure(maxRSS / 1024)} in all`, '', '', ''])
}

async function campaigns(folder) {
  const [data, long, pictured, large, again] = ['data', 'long', 'pictured', 'large', 'again'].map((name) =>
    join(folder, name),
  )
  const { id, tokens } = await longCampaign(data, Number(evenings))
  await measure(`Campaign of ${evenings} evenings: export`, data, long, (server) => download(server, id, long))
  await measure(`Campaign of ${evenings} evenings: import`, `${data}-1`, long, (server) =>
    upload(server, 'campaigns/import', long),
  )
  await withServer(data, async (server) => {
    for (let rank = 1; rank <= 8; rank++)
      await server.post(`pictures?name=carte-${rank}.png`, picture(5 * 2 ** 20, rank), tokens[0])
    await download(server, id, pictured)
  })
  await lengthen(pictured, large, Number(megabytes))
  const there = `${data}-2`
  await measure('Large campaign: preview', there, large, (server) => upload(server, 'campaigns/preview', large))
  const added = await measure('Large campaign: import', there, large, (server) =>
    upload(server, 'campaigns/import', large),
  )
  await measure('Large campaign: export', there, again, (server) => download(server, JSON.parse(added.body).id, again))
  command('Large campaign, command line: import', large, 'import', large, '--data', `${data}-3`)
  const copy = `${again}-3`
  command('Large campaign, command line: export', copy, 'export', 'Le long voyage', '-o', copy, '--data', `${data}-3`)
}

async function levelFolder(folder, file) {
  const database = new ClassicLevel(folder)
  for (let at = 0; at < 6000; at++)
    await database.put(`!items!${at}`, JSON.stringify({ text: randomBytes(15_000).toString('base64') }))
  await database.close()
  const names = readdirSync(folder).filter((name) => !/^LO(G|CK)/.test(name))
  for (const name of names) appendFileSync(file, readFileSync(join(folder, name)))
  return new URLSearchParams(names.map((name) => [name, statSync(join(folder, name)).size]))
}

async function otherUploads(folder) {
  const send = (name, path, file) =>
    measure(name, `${file}-data`, file, async (server) => upload(server, path, file, (await newCampaign(server)).token))
  function saved(name, content) {
    writeFileSync(join(folder, name), content instanceof Buffer ? content : JSON.stringify(content))
    return join(folder, name)
  }
  const prose = (length) => 'L’été s’achève sur la Cité des Treize Plaisirs. '.repeat(length / 48)
  const pages = (count, length) =>
    Array.from({ length: count }, (_, at) => ({ key: `p${at}`, title: `Page ${at}`, text: prose(length) }))
  const entries = Array.from({ length: 2000 }, (_, at) => [
    `objet${at}`,
    { entry: { name: `Objet ${at}` }, description: prose(1000) },
  ])
  await send('A picture', 'pictures', saved('picture', picture(5 * 2 ** 20, 1)))
  await send('An adventure of 200 pages', 'bundle', saved('adventure', { pages: pages(200, 5000) }))
  await send('The largest adventure', 'bundle', saved('largest', { pages: pages(140, 199_000) }))
  await send('A list of 2,000 entries', 'content', saved('list', { content: { item: Object.fromEntries(entries) } }))
  const level = join(folder, 'level')
  await send('A Foundry folder', `foundry/level?${await levelFolder(`${level}-db`, level)}`, level)
}

const head = [
  'What',
  'MB',
  'Seconds',
  'Processor seconds',
  'At rest, MB',
  'Above it (300)',
  'Wait, ms (200)',
  'Turn, ms',
  'Met',
]
for (const [part, work] of Object.entries({ campaigns, uploads: otherUploads })) {
  if ((process.env.PARAVENT_ONLY ?? part) !== part) continue
  await inFolder(work)
  printTable(head, rows.splice(0))
}
