import type { ReactNode } from 'react'
import type { ContentList } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import { type Check, rollCheck } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { isSuccess } from '../../../../games/reve-de-dragon/checks/resolution.ts'
import { taskCheck } from '../../../../games/reve-de-dragon/checks/tasks.ts'
import { bookList } from '../../../../games/reve-de-dragon/gear/special-wares.ts'
import { stepCheck } from '../../../../games/reve-de-dragon/pastimes/alchemy.ts'
import { readingOf } from '../../../../games/reve-de-dragon/pastimes/books.ts'
import { cookingCheck, portionsIn } from '../../../../games/reve-de-dragon/pastimes/cooking.ts'
import { contests, gameCheck } from '../../../../games/reve-de-dragon/pastimes/games.ts'
import { dishList, gameList, recipeList } from '../../../../games/reve-de-dragon/pastimes/lists.ts'
import type { Score } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import type { Play } from '../../../../games/reve-de-dragon/types.ts'
import { choicesOf, entryChoices, type Field, field, sorted } from '../../../core/forms/fields.ts'
import { sharesOf, unlessRefused } from '../../../core/odds.ts'
import { ablePlayers } from '../../../core/people.ts'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { CheckOdds, EachOdds } from '../checks/odds.tsx'
import { moraleField, peopleField } from '../fields.ts'
import { type Reason, whyNotAlert } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from './words.tsx'

export function whyNoLeisure(table: Table, t: Translator, character: Character): Reason {
  return whyNotAlert(table, t, character) ?? (table.fightOf(character.id) ? t('rdd.why.fight') : undefined)
}

function entryField<N extends 'dish' | 'recipe' | 'game'>(
  table: Table,
  t: Translator,
  list: ContentList,
  name: N,
): Field<N> {
  return field.choice(name, t({ key: `pastime.${name}.which` }), sorted(t, entryChoices(t, table, list)))
}

function common(
  table: Table,
  t: Translator,
  person: Person,
  list: ContentList,
): { pane: string; rule: string; disabled: Reason; args: { who: Id } } {
  const disabled = whyNoLeisure(table, t, person) ?? (list.offeredIds(table).length > 0 ? undefined : t('pastime.none'))
  return { pane: 'sheet', rule: list.rule, disabled, args: { who: person.id } }
}

function cook(table: Table, t: Translator, person: Person): Action {
  return {
    ...common(table, t, person, dishList),
    id: 'cook',
    label: t('pastime.dish'),
    submit: t('option.roll'),
    fields: [
      entryField(table, t, dishList, 'dish'),
      field.number('batches', t('pastime.dish.batches'), { value: 1, min: 1, max: 100 }),
      ...moraleField(t, person),
    ],
    preview({ dish = '', batches = 1, morale }) {
      const entry = dishList.get(table, dish)
      if (!entry) return null
      const caption = t('pastime.dish.yield', { count: portionsIn(entry.sustenance * batches), level: entry.level })
      return (
        <>
          <p className="hint">{caption}</p>
          <CheckOdds check={cookingCheck(person, table.clock.now, entry.level)} morale={morale} />
        </>
      )
    },
  }
}

function recipeOdds(table: Table, t: Translator, checks: Check[]): ReactNode {
  const comesOut = (play: Play): boolean =>
    checks.every((check) => isSuccess(rollCheck(play, { ...check, trains: undefined })))
  const rule = (play: Play): 'recipeDone' | 'recipeSpoilt' => (comesOut(play) ? 'recipeDone' : 'recipeSpoilt')
  const shares = sharesOf(table.entities, { rule }, ['recipeDone', 'recipeSpoilt'], (outcome) => ({
    label: t(`event.${outcome}`),
    tone: outcome === 'recipeDone' ? 'good' : 'bad',
  }))
  const steps = checks.map((check, index) => ({ check, name: `${index + 1}. ${check.label ? t(check.label) : ''}` }))
  return (
    <>
      {checks.length > 1 && <OddsBar shares={shares} />}
      {steps.map(({ check, name }) => (
        <div key={name}>
          <strong>{name}</strong>
          <CheckOdds check={check} />
        </div>
      ))}
    </>
  )
}

