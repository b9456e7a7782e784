import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cloudflaredPaths } from '../../src/server/distance/cloudflared.ts'
import { callers } from '../../src/server/http/callers.ts'
import { ranked, sourceAddress } from '../../src/server/network/adapters.ts'
import { cloudflaredStandIn } from '../stand-ins/cloudflared.ts'
import { webhook } from '../stand-ins/discord.ts'
import { evening, launch, refusal, tempFolder, visit } from './testing.ts'

// Only ever compared, or sent as a header.
const name = 'quiet-river-mill.trycloudflare.com'
const address = `https://${name}/`

async function hosting(options = {}) {
  const cloudflared = await cloudflaredStandIn()
  onTestFinished(() => cloudflared.close())
  const server = await launch({ findCloudflared: () => cloudflared.program, ...options })
  const ours = await evening(server)
  const distance = () => server.call('GET distance', ours.tokens.gm)
  const press = (open) => server.call('PUT tunnel', server.host, { open })
  const reaches = (tunnel) => expect.poll(async () => (await distance()).tunnel).toEqual(tunnel)
  async function start() {
    expect(await press(true)).toEqual({ state: 'starting' })
    return cloudflared.nextRun()
  }
  async function connected(host = name) {
    const run = await start()
    await run.play(`address ${host}`, 'connect')
    await reaches({ state: 'on' })
    return run
  }
  return { ...ours, server, cloudflared, distance, press, reaches, start, connected }
}

const trouble = (cause) => ({ cause, since: expect.any(Number) })
const answers = (url) =>
  fetch(`${url}/health`).then(
    ({ ok }) => ok,
    () => false,
  )

describe('the tunnel', () => {
  test('gives its address once it is connected, and stops when asked', async () => {
    const { server, tokens, distance, press, reaches, start } = await hosting()
    const run = await start()
    await run.play(`address ${name}`)
    expect(await distance()).not.toHaveProperty('url')
    await run.play('connect')
    await reaches({ state: 'on' })
    expect((await distance()).url).toBe(address)
    expect((await server.call('GET network', tokens.gm)).publicUrl).toBe(address)

    const phone = await visit(run.url).sit(tokens.player)
    expect(await visit(run.url).call('PUT tunnel', server.host, { open: false })).toEqual({ state: 'off' })
    await phone.closed
    expect([run.isAlive, await answers(run.url), (await distance()).url]).toEqual([false, false, undefined])
    expect(await press(false)).toEqual({ state: 'off' })
  })

  test('is kept apart from the user’s own tunnels', async () => {
    vi.stubEnv('TUNNEL_LOGLEVEL', 'fatal')
    onTestFinished(() => void vi.unstubAllEnvs())
    const { server, start } = await hosting()
    const { args, variables, url } = await start()
    const file = join(server.data, 'cloudflared.yml')
    expect(args).toEqual(['tunnel', '--config', file, '--grace-period', '1s', '--url', url])
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
    expect(readFileSync(file, 'utf8')).toBe('no-autoupdate: true\n')
    expect(variables).not.toContain('TUNNEL_LOGLEVEL')
  })

  test('starts once, however often the button is pressed', async () => {
    const { cloudflared, press, reaches } = await hosting()
    await Promise.all([press(true), press(true)])
    await (await cloudflared.nextRun()).play(`address ${name}`, 'connect')
    await reaches({ state: 'on' })
    expect([await press(true), cloudflared.count()]).toEqual([{ state: 'on' }, 1])
  })

  test.each([
    [['offline'], 'unreachable', 'api.trycloudflare.com'],
    [['cutShort'], 'unreachable', 'unexpected EOF'],
    [['limited'], 'refused', 'failed to unmarshal'],
    [['noId'], 'refused', 'invalid UUID'],
    [[`address ${name}`, 'noEdge'], 'blocked', 'srv records'],
    [['badFlag'], 'cannotRun', 'Incorrect Usage'],
  ])('fails at %j', async (steps, cause, said) => {
    const { distance, reaches, start } = await hosting()
    await (await start()).play(...steps)
    await reaches({ state: 'off', trouble: trouble(cause), detail: expect.stringContaining(said) })
    expect(await distance()).not.toHaveProperty('url')
  })

  test('is stopped if it hangs', async () => {
    const { distance, press } = await hosting({ limits: { tunnelStartMs: 50 } })
    await press(true)
    await expect.poll(distance).toMatchObject({ tunnel: { state: 'off', trouble: trouble('silent') } })
  })

  test('is told apart when it is not installed, or cannot be run', async () => {
    let program = null
    const { press, reaches } = await hosting({ findCloudflared: () => program })
    expect(await press(true)).toEqual({ state: 'off', trouble: trouble('missing') })
    program = [join(tempFolder(), 'cloudflared')]
    await press(true)
    await reaches({ state: 'off', trouble: trouble('cannotRun'), detail: expect.stringContaining('ENOENT') })
  })

  test('keeps its address through a cut, and gets another after it has died', async () => {
    const { tokens, distance, reaches, connected } = await hosting()
    const run = await connected()
    await run.play('drop')
    await reaches({ state: 'on', trouble: trouble('reconnecting') })
    await run.play('connect')
    await reaches({ state: 'on' })

    const phone = await visit(run.url).sit(tokens.player)
    await run.play('crash')
    await reaches({ state: 'off', trouble: trouble('died'), detail: expect.any(String) })
    await phone.closed
    expect(await distance()).not.toHaveProperty('url')
    await connected('other-words.trycloudflare.com')
    expect((await distance()).url).toBe('https://other-words.trycloudflare.com/')
  })

  test('ends with the server, even if it ignores the signal, and is not started again', async () => {
    const { server, tokens, cloudflared, connected } = await hosting()
    const run = await connected()
    await run.play('ignoreSignals')
    await server.close()
    expect(run.isAlive).toBe(false)
    const next = await launch({ data: server.data, findCloudflared: () => cloudflared.program })
    expect((await next.call('GET distance', tokens.gm)).tunnel).toEqual({ state: 'off' })
  })
})

