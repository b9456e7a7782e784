import { BowArrow } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { sizes } from '../../../../games/redon/content/arms.ts'
import { missileOf, readyMissiles, type Shot, shotCheck } from '../../../../games/redon/fight/shooting.ts'
import { isUsable } from '../../../../games/redon/gear/gear.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { type Choice, choicesOf, field } from '../../../core/fields.ts'
import { living } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Choices, NumberInput } from '../../../parts/forms/inputs.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { circumstancesField, piecesOf, thingsOf } from '../fields.ts'
import { type Action, actorOf, type CharacterUi, useCharacterUi, useGame, weatherOf } from '../table.ts'
import { useT } from '../words.ts'
import type { AttackProps } from './attack.tsx'

function ShotOdds({ shooter, target, shot }: { shooter: Character; target: Id | undefined; shot: Shot }): ReactNode {
  const t = useT()
  const table = useGame()
  return (
    <CheckOdds
      check={() => shotCheck(table, shooter, shot, weatherOf(table).wind, table.characterView(target)?.look)}
      blow={target === undefined ? undefined : { who: shooter.id, target, how: { shot } }}
      stakes={{ masterStroke: true, fumble: false }}
      caption={t('red.toHit')}
    />
  )
}

export function shootAction(
  { table, t, character }: CharacterUi,
  target?: string,
  distance?: number,
): Action | undefined {
  const actor = actorOf(table, character.id)
  const ready = actor
    ? readyMissiles(table, character)
    : keysOf(character.belongings).filter((id) => missileOf(table, character, id))
  const options = thingsOf({ table, t, character }, isUsable).filter(({ value }) => ready.includes(value))
  if (options.length === 0) return undefined
  const isFriend = ({ value: id }: Choice<Id>): boolean =>
    actor
      ? actor.fight.fighters[id]?.side === actor.fighter.side
      : (table.characterView(id)?.role === 'foe') === (character.role === 'foe')
  const targets = living(table)
    .filter(({ value }) => value !== character.id && (!actor || actor.fight.fighters[value]))
    .sort((a, b) => Number(isFriend(a)) - Number(isFriend(b)))
  const metres = distance ?? actor?.fighter.distance ?? 10
  return {
    id: 'shoot',
    pane: 'sheet',
    label: t('red.shoot'),
    rule: 'RED-44',
    submit: t('red.shoot'),
    args: { who: character.id },
    fields(values) {
      const look = table.characterView(values.target)?.look
      const avoidable = piecesOf(t, look)
      return [
        field.choice('target', t('field.target'), targets, { value: target, none: t('red.aMark') }),
        field.choice('weapon', t('red.weapon'), options),
        field.number('distance', t('field.distance'), { value: metres, min: 0, max: 5000 }),
        field.number('speed', t('red.targetSpeed'), { value: 0, min: 0, max: 1000 }),
        circumstancesField(t),
        field.choice('size', t('field.size'), choicesOf(t, 'size', sizes), {
          value: look?.size ?? 'medium',
          spread: false,
        }),
        avoidable.length > 0 && field.several('avoid', t('red.avoid'), avoidable),
        !actor && field.flag('aimed', t('modifier.aimed')),
        missileOf(table, character, values.weapon ?? null)?.missile.shoots === 'arrow' &&
          field.flag('barbed', t('field.barbed')),
      ]
    },
    preview({ weapon = '', distance = 0, ...values }) {
      const shot = { ...values, weapon, distance, aimed: actor?.fighter.aimed ?? values.aimed }
      return <ShotOdds shooter={character} target={values.target} shot={shot} />
    },
  }
}

/** An archer's turn: the plain shot in two taps, and the whole form for the rest. */
export function Shoot({ actor, weapon, opponents }: AttackProps & { weapon: string }): ReactNode {
  const { character, fighter } = actor
  const ui = useCharacterUi(character)
  const { table, t } = ui
  const [chosen, setChosen] = useState<Id>()
  const [distance, setDistance] = useState<number | undefined>(fighter.distance)
  const target = (opponents.find(({ value }) => value === chosen) ?? opponents[0]).value
  const shot = { weapon, distance: distance ?? 0 }
  const whole = shootAction(ui, target, distance)
  return (
    <>
      <Choices label={t('field.target')} options={opponents} value={target} onChange={setChosen} />
      <ShotOdds shooter={character} target={target} shot={{ ...shot, aimed: fighter.aimed }} />
      <div className="red-go">
        <NumberInput label={t('field.distance')} min={0} max={5000} value={distance} onChange={setDistance} />
        {whole && (
          <ActionButton look="quiet" action={whole}>
            {t('red.shoot.more')}
          </ActionButton>
        )}
        <Button
          look="primary"
          icon={BowArrow}
          shortcut="A"
          onClick={() => table.send('shoot', { who: character.id, target, ...shot })}
        >
          {t('red.shoot')}
        </Button>
      </div>
    </>
  )
}
