// RDD-79 to RDD-81: recipes, dishes, arts, games and books.
import { performanceList } from '../../checks/task-lists.ts'
import { bookList } from '../../gear/special-wares.ts'
import { dishList, gameList, recipeList, type Step } from '../../pastimes/lists.ts'
import type { Score } from '../../sheet/characteristics.ts'
import type { Skill } from '../../sheet/skills.ts'
import { listed, type Mapping } from '../listed.ts'
import { scoreNamed, skillNamed } from '../names.ts'
import { type FoundryRecord, levels, textIn } from '../record.ts'
import { textsOf } from '../texts.ts'
import { encumbranceOf, goodFacts, mapGood, priceOf } from './goods.ts'

const maxSteps = 30

function stepsOf(item: FoundryRecord): Pick<Step, 'test' | 'terms'>[] {
  const marks = [...String(item.at('manipulation') ?? '').matchAll(/@(couleur|consistance)\{([^{}]+)\}/g)]
  const steps = marks.flatMap(([, mark, html = '']) => {
    const terms = textIn(item.reading.tools.readHtml(html).description)
    return terms ? { test: mark === 'couleur' ? ('colour' as const) : ('consistency' as const), terms } : []
  })
  if (steps.length === 0) item.warn('noSteps', { name: item.name })
  return steps.slice(0, item.figure(steps.length, item.field('steps'), [0, maxSteps]))
}

const recipeFacts = {
  purpose: 'but',
  steps: 'manipulation',
  use: 'utilisation',
  enchantment: 'enchantement',
  overEffect: 'sureffet',
}

export const mapRecipe: Mapping = (item) => ({
  kind: 'recipe',
  parts: [listed(item, recipeList, { steps: stepsOf(item) }, textsOf(item, recipeFacts))],
})

const levelOf = (item: FoundryRecord): number | undefined => item.whole('niveau', item.field('level'), [0, 30])

export const mapDish: Mapping = (item) => {
  const figures = {
    level: levelOf(item),
    sustenance: item.decimal('sust', item.field('sustenance'), [0, 1000]),
    exoticism: item.whole('exotisme', item.field('exoticism'), [-30, 0]),
  }
  const texts = textsOf(item, { duration: 'duree', source: 'reference', ingredients: 'ingredients' })
  return { kind: 'dish', parts: [listed(item, dishList, figures, texts)] }
}

export const mapGame: Mapping = (item) => {
  const value = item.text('caraccomp')
  const found = value.split('/').map((name) => scoreNamed(name.trim()))
  if (found.includes(undefined)) item.warn('unreadable', { what: item.field('scores'), value })
  const scores = [...new Set(found.flatMap((score) => score ?? []))]
  const figures = { ...(scores.length > 0 && { scores }), base: item.whole('base', item.field('base'), levels) }
  return { kind: 'game', parts: [listed(item, gameList, figures, textsOf(item, { source: 'reference' }))] }
}

function aptitudeOf(item: FoundryRecord): { skill: Skill | undefined; score: Score | undefined; otherScore?: Score } {
  switch (item.type) {
    case 'chant':
      return { skill: 'singing', score: 'hearing' }
    case 'musique':
      return { skill: 'music', score: 'hearing' }
    case 'danse':
      if (!item.flag('apparence')) return { skill: 'dancing', score: 'agility' }
      if (!item.flag('agilite')) return { skill: 'dancing', score: 'appearance' }
      return { skill: 'dancing', score: 'agility', otherScore: 'appearance' }
    default:
      return {
        skill: item.choice('competence', item.field('skill'), skillNamed),
        score: item.choice('default_carac', item.field('score'), scoreNamed),
      }
  }
}

export const mapPerformance: Mapping = (item) => {
  const figures = { ...aptitudeOf(item), level: levelOf(item) }
  return {
    kind: 'performance',
    parts: [listed(item, performanceList, figures, textsOf(item, { source: 'reference' }))],
  }
}

/** One with no task points has nothing to study, and is a mere good. */
export const mapBook: Mapping = (item, document) => {
  const target = item.whole('points_de_tache', item.field('points'), [0, 1000])
  if (!target) return mapGood(item, document)
  const difficulty = item.whole('difficulte', item.field('difficulty'), levels)
  const figures = { difficulty, target, encumbrance: encumbranceOf(item), price: priceOf(item) }
  return { kind: 'book', parts: [listed(item, bookList, figures, textsOf(item, goodFacts(item)))] }
}
