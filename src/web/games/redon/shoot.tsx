import { keysOf } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { sizes } from '../../../games/redon/content/arms.ts'
import { missileOf, readyMissiles, type Shot, shotCheck } from '../../../games/redon/fight/shooting.ts'
import { isUsable, pieces } from '../../../games/redon/gear.ts'
import { type Action, type Choice, choicesOf, type Values } from '../../core/actions.ts'
import { choiceField, circumstancesField, flagField, livingOf, numberField, shown, thingsOf } from './fields.ts'
import { CheckOdds } from './odds.tsx'
import { actorOf, type Hand, weatherOf } from './table.ts'

export function shootAction({ table, t, character }: Hand, target?: string): Action | undefined {
  const actor = actorOf(table, character.id)
  const ready = actor
    ? readyMissiles(table, character)
    : keysOf(character.belongings).filter((id) => missileOf(table, character, id))
  const options = thingsOf(table, t, character, isUsable).filter(({ value }) => ready.includes(value))
  if (options.length === 0) return undefined
  const isFriend = ({ value: id }: Choice<Id>): boolean =>
    actor
      ? actor.fight.fighters[id]?.side === actor.fighter.side
      : (table.figure(id)?.role === 'foe') === (character.role === 'foe')
  const targets = livingOf(table)
    .filter(({ value }) => value !== character.id && (!actor || actor.fight.fighters[value]))
    .sort((a, b) => Number(isFriend(a)) - Number(isFriend(b)))
  const lookAt = (values: Values) => table.figure(values.target as string | undefined)?.look
  return {
    id: 'shoot',
    pane: 'sheet',
    label: t('red.shoot'),
    rule: 'RED-44',
    submit: t('red.shoot'),
    args: { who: character.id },
    fields(values) {
      const look = lookAt(values)
      const avoidable = pieces.flatMap((value) => (look?.[value] ? [{ value, label: t(look[value].label) }] : []))
      return shown(
        { ...choiceField('target', t('field.target'), targets, target), none: t('red.aMark') },
        choiceField('weapon', t('red.weapon'), options),
        numberField('distance', t('field.distance'), actor?.fighter.distance ?? 10, 0, 5000),
        numberField('speed', t('red.targetSpeed'), 0, 0, 1000),
        circumstancesField(t),
        { ...choiceField('size', t('field.size'), choicesOf(t, 'size', sizes), look?.size ?? 'medium'), spread: false },
        avoidable.length > 0 && { kind: 'several', name: 'avoid', label: t('red.avoid'), options: avoidable },
        !actor && flagField('aimed', t('modifier.aimed')),
        missileOf(table, character, String(values.weapon))?.missile.shoots === 'arrow' &&
          flagField('barbed', t('field.barbed')),
      )
    },
    preview(values) {
      const shot = {
        distance: 0,
        ...JSON.parse(JSON.stringify(values)),
        ...(actor && { aimed: actor.fighter.aimed }),
      } as Shot
      const check = () => shotCheck(table, character, lookAt(values), shot, weatherOf(table).wind)
      const blow =
        typeof values.target === 'string' ? { who: character.id, target: values.target, how: { shot } } : undefined
      return (
        <CheckOdds blow={blow} check={check} stakes={{ masterStroke: true, fumble: false }} caption={t('red.toHit')} />
      )
    },
  }
}
