import { isRecord, own } from '../../../../engine/data.ts'
import type { FoundryDocument, Texts } from '../../../../engine/formats/foundry.ts'
import { parse } from '../../../../engine/parse.ts'
import type { Role } from '../../../../engine/state.ts'
import { creatureList, entityList } from '../../sheet/bestiary.ts'
import { type Character, type Creature, characterSchema } from '../../sheet/sheet.ts'
import { refuse } from '../../words.ts'
import { listed, type Mapping } from '../listed.ts'
import { type FoundryRecord, Inventory, itemsOf, numberIn } from '../record.ts'
import { factsOf, joined, proseAt, textsOf } from '../texts.ts'
import { readCreature, readEntity } from './creature.ts'
import { reportLeftovers } from './leftovers.ts'
import { readPerson } from './person.ts'
import { leadersOf, readRetinue } from './retinue.ts'

const readers = { personnage: readPerson, creature: readCreature, entite: readEntity }

function actorTexts(actor: FoundryRecord): Texts {
  const { notes, secrets } = actor.reading
  return joined(
    factsOf(actor, { people: 'race', sex: 'sexe', eyes: 'yeux', hair: 'cheveux', trade: 'metier' }),
    proseAt(actor, 'biographie'),
    textsOf(actor),
    proseAt(actor, 'notes'),
    ...[...new Set(notes)].map((description) => ({ description })),
    ...secrets.map((secret) => ({ secret })),
  )
}

/** A sheet, and all that only prose can hold. `hasLeftovers` if some of its items went there. */
export function readActor(
  actor: FoundryRecord,
  document: Record<string, unknown>,
): Texts & { character: Character; hasLeftovers: boolean } {
  const { name, type } = actor
  if (!name) refuse('foundryNameless')
  const read = own(readers, type) ?? refuse('foundryActorType', { name, type: type || '?' })
  const inventory = new Inventory(itemsOf(actor, document))
  const sheet = read(actor, inventory)
  const rest = inventory.take(() => true)
  const ailing = rest.some((item) => item.type === 'maladie' || (item.type === 'poison' && item.flag('active')))
  reportLeftovers(actor, rest, document.effects)
  const character = parse(characterSchema, { id: 'imported', name, ...sheet, ailing })
  return { character, hasLeftovers: rest.length > 0, ...actorTexts(actor) }
}

/** A new token is hostile until someone says otherwise, so in a world that tells nothing of an innkeeper. */
function roleOf(character: Character, { data, pack, hasPlayer }: FoundryDocument): Role {
  if (hasPlayer) return character.kind === 'person' ? 'player' : 'ally'
  const token = data.prototypeToken ?? data.token
  const disposition = numberIn(isRecord(token) ? token.disposition : undefined) ?? 0
  if (character.kind === 'creature') return disposition > 0 ? 'neutral' : 'foe'
  return pack !== undefined && disposition < 0 ? 'foe' : 'neutral'
}

/** It has more to it than a line of the bestiary can hold. */
function isIndividual({ wounds, items, purse, life, endurance, full }: Creature): boolean {
  const isHurt = Object.keys(wounds).length > 0 || life < full.life || endurance < full.endurance
  return isHurt || Object.keys(items).length > 0 || Boolean(purse)
}

export const mapActor: Mapping = (actor, document) => {
  const { character, hasLeftovers, ...texts } = readActor(actor, document.data)
  const links = readRetinue(character, actor, document)
  const leaders = leadersOf(actor.id, document.world)
  if (
    character.kind === 'person' ||
    document.hasPlayer ||
    leaders.length > 0 ||
    hasLeftovers ||
    isIndividual(character)
  ) {
    const followsPlayer = !document.hasPlayer && leaders.some(({ hasPlayer }) => hasPlayer)
    character.role = followsPlayer ? 'ally' : roleOf(character, document)
    // A ready-made traveller whose sheet was never opened in Foundry still has the blank sheet's 0.
    if (character.kind === 'person' && document.pack) character.luckPoints ||= character.characteristics.luck
    return { kind: 'character', parts: [{ as: 'character', character, links, ...texts }] }
  }
  const { nature, characteristics, level, maxLife, maxEndurance, damageBonus, naturalProtection, speed, skills } =
    character
  const fighting = { damageBonus, naturalProtection, speed, skills }
  const load = character.loadLimit !== undefined && { loadLimit: character.loadLimit }
  const { size, dream } = characteristics
  const entry =
    nature === 'beast'
      ? listed(actor, creatureList, { characteristics, maxLife, maxEndurance, ...fighting, ...load }, texts)
      : listed(actor, entityList, { nature, characteristics: { size, dream }, level, ...fighting }, texts)
  return { kind: entry.list, parts: [entry] }
}
