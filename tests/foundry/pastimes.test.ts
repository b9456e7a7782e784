import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { loadOf } from '../../src/games/reve-de-dragon/sheet/body.ts'
import { like, tableOf } from '../../src/games/reve-de-dragon/testing.ts'
import { readCharacterFile } from '../../src/table/files/character-file.ts'
import { campaign, converted, file, fixtures, pack } from './testing.ts'

const item = (type, name, system, more = {}) => ({ _id: name, type, name, system, ...more })

it.each([
  [
    'conteneur',
    { capacite: '6', encombrement: 0.2, cout: 1 },
    'container',
    { capacity: 6, encumbrance: 0.2, price: 1 },
  ],
  ['gemme', { taille: 6, purete: '5', qualite: 2 }, 'gem', { size: 6, purity: 5, quality: 2 }],
  ['recettecuisine', { niveau: 3, sust: '8' }, 'dish', { level: 3, sustenance: 8, exoticism: 0 }],
  ['jeu', { caraccomp: 'Chance / Empathie', base: '-4' }, 'game', { scores: ['luck', 'empathy'], base: -4 }],
  ['chant', { niveau: 2 }, 'performance', { skill: 'singing', score: 'hearing', level: 2 }],
  ['danse', { agilite: true, apparence: true }, 'performance', { score: 'agility', otherScore: 'appearance' }],
  ['nourritureboisson', { alcoolise: true, force: -3, qualite: 2 }, 'item', { taste: { quality: 2, alcohol: 3 } }],
  [
    'recettealchimique',
    { manipulation: '<p>Touiller @consistance{ch&egrave;vre}, puis @couleur{gris-bleu}.</p>' },
    'recipe',
    {
      steps: [
        { test: 'consistency', terms: 'chèvre' },
        { test: 'colour', terms: 'gris-bleu' },
      ],
    },
  ],
])('RDD-78 to RDD-81 a %s fills its list', async (type, system, kind, entry) => {
  const { listings, warnings } = await converted(pack('a.db', item(type, 'Chose', system)))
  expect([listings(kind), warnings]).toMatchObject([[{ entry }], []])
})

it('RDD-77 a vehicle is handed over with its cargo', async () => {
  const items = [item('nourritureboisson', 'Biscuit', { sust: 1, quantite: 40, encombrement: 0.1 })]
  const raft = item('vehicule', 'Radeau', { resistance: 8, structure: 4, capacite_encombrement: 30 }, { items })
  const { bundle, idOf } = await converted(pack('a.db', raft))
  const t = tableOf({ a: like() })
  t.send('importContent', { content: bundle.content })
  t.send('buy', { who: 'a', ware: `vehicle:${idOf('vehicle', 'Radeau')}` })
  const [[inside, vehicle], [, cargo]] = Object.entries(t.sheet('a').items)
  expect([vehicle, cargo, loadOf(t.sheet('a'))]).toMatchObject([
    { capacity: 30, vehicle: { resistance: 8, maxStructure: 4 } },
    { kind: 'food', quantity: 40, inside },
    2,
  ])
})

it('RDD-78 an actor’s things stay in their containers, and a loop is undone', async () => {
  const beast = JSON.parse(readFileSync(`${fixtures}/losses/creature-size-33-clamped.json`, 'utf8'))
  const items = [
    item('objet', 'Clou', { encombrement: 0.1 }),
    item('conteneur', 'Sac', { capacite: 10, contenu: ['Boîte', 'perdu'] }),
    item('conteneur', 'Boîte', { capacite: 1, contenu: ['Clou', 'Sac'] }),
  ]
  const { character } = await readCharacterFile(JSON.stringify({ ...beast, items }), [game], 'en')
  expect(
    Object.values(character.items).map(({ name, capacity, inside }) => [name, capacity, character.items[inside]?.name]),
  ).toEqual([
    ['Clou', undefined, 'Boîte'],
    ['Sac', 10, undefined],
    ['Boîte', 1, 'Sac'],
  ])
})

it('RDD-77 a world’s followers, mounts and vehicles are linked to their leader, once however often it comes', async () => {
  const [person, beast] = ['traveller', 'creature'].map((name) =>
    JSON.parse(readFileSync(`${fixtures}/${name}.json`, 'utf8')),
  )
  const actor = (model, name, subacteurs = {}) => ({
    ...model,
    _id: name,
    name,
    system: { ...model.system, subacteurs },
  })
  const raft = [{ id: 'Radeau' }]
  const actors = [
    actor(person, 'Maël', { suivants: [{ id: 'Page' }, { id: 'Perdu' }], montures: [{ id: 'Mule' }], vehicules: raft }),
    actor(person, 'Page', { vehicules: raft }),
    actor(beast, 'Mule'),
    item('vehicule', 'Radeau', { structure: 4 }, { items: [item('objet', 'Rame', { encombrement: 1 })] }),
  ]
  const manifest = file('w/world.json', { title: 'W', system: 'foundryvtt-reve-de-dragon' })
  const { bundle, warnings } = await converted(manifest, pack('w/data/actors.db', ...actors))
  const { table, bring } = campaign()
  bring(bundle)
  expect(bring(bundle).counts).toMatchObject({ added: 0, updated: 0 })
  const named = Object.fromEntries(entitiesOfKind(table.entities, 'character').map((each) => [each.name, each]))
  expect(named.Maël.retinue).toEqual({ [named.Page.id]: 'follower', [named.Mule.id]: 'mount' })
  expect([named.Maël.items.vehicle, named.Maël.items.cargo, named.Page.items.vehicle]).toMatchObject([
    { name: 'Radeau', vehicle: { structure: 4 } },
    { name: 'Rame', inside: 'vehicle' },
    undefined,
  ])
  expect(warnings.filter((each) => each.includes('was not found here'))).toHaveLength(1)
})
