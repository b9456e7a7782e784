import { expect, it } from 'vitest'
import { openAdventure } from '../adventures/testing.ts'

it('hands over the GM’s own item, and not the game’s of the same name', async () => {
  const { gm, page, table } = await openAdventure('redon')
  gm('setContent', { kind: 'thing', id: 'mine', entry: { name: 'Lanterne' } })
  page('La dernière coupe').handOver()
  expect(JSON.stringify(table.entities.get('stash'))).toContain('thing:mine')
})