describe('visitors, who come through the tunnel from loopback', () => {
  test('get nothing without a token, and no token without being given one', async () => {
    const { connected, id } = await hosting()
    const afar = visit((await connected()).url)
    for (const route of Object.keys(callers)) {
      const response = await afar.request(route.replace(':id', id), undefined, undefined, { 'x-forwarded-for': '::1' })
      expect(response, route).toEqual({ status: 403, body: refusal('denied') })
    }
  })

  test('play from the tunnel’s pages, and from no other site’s', async () => {
    const { gm, tokens, connected } = await hosting()
    const afar = visit((await connected()).url)
    const headers = { host: name, 'x-forwarded-for': '203.0.113.5', 'x-forwarded-proto': 'https' }
    const phone = await afar.sit(tokens.player, { origin: `https://${name}`, headers })
    await phone.command('say', { text: 'De loin' })
    expect(await gm.news()).toMatchObject([{ added: [{ command: 'say' }] }])
    await expect(afar.connect({ origin: 'https://other.trycloudflare.com', headers })).rejects.toThrow('403')
  })

  test('each have their own limit, whatever address they claim', async () => {
    const { tokens, connected } = await hosting({ limits: { requestsPerMinute: 3 } })
    const afar = visit((await connected()).url)
    // Cloudflare adds the visitor's address after any that they send.
    const from = async (addresses) =>
      (await afar.request('GET invitation', tokens.invitation, undefined, { 'x-forwarded-for': addresses })).status
    const statuses = []
    for (const claim of ['127.0.0.1', '10.0.0.1', '10.0.0.2', '10.0.0.3'])
      statuses.push(await from(`${claim},203.0.113.5`))
    expect([...statuses, await from('203.0.113.6')]).toEqual([200, 200, 200, 429, 200])
  })
})

describe('an address of the host’s own', () => {
  test('works at once, outlasts a restart, and can be forgotten', async () => {
    const first = await launch()
    const { tokens } = await evening(first)
    const origin = 'https://table.example'
    const writes = async (server) => (await server.request('POST invitations', tokens.gm, undefined, { origin })).status
    expect(await writes(first)).toBe(403)
    await first.call('PUT address', first.host, { url: 'https://table.example/jeu' })
    expect(await writes(first)).toBe(200)
    await first.close()

    const second = await launch({ data: first.data })
    expect(second.network.publicUrl).toBe('https://table.example/jeu/')
    await second.call('PUT address', second.host, { url: null })
    expect([await writes(second), (await second.call('GET distance', tokens.gm)).url]).toEqual([403, undefined])
  })

  test('is read as people paste it, and never keeps the end of a link', async () => {
    const server = await launch()
    const put = (url) => server.request('PUT address', server.host, { url })
    for (const url of [' Table.example\n', `https://table.example/#/host/${server.host}`]) {
      await put(url)
      expect((await server.call('GET network', server.host)).publicUrl).toBe('https://table.example/')
    }
    for (const url of ['', 'my table', 'hello', 'javascript://table.example', 'https://a:b@table.example'])
      expect(await put(url), url).toEqual({ status: 400, body: refusal('badAddress') })
  })

  test('is neither a webhook nor the host’s own link, pasted by mistake', async () => {
    const server = await launch()
    const refused = async (url) => (await server.request('PUT address', server.host, { url })).body
    expect(await refused(webhook)).toEqual(refusal('addressOfDiscord'))
    for (const url of [`http://localhost:7777/#/host/${server.host}`, '127.0.0.1:7777', 'http://[::1]:7777/'])
      expect(await refused(url), url).toEqual(refusal('addressIsLocal'))
    expect((await server.call('GET network', server.host)).publicUrl).toBeUndefined()
  })

  test('gives way to --public-url', async () => {
    const server = await launch({ publicUrl: 'https://table.example/' })
    expect(await server.request('PUT address', server.host, { url: null })).toEqual({
      status: 409,
      body: refusal('addressFixed'),
    })
  })
})

