import { once } from 'node:events'
import { createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { evening, launch, refusal, visit } from './testing.ts'

// A loopback alias stands for the home network. macOS has none unless one is set up.
const alias = '127.0.0.2'
const adapter = (address) => ({ name: 'Wi-Fi', kind: 'local', address })
const closed = { open: false, fixed: false, addresses: [] }
const reaches = (port, address = alias) =>
  fetch(`http://${address}:${port}/health`).then(
    ({ ok }) => ok,
    () => false,
  )

async function occupy(host) {
  const other = createServer()
  await once(other.listen(0, host), 'listening')
  onTestFinished(() => void other.close())
  return other.address().port
}

const hasIpv6 = await new Promise((resolve) => {
  const probe = createServer().on('error', () => resolve(false))
  probe.listen(0, '::1', () => probe.close(() => resolve(true)))
})

describe.skipIf(process.platform === 'darwin')('the network', () => {
  test('opens and closes, and those on this machine stay connected', async () => {
    const server = await launch({ networkAddresses: () => [adapter(alias)] })
    const { gm, tokens } = await evening(server)
    expect(await server.call('GET network', tokens.gm)).toEqual(closed)
    expect(await reaches(server.port)).toBe(false)

    const open = { open: true, fixed: false, addresses: [`http://${alias}:${server.port}/`] }
    const opening = () => server.call('PUT network', server.host, { open: true })
    expect(await Promise.all([opening(), opening()])).toEqual([open, open])
    const afar = visit(server.link, alias)
    const phone = await afar.sit(tokens.player, { origin: `http://${alias}:${server.port}` })
    await phone.command('say', { text: 'Du salon' })

    expect(await afar.call('PUT network', server.host, { open: false })).toEqual(closed)
    await phone.closed
    await expect.poll(() => reaches(server.port)).toBe(false)
    expect(await gm.news()).toMatchObject([{ added: [{ command: 'say' }] }])
  })

  test('is remembered, and follows the machine’s addresses', async () => {
    let addresses = [alias]
    const options = { networkAddresses: () => addresses.map(adapter) }
    const first = await launch(options)
    await first.call('PUT network', first.host, { open: true })
    await first.close()
    expect(await reaches(first.port)).toBe(false)

    const second = await launch({ ...options, data: first.data })
    expect(second.network).toEqual({ open: true, fixed: false, addresses: [`http://${alias}:${second.port}/`] })
    addresses = ['127.0.0.3']
    expect((await second.call('GET network', second.host)).addresses).toEqual([`http://127.0.0.3:${second.port}/`])
    expect([await reaches(second.port), await reaches(second.port, '127.0.0.3')]).toEqual([false, true])
    await second.call('PUT network', second.host, { open: false })
    await second.close()
    expect((await launch({ ...options, data: first.data })).network).toEqual(closed)
  })

  test('stays closed on a machine that has none', async () => {
    const server = await launch()
    const put = (body) => server.request('PUT network', server.host, body)
    expect(await put({ open: true })).toEqual({ status: 409, body: refusal('noNetwork') })
    expect(await put({ open: 'yes' })).toMatchObject({ status: 400, body: refusal('invalid') })
    expect(await server.call('GET network', server.host)).toEqual(closed)
  })

  test('is fixed by --host', async () => {
    const { link, port, host } = await launch({ host: alias })
    expect(link).toBe(`http://${alias}:${port}/#/host/${host}`)
    expect(await reaches(port, '127.0.0.1')).toBe(false)
    const { call, request } = visit(link, alias)
    expect(await call('GET network', host)).toEqual({ ...closed, fixed: true })
    expect(await request('PUT network', host, { open: true })).toEqual({ status: 409, body: refusal('networkFixed') })
  })
})

describe('the address', () => {
  test('the host’s link reaches the server', async () => {
    const { link, port } = await launch()
    expect(link).toMatch(new RegExp(`^http://localhost:${port}/#/host/[\\w-]{32}$`))
    expect(await reaches(port, 'localhost')).toBe(true)
  })

  test.runIf(hasIpv6)('the link avoids localhost where another program answers to it', async () => {
    const port = await occupy('::1')
    expect((await launch({ port })).link).toContain(`http://127.0.0.1:${port}/`)
  })

  test('a busy port is named, and the folder is let go', async () => {
    const first = await launch()
    await first.close()
    const port = await occupy('127.0.0.1')
    const reason = refusal('portBusy', { port: String(port) }).refusal
    await expect(launch({ port, data: first.data })).rejects.toMatchObject({ reason })
    expect(await reaches((await launch({ data: first.data })).port, '127.0.0.1')).toBe(true)
  })

  test.each([
    [{ host: ' ' }, 'badHost'],
    [{ port: 70_000 }, 'portForbidden'],
  ])('%j is refused', async (options, key) => {
    await expect(launch(options)).rejects.toMatchObject({ reason: refusal(key).refusal })
  })
})

describe('a public address', () => {
  test('is given to the GM with its slash, and its pages may write whatever Host the tunnel sends', async () => {
    const server = await launch({ publicUrl: 'HTTPS://Table.example/jeu' })
    const { tokens } = await evening(server)
    expect(await server.call('GET network', tokens.gm)).toEqual({ ...closed, publicUrl: 'https://table.example/jeu/' })
    const from = async (origin) => (await server.request('POST invitations', tokens.gm, undefined, { origin })).status
    expect([await from('https://table.example'), await from('http://table.example')]).toEqual([200, 403])
  })

  test.each(['', 'table.example', 'ftp://table.example', 'https://a:b@table.example', 'https://table.example/#/x'])(
    '%j is refused',
    async (publicUrl) => {
      await expect(launch({ publicUrl })).rejects.toMatchObject({ reason: refusal('badPublicUrl').refusal })
    },
  )
})
