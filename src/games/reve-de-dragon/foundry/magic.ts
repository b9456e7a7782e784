import { own } from '../../../engine/data.ts'
import { isCell, type Terrain } from '../magic/map.ts'
import { type MarkKind, paths, type Spell } from '../magic/state.ts'
import { word } from '../words.ts'
import { fold } from './names.ts'
import { addWithId, counts, type FoundryRecord, type Inventory } from './part.ts'

// biome-ignore format: a table reads best in rows
const terrainNames: Record<string, Terrain> = {
  cite: 'city', sanctuaire: 'sanctuary', plaine: 'plains', pont: 'bridge', colline: 'hills', foret: 'forest',
  mont: 'mountains', desert: 'desert', fleuve: 'river', lac: 'lake', marai: 'marsh', gouffre: 'chasm',
  necropole: 'necropolis', desolation: 'wasteland',
}

const ritualNames = { enchantement: 'enchantment', purification: 'purification', permanence: 'permanence' }
const markTypes: Record<string, MarkKind> = { tete: 'head', queue: 'tail', ombre: 'tail', souffle: 'breath' }

const isVariable = (text: string): boolean => /variable/i.test(text)

/** A special place is free text, such as "Sanctuaire / variable" or "Lac K3". */
function readPlace(item: FoundryRecord): Pick<Spell, 'terrains' | 'cell'> {
  const isSpecial = fold(item.text('caseTMR')) === 'special'
  const text = item.text(isSpecial ? 'caseTMRspeciale' : 'caseTMR')
  const cell = text.match(/\b[A-M]\d\d?\b/g)?.find(isCell) ?? null
  const named = fold(text)
    .split(/\W+/)
    .flatMap((name) => own(terrainNames, name.replace(/s$/, '')) ?? [])
  const isOpen = !cell && (named.length === 0 || isVariable(text))
  if (isOpen && text) item.warn('spellAnywhere', { name: item.name, place: text })
  return { cell, terrains: cell || isOpen ? [] : [...new Set(named)] }
}

/** As `A1:2,B3:1`. */
function readBonuses(item: FoundryRecord): Record<string, number> {
  const given = item.at('bonuscase')
  const pairs = (typeof given === 'string' ? given : '').split(',').filter((pair) => pair.trim() !== '')
  const bonuses: Record<string, number> = {}
  for (const pair of pairs.slice(0, 200)) {
    const [cell = '', bonus] = pair.split(':').map((part) => part.trim())
    const value = isCell(cell) ? item.figure(bonus, item.field('bonuses'), [0, 1000]) : undefined
    if (!isCell(cell)) item.warn('unreadable', { what: item.field('bonuses'), value: pair.slice(0, 40) })
    if (value) bonuses[cell] = value
  }
  return bonuses
}

function readSpell(item: FoundryRecord): Partial<Spell> | undefined {
  const path = paths.find((each) => fold(item.text('draconic')).includes(each))
  if (!path) {
    item.warn('spellPathless', { name: item.name, path: item.text('draconic') })
    return undefined
  }
  const [difficulty, cost] = [item.text('difficulte'), item.text('ptreve')]
  return {
    name: item.name,
    path,
    ...readPlace(item),
    difficulty: isVariable(difficulty) ? null : item.figure(difficulty, item.field('difficulty'), [-30, 0]),
    cost: isVariable(cost) ? 1 : item.figure(cost.replace(/\+$/, ''), item.field('cost'), [1, 1000]),
    variableCost: isVariable(cost) || cost.endsWith('+'),
    ritual: item.flag('isrituel'),
    thresholdCost: item.whole('coutseuil', item.field('thresholdCost'), [0, 100]),
    resistible: !/^(aucun|non|$)/.test(fold(item.text('JR'))),
    range: item.text('portée') || item.text('portee'),
    duration: item.text('duree'),
  }
}

/** The three rituals of the potions become the game's own; any other spell keeps the file's figures. */
function readSpells(items: readonly FoundryRecord[]): Record<string, object> {
  const spells: Record<string, object> = {}
  for (const item of items) {
    const ritual = own(ritualNames, fold(item.name))
    if (ritual && !own(spells, ritual)) spells[ritual] = { bonuses: readBonuses(item) }
    else {
      const figures = readSpell(item)
      if (figures) addWithId(spells, 'spell', { own: figures, bonuses: readBonuses(item) })
    }
  }
  return spells
}

function readCell(actor: FoundryRecord): string | null {
  const value = actor.text('reve.tmrpos.coord')
  if (value && !isCell(value)) actor.warn('unreadable', { what: word('field.halfDream'), value })
  // A sheet is sent to its player, who must not learn a hidden position.
  if (actor.flag('reve.tmrpos.cache')) actor.warn('hiddenCell', { cell: value })
  return isCell(value) && !actor.flag('reve.tmrpos.cache') ? value : null
}

export function readMagic(actor: FoundryRecord, inventory: Inventory): object {
  const marks: Record<string, object> = {}
  for (const item of inventory.take(({ type }) => own(markTypes, type) !== undefined)) {
    const repression = item.whole('refoulement', item.field('repression'), [0, 20])
    addWithId(marks, 'mark', { kind: markTypes[item.type], name: item.name, duration: item.text('duree'), repression })
  }
  return {
    spells: readSpells(inventory.take('sort')),
    marks,
    halfDream: {
      cell: readCell(actor),
      repression: actor.whole('reve.refoulement.value', word('field.repression'), counts),
    },
  }
}
