// What both twins have shown, and what one alone keeps of pages, pictures and markers.
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { hashOf } from '../../src/table/showing/bytes.ts'
import { png } from '../../src/table/testing.ts'
import { group, scout } from './apart.ts'
import { canary } from './secrets.ts'

const [map, secretPicture] = [png(30, 20, 1), png(30, 20, 2)]
const passage = '> [!read]\n> La roue tourne.'
const openText = `${passage}\n\n- Le meunier\n- La cave\n\n![[carte.png]]`

/** It reads to a player just as the open text does. */
const secretText = `${passage}

> [!secret]
> ${canary} ![[${canary}.png]]

- Le meunier
- > [!secret] ${canary}
- [[${canary}|La cave]]

\`\`\`encounter
2 ${canary}
\`\`\`

![${canary} carte.png](${canary}/carte.png)`

export function showMap(table) {
  table.addPicture(gmSeat, 'carte.png', map)
  table.submit(gmSeat, { type: 'addPage', args: { id: 'moulin', title: 'Le moulin', text: openText } })
  table.submit(gmSeat, { type: 'show', args: { what: { picture: 'carte.png' } } })
}

export function addSecretPicture(twin) {
  // A fork counts its ids afresh, and the first are the map's.
  twin.ids = 100
  twin.table.addPicture(gmSeat, `${canary}.png`, secretPicture)
}

/** For the twin alone. */
export function secretShowingCalls(entities, die) {
  const { id: shown } = entitiesOfKind(entities, 'shown').find(({ content }) => content.kind === 'picture')
  const marker = (fields) => ['addMarker', { shown, x: die(10) / 10, y: 0.5, ...fields }]
  return [
    ['editPage', { id: 'moulin', text: secretText }],
    marker({ label: canary, hidden: true }),
    marker({ who: `lurker-${canary}` }),
    marker({ who: scout }),
    ['show', { what: { picture: `${canary}.png`, title: canary }, to: [group] }],
    ['show', { what: { picture: 'carte.png' }, to: [group] }],
  ].map(([type, args]) => ({ type, args }))
}

/** For both twins: the page, or its passage. */
export function showingCall(die) {
  return { type: 'show', args: { what: { page: 'moulin', ...(die(3) === 1 && { line: 0 }) } } }
}

/** What a seat gets at each picture's address. */
export function fetchedBy(table, seat) {
  return [map, secretPicture].map((bytes) => {
    try {
      return table.picture(seat, hashOf(bytes)).length
    } catch (thrown) {
      return thrown.reason
    }
  })
}
