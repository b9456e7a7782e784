import { type Encounter, encounterList } from '../../magic/encounter-table.ts'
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
  const [like, [opening = ''] = []] = Object.entries(known).find(([, [, effects]]) => effects === effectsOf(item)) ?? []
  const model = like && encounterList.entries[like]
  const strength = like === 'dragonDream' ? {} : strengthOf(item)
  if (!model || !strength) {
    item.warn('encounterByHand', { name: item.name })
    const texts = textsOf(item, { strength: 'formule', repression: 'refoulement', ...facts })
    return { kind: 'encounter', parts: [{ as: 'page', name: item.name, ...texts }] }
  }
  const isBad = item.flag('mauvaiseRencontre')
  const id = !isBad && fold(item.name).startsWith(opening) ? like : undefined
  const name = isBad ? item.say('badEncounter', { name: item.name, dice: item.text('formule') }) : item.name
  const repression = item.whole('refoulement', item.field('repression'), [0, 20]) ?? model.repression
  const figures = { ...model, ...strength, repression }
  return { kind: 'encounter', parts: [listed(item, encounterList, figures, { id, name, ...textsOf(item, facts) })] }
}