describe('cloudflared is looked for where it is installed, whatever the PATH', () => {
  test.each([
    ['darwin', { PATH: '/usr/bin:/bin' }, '/opt/homebrew/bin/cloudflared'],
    ['darwin', {}, '/usr/local/bin/cloudflared'],
    ['linux', { HOME: '/home/léa' }, '/home/léa/.local/bin/cloudflared'],
    [
      'win32',
      { 'ProgramFiles(x86)': 'C:\\Program Files (x86)' },
      'C:\\Program Files (x86)\\cloudflared\\cloudflared.exe',
    ],
    ['win32', { LOCALAPPDATA: 'C:\\Léa' }, 'C:\\Léa\\Microsoft\\WinGet\\Links\\cloudflared.exe'],
  ])('%s, %j', (platform, env, path) => {
    expect(cloudflaredPaths(platform, env)).toContain(path)
  })

  test('on the PATH first, and never in the current folder', () => {
    expect(cloudflaredPaths('linux', { PATH: ':.:bin:/mine' })[0]).toBe('/mine/cloudflared')
  })
})

describe('the adapters', () => {
  const [wsl, vpn, cable, wifi, bridge] = ['vEthernet (WSL)', 'NordLynx', 'Ethernet', 'Wi-Fi', 'vEthernet (Home)'].map(
    (name, index) => ({ name, address: `10.0.${index}.2` }),
  )

  test.each([
    ['the default route', [wsl, vpn, cable, wifi], wifi, ['Wi-Fi', 'Ethernet', 'vEthernet (WSL)', 'NordLynx']],
    ['a real one, if a VPN has the route', [wsl, vpn, wifi], vpn, ['Wi-Fi', 'NordLynx', 'vEthernet (WSL)']],
    ['a real one, if there is no route', [wsl, wifi], undefined, ['Wi-Fi', 'vEthernet (WSL)']],
    ['a bridge that has the route', [cable, bridge], bridge, ['vEthernet (Home)', 'Ethernet']],
  ])('start with %s', (_name, found, routed, names) => {
    expect(ranked(found, routed?.address).map(({ name }) => name)).toEqual(names)
  })

  test('a route is found without a packet', async () => {
    const listener = createSocket('udp4')
    onTestFinished(() => void listener.close())
    await once(listener.bind(0, '127.0.0.1'), 'listening')
    const { port } = listener.address()
    const first = once(listener, 'message')
    expect(await sourceAddress('127.0.0.1', port)).toBe('127.0.0.1')
    listener.send('the first', port, '127.0.0.1')
    expect(String((await first)[0])).toBe('the first')
  })

  test.skipIf(process.platform === 'darwin')('are named, and follow the route when it changes', async () => {
    const found = [wsl, cable, wifi].map(({ name }, index) => ({ name, address: `127.0.0.${index + 2}` }))
    let routed = '127.0.0.4'
    const server = await launch({ networkAddresses: () => ranked(found, routed) })
    expect(await server.call('PUT network', server.host, { open: true })).toMatchObject({
      addresses: [4, 3, 2].map((last) => `http://127.0.0.${last}:${server.port}/`),
      adapters: [{ name: 'Wi-Fi', kind: 'local' }, { name: 'Ethernet' }, { name: 'vEthernet (WSL)', kind: 'virtual' }],
    })
    routed = '127.0.0.3'
    expect((await server.call('GET network', server.host)).addresses[0]).toContain(routed)
  })
})