function followRecipe(table: Table, t: Translator, person: Person): Action {
  const checksOf = (id = ''): Check[] =>
    recipeList.get(table, id)?.steps.map((step) => stepCheck(person, table.clock.now, step)) ?? []
  return {
    ...common(table, t, person, recipeList),
    id: 'followRecipe',
    label: t('pastime.recipe'),
    help: t('pastime.recipe.help'),
    submit: t('option.roll'),
    fields: [entryField(table, t, recipeList, 'recipe')],
    obstacle: ({ recipe }) => (checksOf(recipe).length > 0 ? undefined : t('pastime.recipe.empty')),
    preview: ({ recipe }) => recipeOdds(table, t, checksOf(recipe)),
  }
}

function checkAt(table: Table, player: Character | undefined, id = '', score?: Score): Check | undefined {
  const game = gameList.get(table, id)
  return game && player?.kind === 'person'
    ? unlessRefused(() => gameCheck(player, table.clock.now, game, score))
    : undefined
}

function playGame(table: Table, t: Translator, person: Person): Action {
  return {
    ...common(table, t, person, gameList),
    id: 'playGame',
    label: t('pastime.game'),
    submit: t('option.roll'),
    fields({ game = '', score }) {
      const scores = gameList.get(table, game)?.scores ?? []
      return [
        entryField(table, t, gameList, 'game'),
        scores.length > 1 &&
          field.choice('score', t('rdd.score'), choicesOf(t, 'score', scores), { none: t('pastime.game.best') }),
        ...(checkAt(table, person, game, score)?.open ? moraleField(t, person) : []),
      ]
    },
    preview: ({ game, score, morale }) => <CheckOdds check={checkAt(table, person, game, score)} morale={morale} />,
  }
}

function holdContest(table: Table, t: Translator, person: Person): Action {
  return {
    ...common(table, t, person, gameList),
    args: {},
    id: 'holdContest',
    label: t('pastime.contest'),
    submit: t('option.roll'),
    fields: [
      entryField(table, t, gameList, 'game'),
      peopleField(table, t, [...new Set([person.id, ...ablePlayers(table)])], (each) => whyNoLeisure(table, t, each)),
      field.choice('how', t('pastime.contest.how'), choicesOf(t, 'pastime.contest', contests)),
    ],
    obstacle: ({ party = [] }) => (party.length > 1 ? undefined : t('refusal.needsTwoPlayers')),
    preview: ({ party = [], game }) => (
      <EachOdds checks={party.map((id) => checkAt(table, table.character(id), game))} />
    ),
  }
}

/** It starts from a book that they carry. One that was typed on the sheet, or imported with it, is known by its title. */
function readBook(table: Table, t: Translator, person: Person): Action {
  const carried = Object.values(person.items)
  const isCarried = ({ value, label }: { value: Id; label: string }): boolean =>
    carried.some(({ entry, name }) => entry === `book:${value}` || name === label)
  const linked = carried.flatMap(({ entry }) => /^book:(.+)/.exec(entry ?? '')?.[1] ?? [])
  const books = sorted(t, entryChoices(t, table, bookList, linked))
  const readingAt = (id = ''): ReturnType<typeof readingOf> | undefined => {
    const book = bookList.get(table, id)
    return book && readingOf(id, book)
  }
  const current = person.routine.activity === 'task' ? person.tasks[person.routine.task ?? '']?.name : undefined
  return {
    ...common(table, t, person, bookList),
    id: 'readBook',
    label: t('pastime.book'),
    help: t('pastime.book.help'),
    submit: t('pastime.book.begin'),
    fields: [field.choice('book', t('pastime.book.which'), books, { value: books.find(isCarried)?.value })],
    obstacle: ({ book }) =>
      current && readingAt(book)?.name === current ? t('refusal.alreadyReading', { name: person.name }) : undefined,
    preview({ book }) {
      const task = readingAt(book)
      return task && <CheckOdds check={taskCheck(person, task, table)} caption={t('rdd.task.each')} />
    },
  }
}

export function pastimeActions(table: Table, t: Translator, person: Person): Action[] {
  return [cook, followRecipe, playGame, ...(table.isGm ? [holdContest] : []), readBook].map((action) =>
    action(table, t, person),
  )
}
