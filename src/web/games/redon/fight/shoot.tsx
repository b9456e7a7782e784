import { BowArrow } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { keysOf, own } from '../../../../engine/data.ts'
import { refuseFor } from '../../../../engine/rules/actors.ts'
import type { Id } from '../../../../engine/state.ts'
import { sizes } from '../../../../games/redon/content/arms.ts'
import { obstacleSeen } from '../../../../games/redon/fight/blows/blow.ts'
import { missileOf, readyMissiles, type Shot, shotCheck } from '../../../../games/redon/fight/shooting.ts'
import { isUsable } from '../../../../games/redon/gear/gear.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { choicesOf, field } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Choices, NumberInput } from '../../../parts/forms/inputs.tsx'
import { CheckOdds } from '../checks/preview.ts'
import { circumstancesField, isFriendOf, piecesOf, thingsOf, withinReach } from '../fields.ts'
import { refusalOf, whyNoAction } from '../obstacles.ts'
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

function whyNoShot({ table, t, character }: CharacterUi, target: Id | undefined, shot: Shot): string | undefined {
  const [actor, look] = [actorOf(table, character.id), table.characterView(target)?.look]
  const foe = own(actor?.fight.fighters ?? {}, target)
  return refusalOf(t, () => {
    if (actor && foe && look) refuseFor(obstacleSeen(actor, foe, look))
    shotCheck(table, character, shot, weatherOf(table).wind, look)
  })
}

export function shootAction(ui: CharacterUi, target?: string, distance?: number): Action | undefined {
  const { table, t, character } = ui
  const actor = actorOf(table, character.id)
  const ready = actor
    ? readyMissiles(table, character)
    : keysOf(character.belongings).filter((id) => missileOf(table, character, id))
  const options = thingsOf(ui, isUsable)
    .filter(({ value }) => ready.includes(value))
    .map((choice) => ({
      ...choice,
      disabled: actor && character.belongings[choice.value]?.reloading ? t('red.why.unloaded') : undefined,
    }))
  if (options.length === 0) return undefined
  const targets = withinReach(ui)
    .filter(({ value }) => value !== character.id)
    .sort((a, b) => Number(isFriendOf(ui, a.value)) - Number(isFriendOf(ui, b.value)))
  const metres = distance ?? actor?.fighter.distance ?? 10
  return {
    id: 'shoot',
    pane: 'sheet',
    label: t('red.shoot'),
    rule: 'RED-44',
    submit: t('red.shoot'),
    args: { who: character.id },
    disabled:
      whyNoAction(ui) ??
      (actor && character.conditions.prone
        ? t('condition.prone')
        : options.every(({ disabled }) => disabled) && options[0]?.disabled),
    obstacle: ({ weapon = '', distance = 0, ...values }) =>
      whyNoShot(ui, values.target, { ...values, weapon, distance }),
    fields(values) {
      const look = table.characterView(values.target)?.look
      const avoidable = piecesOf(t, look)
      return [
        field.choice('target', t('field.target'), targets, { value: target, none: t('red.aMark') }),
        field.choice('weapon', t('red.weapon'), options),
        field.number('distance', t('field.distance'), { value: metres, min: 0, max: 5000, required: true }),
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
  const obstacle = whyNoShot(ui, target, shot)
  return (
    <>
      <Choices label={t('field.target')} options={opponents} value={target} onChange={setChosen} />
      <ShotOdds shooter={character} target={target} shot={{ ...shot, aimed: fighter.aimed }} />
      {obstacle && <p className="toned bad">{obstacle}</p>}
      <div className="red-go">
        <NumberInput
          name="distance"
          label={t('field.distance')}
          min={0}
          max={5000}
          value={distance}
          onChange={setDistance}
        />
        {whole && (
          <ActionButton look="quiet" action={whole}>
            {t('red.shoot.more')}
          </ActionButton>
        )}
        <Button
          look="primary"
          icon={BowArrow}
          shortcut="A"
          disabled={obstacle !== undefined}
          onClick={() => table.send('shoot', { who: character.id, target, ...shot })}
        >
          {t('red.shoot')}
        </Button>
      </div>
    </>
  )
}
