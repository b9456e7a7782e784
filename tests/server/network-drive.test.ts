import { expect, test, vi } from 'vitest'
import { evening, launch } from './testing.ts'

const unknownSize = vi.hoisted(() => ({ bsize: 4096, blocks: 0, bavail: 0 }))
vi.mock('node:fs', async (original) => ({ ...(await original()), statfsSync: () => unknownSize }))
vi.mock('node:fs/promises', async (original) => ({ ...(await original()), statfs: async () => unknownSize }))

test('a campaign is imported on a network drive that does not know its size', async () => {
  const server = await launch()
  const file = await server.call(`GET campaigns/${(await evening(server)).id}/file`, server.host)
  await server.call('POST campaigns/import', server.host, file)
  expect(await server.call('GET campaigns', server.host)).toHaveLength(2)
})
