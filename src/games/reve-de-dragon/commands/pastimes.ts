import * as z from 'zod'
import { linkTo, requireEntry } from '../../../engine/rules/content.ts'
import { hiddenWith } from '../../../engine/rules/events.ts'
import { flag, int, party, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { aptitudeName } from '../checks/aptitudes.ts'
import { attempt } from '../checks/attempts.ts'
import { isSuccess, qualityOf } from '../checks/resolution.ts'
import { takeUp } from '../checks/tasks.ts'
import { nameOf } from '../gear/belongings.ts'
import { bookList } from '../gear/special-wares.ts'
import { checkReach } from '../gear/stowing.ts'
import { pack } from '../gear/supplies.ts'
import { followSteps } from '../pastimes/alchemy.ts'
import { readingOf } from '../pastimes/books.ts'
import { cookingCheck, eat, isEdible, portionsOf } from '../pastimes/cooking.ts'
import { compete, contests, gameCheck } from '../pastimes/games.ts'
import { dishList, gameList, recipeList } from '../pastimes/lists.ts'
import { scores } from '../sheet/characteristics.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import { calendar } from '../time/calendar.ts'
import { rouse } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { alert, asPerson, command } from './command.ts'
import { itemOf } from './gear.ts'

/** Someone who is free for a pastime, and wakes up for it. */
function atLeisure(play: Play, id: Id): Person {
  const person = asPerson(alert(play, id))
  if (play.fightOf(id)) refuse('noLeisureInFight', { name: person.name })
  if (person.asleep) rouse(play, person)
  return person
}

/** RDD-80: a portion for each, from the owner's pack. */
function serve(play: Play, owner: Character, id: Id, eaters: Person[]): void {
  const item = itemOf(owner, id)
  const thing = nameOf('item', item)
  if (!isEdible(item)) refuse('notEdible', { thing })
  checkReach(owner.items, item)
  if (Math.ceil(item.quantity) < eaters.length) refuse('tooFewOf', { thing, count: item.quantity })
  for (const eater of eaters) {
    play.report({ type: 'tastes', who: eater.id, thing, rule: 'RDD-80' })
    eat(play, eater, owner.items, id, item)
  }
}

export const pastimeCommands = {
  /** RDD-79. Ingredients, time and product are the GM's. */
  followRecipe: command({
    args: z.strictObject({ who, recipe: idSchema }),
    access: 'holder',
    run(play, { who, recipe }) {
      const alchemist = atLeisure(play, who)
      const { steps } = requireEntry(play, recipeList, recipe)
      const what = recipeList.label(play, recipe)
      if (steps.length === 0) refuse('noSteps', { what })
      play.report({ type: 'prepares', who, what, rule: 'RDD-79' })
      play.report({ type: followSteps(play, alchemist, steps) ? 'recipeDone' : 'recipeSpoilt', who, rule: 'RDD-79' })
    },
  }),

  /** RDD-80 */
  cook: command({
    args: z.strictObject({ who, dish: idSchema, batches: int(1, 100), morale: flag }),
    access: 'holder',
    run(play, { who, dish, batches, morale }) {
      const cook = atLeisure(play, who)
      const { name = null, level, sustenance, exoticism } = requireEntry(play, dishList, dish)
      play.report({ type: 'prepares', who, what: dishList.label(play, dish), rule: 'RDD-80' })
      const skill = cook.skills.cooking
      const outcome = attempt(play, cook, cookingCheck(cook, play.clock.now, level), { morale })
      const quality = qualityOf(outcome, level, skill)
      const portions = portionsOf(sustenance * batches, exoticism, quality)
      pack(play, cook, { ...portions, name, entry: linkTo(dishList, dish) })
      play.report({ type: 'quality', who, quality, rule: 'RDD-80' })
      play.report({ type: 'portionsMade', who, count: portions.quantity, rule: 'RDD-80' })
    },
  }),

  /** RDD-80: eats or drinks one portion. */
  eat: command({
    args: z.strictObject({ who, item: idSchema }),
    access: 'holder',
    run(play, { who, item }) {
      const eater = atLeisure(play, who)
      serve(play, eater, item, [eater])
    },
  }),

  serveMeal: command({
    args: z.strictObject({ who, item: idSchema, party }),
    access: 'gm',
    run(play, { who, item, party }) {
      const eaters = party.map((id) => atLeisure(play, id))
      serve(play, play.character(who), item, eaters)
    },
  }),

  /** RDD-81: against the house, where any success wins. */
  playGame: command({
    args: z.strictObject({ who, game: idSchema, score: z.enum(scores).optional(), morale: flag }),
    access: 'holder',
    run(play, { who, game, score, morale }) {
      const player = atLeisure(play, who)
      const check = gameCheck(player, play.clock.now, requireEntry(play, gameList, game), score)
      play.report({ type: 'playsGame', who, what: gameList.label(play, game), rule: 'RDD-81' })
      const hasWon = isSuccess(attempt(play, player, check, { morale }))
      play.report({ type: hasWon ? 'gameWon' : 'gameLost', who, rule: 'RDD-81' })
    },
  }),

  /** RDD-81: between players, each with their best score. */
  holdContest: command({
    args: z.strictObject({ party, game: idSchema, how: z.enum(contests).default('opposed') }),
    access: 'gm',
    run(play, { party, game, how }) {
      const players = party.map((id) => atLeisure(play, id))
      const entry = requireEntry(play, gameList, game)
      if (players.length < 2) refuse('needsTwoPlayers')
      const hidden = hiddenWith(players)
      play.report({ type: 'contestHeld', what: gameList.label(play, game), rule: 'RDD-81', ...hidden })
      const results = play.each(players, (player) => compete(play, player, entry, how))
      const [winner, tied] = party.filter((_, index) => results[index] === Math.max(...results))
      play.report(winner && !tied ? { type: 'prevails', who: winner } : { type: 'deadlock', ...hidden })
    },
  }),

  /** RDD-81: the book becomes what they do while time passes. One that was begun is taken up where it was left. */
  readBook: command({
    args: z.strictObject({ who, book: idSchema }),
    access: 'holder',
    run(play, { who, book }) {
      const reader = atLeisure(play, who)
      const fresh = readingOf(book, requireEntry(play, bookList, book))
      const begun = Object.entries(reader.tasks).find(
        ([, { name, skill }]) => name === fresh.name && skill === fresh.skill,
      )
      const [id, task] = begun ?? [play.newId(), fresh]
      if (reader.routine.activity === 'task' && reader.routine.task === id)
        refuse('alreadyReading', { name: reader.name })
      takeUp(play, reader, id, task)
      const [what, period] = [aptitudeName(reader, task), duration(calendar, task.period)]
      play.report({ type: 'taskBegun', who, task: task.name, what, goal: task.target, period, rule: 'RDD-81' })
    },
  }),
}
