import type { Id } from '../../../../engine/state.ts'
import { maxPoints } from '../../../../games/lyonesse/checks/resources.ts'
import { spells } from '../../../../games/lyonesse/content/spells.ts'
import { obstacleToFlight, obstacleToTrick, pursuers } from '../../../../games/lyonesse/fight/manoeuvres.ts'
import { missilesOf } from '../../../../games/lyonesse/fight/shooting.ts'
import { faces, rollAgainst, stanceOf } from '../../../../games/lyonesse/fight/stance.ts'
import { manoeuvres, opponentsOf, pairOf, tricks } from '../../../../games/lyonesse/fight/state.ts'
import { dieName } from '../../../../games/lyonesse/sheet/ladder.ts'
import { stands } from '../../../core/people.ts'
import type { PostRules } from '../../../core/screens.ts'
import { shootAction } from '../checks/checks.tsx'
import { isDeclaring, type Types, weaponOf } from '../table.ts'
import { intentOf } from './draft.ts'

export const post: PostRules<Types> = {
  notes(table, t, fight, who) {
    const fighter = fight.fighters[who]
    if (!fighter || !stands(table, fighter)) return [fighter?.fled && t('field.fled')]
    const opponents = opponentsOf(fight, who)
    return [
      ...opponents.map((id) => {
        const facing = t('lyo.facing', { name: table.nameOf(id) })
        return pairOf(fight, who, id)?.holder === who ? `${facing} (${t('lyo.advantage')})` : facing
      }),
      table.character(who) && intentOf(table, t, fighter, opponents.length > 0),
    ]
  },

  turn(table, t, fight, character) {
    const stance = stanceOf(table, fight, character)
    const { fighter, opponents } = stance
    if (!isDeclaring(table, fight) || !stands(table, fighter) || fighter.declared) return undefined
    const against = (id: Id, text: string): string =>
      t('recap.labelled', { label: t('lyo.facing', { name: table.nameOf(id) }), text })
    const exchange = (id: Id): string => {
      const roll = rollAgainst(table, stance, id)
      if (!faces(stance, id) || roll.rank === 0) return t('lyo.unfaced')
      return t('lyo.post.exchange', { die: dieName(table, roll.rank), most: maxPoints(table, character, roll) })
    }
    const tricksOn = (id: Id): string[] =>
      tricks
        .filter((trick) => !obstacleToTrick(table, fight, stance, trick, id, weaponOf(table, id)))
        .map((trick) => t(`lyo.${trick}`, { cost: manoeuvres[trick].cost }))
    const others = Object.values(fight.fighters)
      .filter((other) => other.side !== fighter.side && stands(table, other) && !opponents.includes(other.id))
      .map(({ id }) => table.nameOf(id))
    const memorised = Object.entries(character.magic?.spells ?? {}).filter(([, spell]) => spell.memorised)
    const fromAfar = [
      t('lyo.holdBack'),
      missilesOf(table, character).length > 0 && shootAction(table, t, character).label,
      ...memorised.map(([spell]) => t(spells.label(table, spell))),
    ]
    const cost = pursuers(fight, stance).length === 0 ? 0 : manoeuvres.flee.cost
    return {
      options: [
        ...opponents.flatMap((id) => [exchange(id), ...tricksOn(id)].map((text) => against(id, text))),
        opponents.length > 0 && t('lyo.defensive'),
        others.length > 0 && `${t('lyo.engage')} ${others.join(', ')}`,
        ...(opponents.every((id) => pairOf(fight, character.id, id)?.fresh) ? fromAfar : []),
        !obstacleToFlight(table, fight, stance) && `${t('lyo.flee')} — ${t('lyo.flee.help', { cost })}`,
      ],
      details: [t('recap.labelled', { label: t('lyo.pool.short'), text: String(character.pool) })],
    }
  },
}
