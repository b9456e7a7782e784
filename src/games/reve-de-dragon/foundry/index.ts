// The documents of Foundry's Rêve de Dragon system. See docs/foundry.md.

import { isRecord, own, recordOf } from '../../../engine/data.ts'
import type { FoundrySystem, FoundryTools } from '../../../engine/formats/foundry.ts'
import type { Imported } from '../../../engine/game.ts'
import type { ReveDeDragon } from '../types.ts'
import { mapActor, readActor } from './actors/actor.ts'
import { readRetinue } from './actors/retinue.ts'
import { mapAilment } from './items/ailments.ts'
import { mapArmour } from './items/armour.ts'
import { mapEncounter } from './items/encounters.ts'
import { isGood, mapGood } from './items/goods.ts'
import { mapMark } from './items/marks.ts'
import { mapMeditation } from './items/meditations.ts'
import { mapBook, mapDish, mapGame, mapPerformance, mapRecipe } from './items/pastimes.ts'
import { mapPotion } from './items/potions.ts'
import { mapSkill } from './items/skills.ts'
import { mapContainer, mapGem, mapVehicle } from './items/special-goods.ts'
import { mapSpell } from './items/spells.ts'
import { mapTarot } from './items/tarot.ts'
import { mapTask } from './items/tasks.ts'
import { mapWeapon } from './items/weapons.ts'
import type { Mapping } from './listed.ts'
import { FoundryRecord, type Reading, skip, textIn } from './record.ts'
import { mapShop } from './stock.ts'

const actorTypes = ['personnage', 'creature', 'entite', 'vehicule']

/** By the type of the document. Any other that has a weight is a good. */
const mappings: Record<string, Mapping> = {
  ...recordOf(['personnage', 'creature', 'entite'], () => mapActor),
  ...recordOf(['tete', 'queue', 'ombre', 'souffle'], () => mapMark),
  ...recordOf(['maladie', 'poison'], () => mapAilment),
  ...recordOf(['chant', 'musique', 'danse', 'oeuvre'], () => mapPerformance),
  sort: mapSpell,
  rencontre: mapEncounter,
  arme: mapWeapon,
  armure: mapArmour,
  potion: mapPotion,
  service: mapGood,
  tache: mapTask,
  livre: mapBook,
  recettecuisine: mapDish,
  jeu: mapGame,
  conteneur: mapContainer,
  gemme: mapGem,
  competence: mapSkill,
  vehicule: mapVehicle,
  commerce: mapShop,
  meditation: mapMeditation,
  recettealchimique: mapRecipe,
  tarot: mapTarot,
  competencecreature: () => skip('creatureSkill'),
  monnaie: () => skip('coin'),
}

/** A fork keeps the name in its own. */
const isNamed = (system: string): boolean => /reve-?de-?dragon|\brdd\b/i.test(system)

/** Older files do not name theirs. */
function systemOf({ _stats: stats, flags }: Record<string, unknown>): string {
  const source = isRecord(flags) ? flags.exportSource : undefined
  return textIn((isRecord(stats) && stats.systemId) || (isRecord(source) && source.system))
}

const hasOurShape = (actor: FoundryRecord): boolean =>
  ['carac.reve', 'blessures.legeres', 'etat.structure'].some((path) => isRecord(actor.at(path)))

export const system: FoundrySystem = {
  isNamed,
  map(document, tools) {
    const reading = { tools, warnings: [], notes: [], secrets: [], needs: [] }
    const record = new FoundryRecord(document.data, reading)
    const named = systemOf(document.data)
    if (named && !isNamed(named) && !hasOurShape(record)) skip('otherSystem', { system: named })
    if (!record.name) skip('nameless')
    const mapping =
      own(mappings, record.type) ?? (isGood(record) ? mapGood : skip('unknownType', { type: record.type }))
    // Other games have creatures too, and blank figures would pass for a beast that has none.
    if (mapping === mapActor && !hasOurShape(record)) skip('noSheet')
    return { ...mapping(record, document), needs: reading.needs, warnings: reading.warnings }
  },
}

const withoutProse: FoundryTools = { readHtml: () => ({ description: '', secret: '' }), say: () => '' }

/** Reads one actor. Gives nothing for any other document. */
export function importFoundry(
  document: unknown,
  tools: FoundryTools = withoutProse,
): Imported<ReveDeDragon> | undefined {
  if (!isRecord(document)) return undefined
  const reading: Reading = { tools, warnings: [], notes: [], secrets: [] }
  const actor = new FoundryRecord(document, reading)
  const isSigned = isNamed(systemOf(document))
  if (actorTypes.includes(actor.type) ? !isSigned && !hasOurShape(actor) : !isSigned || !('items' in document))
    return undefined
  const { character, description, secret } = readActor(actor, document)
  readRetinue(character, actor, { data: document, world: new Map() })
  return { character, warnings: reading.warnings, notes: description, secret }
}
