import { own } from '../../../../engine/data.ts'
import { isCell, terrainOf, terrains } from '../../magic/dreamlands/map.ts'
import { actsOnCells } from '../../magic/marks/mark-effects.ts'
import { awaitsDice } from '../../magic/marks/marks.ts'
import { spellList } from '../../magic/spells/spells.ts'
import { markSchema } from '../../magic/state.ts'
import { word } from '../../words.ts'
import { markKindOf, readMark } from '../items/marks.ts'
import { methodFacts, readMethod } from '../items/meditations.ts'
import { readPaths, readSpell, ritualNamed, spellFacts, terrainNamed } from '../items/spells.ts'
import { addWithId, counts, type FoundryRecord, type Inventory, textIn } from '../record.ts'
import { effectOf, noteText } from '../texts.ts'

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

/** The three rituals of the potions are the game's own, with the file's text; any other keeps the file's figures. */
function readSpells(inventory: Inventory): Record<string, object> {
  const spells: Record<string, object> = {}
  const items = inventory.take('sort')
  for (const item of items) {
    const ritual = ritualNamed(item.name)
    const effect = effectOf(item, spellFacts(item))
    const bonuses = readBonuses(item)
    if (ritual && !own(spells, ritual)) {
      spells[ritual] = { own: effect ? { ...spellList.entries[ritual], name: item.name, effect } : null, bonuses }
      continue
    }
    const paths = readPaths(item)
    if (paths) addWithId(spells, 'spell', { own: { ...readSpell(item), ...paths, effect }, bonuses })
    else {
      item.warn('spellPathless', { name: item.name, path: item.text('draconic') })
      item.reading.notes.push(`${item.name}\n${effect}`.trim())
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

/** RDD-73: Foundry keeps each of a mark's cells as an item of its own. `A0` is one that has yet to be chosen. */
function readMarks(inventory: Inventory): Record<string, object> {
  const marks: Record<string, object> = {}
  for (const item of inventory.take((each) => markKindOf(each) !== undefined)) {
    const mark = markSchema.parse({ kind: markKindOf(item), ...readMark(item), effect: effectOf(item) })
    const isItsCell = (each: FoundryRecord): boolean => each.type === 'casetmr' && each.text('sourceid') === item.id
    const places = item.id && actsOnCells(mark.acts) ? inventory.take(isItsCell) : []
    const cells = [...new Set(places.map((each) => each.text('coord')))].filter(isCell)
    const { quest, where } = mark.acts ?? {}
    if (cells[0]) {
      mark.cells = cells
      if (quest?.otherDifficulty !== undefined && terrainOf(cells[0]) !== where?.terrains[0])
        quest.difficulty = quest.otherDifficulty
    }
    if (awaitsDice(mark)) item.warn('markToDraw', { name: item.name })
    addWithId(marks, 'mark', mark)
  }
  return marks
}

function readMeditations(inventory: Inventory): Record<string, object> {
  const meditations: Record<string, object> = {}
  for (const item of inventory.take((each) => each.type === 'meditation' && readMethod(each) !== undefined)) {
    const penalty = -Math.abs(item.whole('malus', item.field('penalty'), [-50, 50]) ?? 0) || 0
    addWithId(meditations, 'method', { own: readMethod(item), penalty })
    noteText(item, methodFacts(item))
  }
  return meditations
}

/** RDD-70: Foundry shows a sign's terrains, and never ends one. */
function readSigns(inventory: Inventory): Record<string, object> {
  const signs: Record<string, object> = {}
  for (const item of inventory.take('signedraconique')) {
    const listed = item.at('typesTMR')
    const named = (Array.isArray(listed) ? listed : []).flatMap((name) => terrainNamed(textIn(name)) ?? [])
    const worth = (key: string): number => item.whole(`valeur.${key}`, item.field('xp'), [0, 1000]) ?? 0
    addWithId(signs, 'sign', {
      difficulty: item.whole('difficulte', item.field('difficulty'), [-30, 0]),
      worth: { success: worth('norm'), significant: worth('sign'), particular: worth('part') },
      terrains: named.length > 0 ? [...new Set(named)] : terrains,
    })
    noteText(item)
  }
  return signs
}

export function readMagic(actor: FoundryRecord, inventory: Inventory): object {
  return {
    spells: readSpells(inventory),
    marks: readMarks(inventory),
    meditations: readMeditations(inventory),
    signs: readSigns(inventory),
    halfDream: {
      cell: readCell(actor),
      repression: actor.whole('reve.refoulement.value', word('field.repression'), counts),
    },
  }
}
