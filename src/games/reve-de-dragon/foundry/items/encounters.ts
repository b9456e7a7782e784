import { isSame } from '../../../../engine/data.ts'
import { badEncounters, type Encounter, encounterList } from '../../magic/dreamlands/encounter-table.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold } from '../names.ts'
import type { FoundryRecord } from '../record.ts'
import { textsOf } from '../texts.ts'

/** RDD-60: for each of the game's own, the name that it opens with, and the codes of its success and its failure. */
const known: Record<string, [name: string, effects: string]> = {
  messenger: ['messager', 'messager/'],
  ferryman: ['passeur des', 'passeur/'],
  flower: ['fleur', 'reve+f/'],
  eater: ['mangeur', '/reve-f'],
  changer: ['changeur', 'teleport/teleport-aleatoire'],
  breaker: ['briseur', '/rompu'],
  reflection: ['reflet', '/persistant'],
  whiteWhirl: ['tourbillon blanc', '/aleatoire,persistant,reve-1'],
  blackWhirl: ['tourbillon noir', '/aleatoire,aleatoire,persistant,reve-1,reve-1'],
  dragonDream: ['reve de dragon', 'part+tete,part+xp,reve+f,seuil/echec-queue'],
}

/** RDD-74: the codes of the bad encounters that act like none of those. */
const badOnly: Record<string, string> = {
  madFerryman: '/sort-aleatoire',
  redWhirl: '/aleatoire,aleatoire,aleatoire,aleatoire,persistant,reve-1,reve-1,vie-1',
}

const facts = { mastered: 'succes.message', notMastered: 'echec.message' }

function effectsOf(item: FoundryRecord): string {
  const codes = (list: unknown): string =>
    (Array.isArray(list) ? list.filter((code) => typeof code === 'string') : []).sort().join()
  return `${codes(item.at('succes.effets'))}/${codes(item.at('echec.effets'))}`
}

function strengthOf(item: FoundryRecord): Partial<Encounter> | undefined {
  const [, dice, sides, bonus] =
    /^([1-9]|10)d([2-9]|1\d|20)(?:\+(1?\d))?$/i.exec(item.text('formule').replaceAll(' ', '')) ?? []
  return dice ? { dice: Number(dice), sides: Number(sides), ...(bonus && { bonus: Number(bonus) }) } : undefined
}

/** One that does what no encounter of the game does becomes a page, for the GM to play by hand. */
export const mapEncounter: Mapping = (item) => {
  const effects = effectsOf(item)
  const [usual, [opening = ''] = []] = Object.entries(known).find(([, [, each]]) => each === effects) ?? []
  const like = usual ?? Object.keys(badOnly).find((id) => badOnly[id] === effects)
  const model = like && encounterList.entries[like]
  const strength = like === 'dragonDream' ? {} : strengthOf(item)
  if (!model || !strength) {
    item.warn('encounterByHand', { name: item.name })
    const texts = textsOf(item, { strength: 'formule', repression: 'refoulement', ...facts })
    return { kind: 'encounter', parts: [{ as: 'page', name: item.name, ...texts }] }
  }
  const isBad = item.flag('mauvaiseRencontre')
  const name = isBad ? item.say('badEncounter', { name: item.name, dice: item.text('formule') }) : item.name
  const repression = item.whole('refoulement', item.field('repression'), [0, 20]) ?? model.repression
  const figures = { ...model, ...strength, repression }
  const sameBad = badEncounters.find((id) => isSame(encounterList.entries[id], figures))
  const id = isBad ? sameBad : fold(item.name).startsWith(opening) ? usual : undefined
  return { kind: 'encounter', parts: [listed(item, encounterList, figures, { id, name, ...textsOf(item, facts) })] }
}
