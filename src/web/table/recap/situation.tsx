import { DomUtils, parseDocument } from 'htmlparser2'
import { renderToStaticMarkup } from 'react-dom/server'
import type { Fight, Id } from '../../../engine/state.ts'
import { roles } from '../../../engine/state.ts'
import type { Listing } from '../../../table/narration/post.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import { sideName } from '../../core/people.ts'
import type { PostRules } from '../../core/screens.ts'
import { CurrentTable, type TableClient } from '../../core/table.ts'
import { capitalised } from '../../core/text.ts'
import { CurrentTranslator, forGame } from '../../core/translator.ts'
import type { Translator } from '../../words.ts'

/** Read off the roster's own line, so that a post cannot say less, or more, than a player's screen. */
function vitalsOf(table: TableClient, t: Translator, seen: CharacterView): string[] {
  const html = renderToStaticMarkup(
    <CurrentTable value={table}>
      <CurrentTranslator value={forGame(t)}>
        <table.screens.Vitals seen={seen} character={table.character(seen.id)} />
      </CurrentTranslator>
    </CurrentTable>,
  )
  return parseDocument(html).children.map((part) => DomUtils.textContent(part).trim())
}

/** The date, each fight with its sides, then everyone else: all as this table's seat sees them. */
export function situationOf(table: TableClient, t: Translator, rules: PostRules): Listing[] {
  const { roster, fights, screens } = table
  const line = (seen: CharacterView): string => {
    const fight = table.fightOf(seen.id)
    const facts = [...vitalsOf(table, t, seen), ...(fight ? rules.notes(table, forGame(t), fight, seen.id) : [])]
    const text = facts.filter(Boolean).join(' · ')
    return text ? t('recap.labelled', { label: seen.name, text }) : seen.name
  }
  const sidesOf = (fight: Fight): Listing[] => {
    const sideOf = ({ id }: { id: Id }): string | undefined => fight.fighters[id]?.side
    const playersFirst = roles.flatMap((role) => roster.filter((each) => each.role === role))
    return [...new Set(playersFirst.flatMap((each) => sideOf(each) ?? []))].map((side) => ({
      title: `${t(screens.status(fight))} — ${sideName(t, side)}`,
      items: roster.filter((each) => sideOf(each) === side).map(line),
    }))
  }
  const others = roles.map((role) => ({
    title: t(`ui.roles.${role}`),
    items: roster.filter((each) => each.role === role && !table.fightOf(each.id)).map(line),
  }))
  return [
    { title: capitalised(t(table.game.time.date(table.clock.now))), items: [] },
    ...fights.flatMap(sidesOf),
    ...others.filter(({ items }) => items.length > 0),
  ]
}

/** What each player's character may do in their fight, seat or no seat. An open prompt comes before that. */
export function turnsOf(table: TableClient, t: Translator, rules: PostRules, prompted: readonly Id[]): Listing[] {
  const busy = [...prompted, ...table.pendings.flatMap(({ names }) => Object.keys(names))]
  return table.characters.flatMap((character) => {
    const fight = table.fightOf(character.id)
    if (!fight || character.role !== 'player' || busy.some((who) => Object.hasOwn(fight.fighters, who))) return []
    const turn = rules.turn(table, forGame(t), fight, character)
    if (!turn) return []
    const options = turn.options.filter(Boolean).map((option, index) => `(${index + 1}) ${option}`)
    return {
      title: t('ui.post.asks', { name: character.name }),
      items: [...options, ...turn.details.filter((detail) => typeof detail === 'string')],
    }
  })
}
