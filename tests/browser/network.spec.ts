import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { dialog, expect, inspect, openExample, say, seatPlayer, tab, tap, test } from './testing.ts'

// Unlike localhost, this name is no secure context: the browser holds back its clipboard and most of its crypto.
// playwright.config.ts maps it to loopback.
const name = 'table.test'

const lines = (page, text) => page.locator('.log .entry', { hasText: text })

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

/** Stands for the air between a phone and the server. Asleep, it swallows everything and closes nothing. */
async function radio(port) {
  const links = new Set()
  const relay = createServer((phone) => {
    const server = connect(port, '127.0.0.1')
    for (const socket of [phone, server]) links.add(socket.on('error', () => {}))
    phone.pipe(server).pipe(phone)
  })
  return {
    port: await listening(relay),
    sleep() {
      for (const socket of links) socket.unpipe().resume()
    },
    close() {
      relay.close()
      for (const socket of links) socket.destroy()
    },
  }
}

test('plain HTTP under a host name: copying, a phone that sleeps, a restart', async ({ server, visit }) => {
  const link = Object.assign(new URL(server.link), { hostname: name })
  const gm = await visit(link.href)
  expect(await gm.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false])
  await openExample(gm, 'Rêve de Dragon')

  await tap(gm, 'Inviter')
  await tap(gm, 'Copier le lien')
  await expect(dialog(gm).getByRole('status')).toContainText('C’est copié')
  await tap(dialog(gm), 'Fermer')
  const message = gm.getByRole('textbox', { name: 'Message' })
  await message.press('ControlOrMeta+V')
  await expect(message).toHaveValue(new RegExp(`^${link.origin}/#/join/[\\w-]{32}$`))

  const air = await radio(Number(link.port))
  try {
    const byAir = (address, options) => visit(Object.assign(new URL(address), { port: air.port }).href, options)
    const player = await seatPlayer(gm, byAir)
    await tab(player, 'Journal')
    air.sleep()
    await say(gm, 'Pendant ton sommeil')
    await say(player, 'Dans le vide')
    await expect(lines(player, 'Pendant ton sommeil')).toHaveCount(1, { timeout: 45_000 })
    await expect(lines(gm, 'Dans le vide')).toHaveCount(1)

    await server.kill()
    await say(player, 'Pendant la panne')
    await server.restart()
    for (const page of [gm, player]) await expect(lines(page, 'Pendant la panne')).toHaveCount(1, { timeout: 45_000 })
  } finally {
    air.close()
  }
})

const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
const nginx = folders.map((folder) => join(folder, 'nginx')).find(existsSync)

/** The very `location` block of the manual, without the TLS around it, and one with nginx's own limits. */
function configuration(folder, port, upstream) {
  const [location] = /^ {2}location \/jeu\/ \{.*?^ {2}\}/ms.exec(readFileSync('docs/hosting.md', 'utf8'))
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  )
  const strict = `location /strict/ { proxy_pass http://127.0.0.1:${upstream}/; proxy_set_header Host $http_host; }`
  const site = `server { listen 127.0.0.1:${port}; ${location.replace(':7777', `:${upstream}`)} ${strict} }`
  return `daemon off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(' ')} ${site} }`
}

test('behind nginx at a sub-path, invitations lead to the public address', async ({ visit }) => {
  test.skip(!nginx && !process.env.CI, 'nginx is not installed.')
  expect(nginx, 'nginx must be installed where CI is set').toBeDefined()
  const folder = mkdtempSync(join(tmpdir(), 'paravent-'))
  // Its workers may run as another user.
  chmodSync(folder, 0o755)
  const probe = createServer()
  const port = await listening(probe)
  const publicUrl = `http://${name}:${port}/jeu/`
  const flags = ['--port', '0', '--json', '--data', join(folder, 'data'), '--public-url', publicUrl]
  const children = [spawn(process.execPath, ['dist/cli/main.js', 'serve', ...flags])]
  try {
    const started = JSON.parse(String((await once(children[0].stdout, 'data'))[0]))
    writeFileSync(join(folder, 'nginx.conf'), configuration(folder, port, started.port))
    await once(probe.close(), 'close')
    children.push(spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' }))
    const health = () => fetch(`http://127.0.0.1:${port}/jeu/health`).then(({ status }) => status, String)
    await expect.poll(health).toBe(200)

    const gm = await visit(started.link)
    await openExample(gm, 'Rêve de Dragon')
    await tap(gm, 'Inviter')
    await expect(dialog(gm)).toContainText('l’adresse publique')
    await inspect(gm, 'invite-public')
    await tap(dialog(gm), 'Fermer')
    const player = await seatPlayer(gm, visit)
    expect(player.url()).toContain(`${publicUrl}#/table/`)
    await tab(player, 'Journal')
    await say(player, 'De loin')
    await expect(lines(gm, 'De loin')).toHaveCount(1)

    // Past the 1 MB that nginx takes by default.
    const token = started.link.split('/').at(-1)
    const upload = { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: 'x'.repeat(2 ** 21) }
    const answer = await fetch(`http://127.0.0.1:${port}/jeu/api/campaigns/preview`, upload)
    expect(await answer.json()).toEqual({ refusal: { key: 'refusal.notACampaign' } })

    // A stranger is turned away while nearly all of the upload is still to come, so none of it has been stored.
    const headers = { 'content-length': 200 * 2 ** 20 }
    const anonymous = request(`http://127.0.0.1:${port}/jeu/api/campaigns/import`, { method: 'POST', headers })
    anonymous.on('error', () => {}).write('x'.repeat(2 ** 15))
    expect((await once(anonymous, 'response'))[0].statusCode).toBe(403)
    anonymous.destroy()

    // Another proxy, as it comes, takes 1 MB.
    const host = await visit(`http://${name}:${port}/strict/${new URL(started.link).hash}`)
    const file = { name: 'campagne.json', mimeType: 'application/json', buffer: Buffer.alloc(1.5 * 2 ** 20, ' ') }
    await host.locator('input[type=file]').setInputFiles(file)
    await expect(dialog(host).getByRole('alert')).toContainText(/proxy .* refuse cet envoi de 1,5\sMo/)
    await inspect(host, 'import-proxy')
  } finally {
    probe.close()
    await Promise.all(children.map((child) => child.kill() && once(child, 'exit')))
    rmSync(folder, { recursive: true })
  }
})
