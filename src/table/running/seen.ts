import type { GameBasics } from '../../engine/game.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Fight, Id } from '../../engine/state.ts'
import type { PendingView, Seen, ViewParts } from '../protocol.ts'
import { partsOfKind } from '../views/parts.ts'

/** The arguments that say what a command bears on. */
export type Concerns = Partial<Record<'who' | 'target' | 'fight' | 'group' | 'pending', Id | null>>

export function promptNames({ id, prompts }: { id: Id; prompts: readonly { key: string }[] }): string[] {
  return prompts.map(({ key }) => `${id}/${key}`)
}

/** What a seat has before its eyes, of all that this command could be late for. */
export function seenIn(game: Pick<GameBasics, 'moment'>, view: Partial<ViewParts>, { type, args }: CommandCall): Seen {
  const { who, fight, group } = (args ?? {}) as Concerns
  if (type === 'redo') return { redo: view.history?.redo?.id }
  if (type === 'answerAll' || type === 'takeBack')
    return { prompts: partsOfKind<PendingView>(view, 'pending').flatMap(promptNames) }
  const fights = partsOfKind<Fight>(view, 'fight').filter(({ id, fighters }) =>
    who ? Object.hasOwn(fighters, who) : id === (fight ?? id),
  )
  return {
    time: view.clock?.now,
    ahead: view.groups?.find(({ id }) => id === group)?.ahead,
    fights: Object.fromEntries(fights.map((each) => [each.id, game.moment?.(each) ?? ''])),
  }
}
