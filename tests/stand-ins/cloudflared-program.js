// Prints what cloudflared prints, on stderr, one step at a time: `node cloudflared-program.js PORT ARGS…`.
// The test that listens on that loopback port names the steps. They follow RunQuickTunnel, in
// cmd/cloudflared/tunnel/quick_tunnel.go of cloudflare/cloudflared, and the logs that its users have published.
import { connect } from 'node:net'
import { createInterface } from 'node:readline'

const [port, ...args] = process.argv.slice(2)
const log = (level, text) => console.error(`2026-01-01T20:00:00Z ${level} ${text}`)

function fail(error) {
  console.error(error)
  process.exit(1)
}

const steps = {
  address(host) {
    const lines = ['Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):']
    const width = lines[0].length
    const border = `+${'-'.repeat(width + 4)}+`
    const boxed = [...lines, `https://${host}`].map((line) => `|  ${line.padEnd(width)}  |`)
    for (const line of [border, ...boxed, border]) log('INF', line)
  },
  connect: () => log('INF', 'Registered tunnel connection connIndex=0 event=0 location=cdg01 protocol=quic'),
  drop() {
    log('INF', 'Unregistered tunnel connection connIndex=0 event=0')
    log('INF', 'Retrying connection in up to 2s connIndex=0 event=0')
  },
  offline: () =>
    fail('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: no such host'),
  cutShort: () => fail('failed to read quick-tunnel response: unexpected EOF'),
  limited() {
    log('ERR', 'Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"')
    fail("failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value")
  },
  noId: () => fail('failed to parse quick Tunnel ID: invalid UUID length: 0'),
  noEdge: () => fail('Could not lookup srv records on _v2-origintunneld._tcp.argotunnel.com'),
  badFlag: () => fail('Incorrect Usage. flag provided but not defined'),
  crash: () => process.kill(process.pid, 'SIGKILL'),
  ignoreSignals: () => process.on('SIGTERM', () => log('INF', 'Initiating graceful shutdown')),
}

log('INF', 'Thank you for trying Cloudflare Tunnel. See https://www.cloudflare.com/website-terms/')
log('INF', 'Requesting new quick Tunnel on trycloudflare.com...')

const test = connect(Number(port), '127.0.0.1').on('close', () => process.exit())
test.write(`${JSON.stringify({ args, variables: Object.keys(process.env), pid: process.pid })}\n`)
createInterface(test).on('line', (line) => {
  const [step, value] = line.split(' ')
  steps[step](value)
  test.write('done\n')
})
