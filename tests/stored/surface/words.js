// A journal holds message keys with their parameters, and no sentence. So each key must stay, and ask for nothing new.
import { IntlMessageFormat } from 'intl-messageformat'
import { wordingOf } from '../../../dist/index.js'
import { lineOf } from './lines.js'

/** Help, printed pages, recaps and reports on files are worded on the spot, and never stored. */
const neverStored = new RegExp(
  '^(invalid|scene|csv|paper|quick|foundry|preview|dice|preset|tactic|' +
    'adventure|backup|file|highlights|leftOut|transfer|unresolved)\\.|\\.help$',
)

function parametersOf(parts) {
  const named = parts.filter((part) => part.type !== 0 && part.value !== undefined)
  return named.flatMap(({ value, options = {} }) => [
    value,
    ...Object.values(options).flatMap((each) => parametersOf(each.value)),
  ])
}

/** A key counts only if both languages have it. */
async function storableKeys(game) {
  const [fr, en] = await Promise.all(
    ['fr', 'en'].map(async (language) =>
      game ? game.wording(language) : Object.assign({}, ...(await wordingOf(language))),
    ),
  )
  return Object.keys(fr)
    .filter((key) => key in en && !neverStored.test(key))
    .map((key) => {
      const parts = [fr, en].flatMap((each) =>
        new IntlMessageFormat(each[key], 'en', undefined, { ignoreTag: true }).getAst(),
      )
      return [key, parametersOf(parts)]
    })
}

export async function journalWordLines(games) {
  const shared = await storableKeys()
  // A game may journal why an action failed. The table's refusals are only sent, so they may gain parameters.
  const lines = shared.map(([key, parameters]) =>
    lineOf(`table words ${key} needs`, key.startsWith('refusal.') ? [] : parameters),
  )
  for (const game of games)
    lines.push(
      ...(await storableKeys(game)).map(([key, parameters]) => lineOf(`${game.id} words ${key} needs`, parameters)),
    )
  return lines
}
