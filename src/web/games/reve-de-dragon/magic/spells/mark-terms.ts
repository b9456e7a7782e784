// RDD-73: what a mark does, in a line.
import { signed } from '../../../../../engine/words/translate.ts'
import { cellName } from '../../../../../games/reve-de-dragon/magic/dreamlands/cell-names.ts'
import {
  cellsOf,
  terrains as everyTerrain,
  isWet,
  terrainOf,
} from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import type { Acts, Zone } from '../../../../../games/reve-de-dragon/magic/marks/acts.ts'
import { actsOnCells, pendingPick } from '../../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { markKindName } from '../../../../../games/reve-de-dragon/magic/marks/mark-lists.ts'
import type { Mark } from '../../../../../games/reve-de-dragon/magic/state.ts'
import { type Table, waitFor } from '../../table.ts'
import type { Translator } from '../words.ts'
import { isBrief } from './effect.tsx'

function zoneTerms(table: Table, t: Translator, { terrains = [], cells = [] }: Partial<Zone> = {}): string {
  const isAnyDry = everyTerrain.every((each) => terrains.includes(each) !== isWet(each))
  const named = isAnyDry ? [t('rdd.mark.anyDry')] : terrains.map((each) => t(`terrain.${each}`))
  const places = [...named, ...cells.map((cell) => t(cellName(table, cell)))]
  return places.join(', ') || t('rdd.dream.anywhere')
}

function placeTerms(table: Table, t: Translator, mark: Mark): string {
  const { cells, acts } = mark
  const pick = pendingPick(mark)
  if (pick) return `${zoneTerms(table, t, acts?.where)} (${t(`acts.as.${pick}`)})`
  if (!cells) return zoneTerms(table, t, acts?.where)
  const whole = [...new Set(cells.map(terrainOf))].filter((each) => cellsOf(each).every((cell) => cells.includes(cell)))
  const others = cells.filter((cell) => !whole.includes(terrainOf(cell)))
  if (others.length > 4) return t('rdd.mark.cells', { count: cells.length })
  return zoneTerms(table, t, { terrains: whole, cells: others })
}

function effectTerms(table: Table, t: Translator, acts: Acts): string {
  const { water, quest, jump, reserve, encounter, cost, dream } = acts
  if (water) return t('rdd.acts.water', water)
  if (acts.void) return t('rdd.acts.void')
  if (quest) {
    const check = quest.difficulty === undefined ? 'none' : signed(quest.difficulty)
    return t('rdd.acts.quest', { check, bars: quest.bars })
  }
  if (jump) return t('rdd.acts.jump', { from: zoneTerms(table, t, acts.from) })
  if (reserve) return t('rdd.acts.reserve', { reserve })
  if (encounter) return t('rdd.acts.encounter', encounter)
  if (cost) return t('rdd.acts.cost', { on: cost.on, amount: signed(cost.amount) })
  if (dream) return t('rdd.acts.dream', dream)
  return acts.noXp ? t('acts.noXp') : ''
}

export function markTerms(table: Table, t: Translator, mark: Mark): string {
  const { acts, until, duration, effect } = mark
  return [
    t(markKindName(mark)),
    acts && effectTerms(table, t, acts),
    actsOnCells(acts) && placeTerms(table, t, mark),
    until === undefined ? duration : t('rdd.mark.left', { wait: waitFor(table, until) }),
    isBrief(effect) && effect,
  ]
    .filter(Boolean)
    .join(' · ')
}
