import { RefreshCw, Swords } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { CallOf } from '../../../../engine/game.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { destinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { type Slot, slots } from '../../../../games/terres-indecises/content/armour.ts'
import { spells } from '../../../../games/terres-indecises/content/magic.ts'
import { suggestArm, suggestTarget, weakestZone } from '../../../../games/terres-indecises/fight/advice.ts'
import type { Intent } from '../../../../games/terres-indecises/fight/odds.ts'
import { attackTest } from '../../../../games/terres-indecises/fight/rolls.ts'
import type { Fight, Fighter } from '../../../../games/terres-indecises/fight/state.ts'
import { isProofAgainst } from '../../../../games/terres-indecises/gear/armour.ts'
import {
  type Arm,
  armsOf,
  attackCost,
  fists,
  isBeast,
  isOutOfRange,
  UNARMED,
} from '../../../../games/terres-indecises/gear/arms.ts'
import type { Look } from '../../../../games/terres-indecises/sheet/look.ts'
import type { Character } from '../../../../games/terres-indecises/sheet/sheet.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { textOf } from '../../../core/forms/fields.ts'
import { characterChoices, isHidden } from '../../../core/people.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, Flag, NumberInput, TextInput } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { ArmourFigure } from '../gear/armour.tsx'
import { type Args, isOut, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { BlowAdvice, BlowOdds, type Way } from './blow-odds.tsx'

export interface Acting {
  fight: Fight
  fighter: Fighter
  character: Character
}

/** What has been picked by hand. The rest follows the fight. */
interface Picks {
  target?: Id
  arm?: string
  zone?: Slot
  spot?: string
  momentum?: boolean
  knockOut?: boolean
  distance?: number | undefined
  modifier?: number | undefined
  defenceModifier?: number | undefined
  beyondRange?: boolean
  anyone?: boolean
}

const keyOf = ({ weapon, spell, mode, damage }: Arm): string => [weapon, spell, mode, damage].join()

/** A weapon that has several uses is named with what tells them apart. */
export function armName(t: Translator, arm: Arm, arms: readonly Arm[]): string {
  const siblings = arms.filter(({ weapon }) => weapon !== null && weapon === arm.weapon)
  const use = siblings.length > 1 && (arm.mode === 'ranged' ? t('skill.shooting') : t(`damage.${arm.damage}`))
  const details = [use, arm.loaded !== null && t('ind.shots', { count: arm.loaded })].filter(Boolean)
  return details.length > 0 ? `${t(arm.label)} (${details.join(', ').toLowerCase()})` : t(arm.label)
}

/** The one that the GM's foe would pick; or else the same as last time, or the first whom this arm can hurt. */
function usualTarget(
  table: Table,
  { fight, fighter, character }: Acting,
  targets: CharacterView<Look>[],
  arm: Arm,
): CharacterView<Look> | undefined {
  const sheets = { character: (id: Id) => table.character(id) as Character }
  const wanted = table.isGm && !inParty(character) ? suggestTarget(sheets, fight, fighter)?.id : fighter.target
  const known = targets.filter(({ id }) => !isHidden(table, id))
  const likely = known.length > 0 ? known : targets
  const woundable = likely.filter(({ look }) => !isProofAgainst(table, look.armour, arm.damage))
  return likely.find(({ id }) => id === wanted) ?? woundable[0] ?? likely[0]
}

function MoreOptions({ arm, picks, set }: { arm: Arm; picks: Picks; set(changes: Picks): void }): ReactNode {
  const t = useT()
  const { isGm } = useGame()
  const flag = (name: 'beyondRange' | 'anyone'): ReactNode => (
    <Flag label={t(`ind.${name}`)} value={picks[name] ?? false} onChange={(value) => set({ [name]: value })} />
  )
  const adjustment = (name: 'modifier' | 'defenceModifier'): ReactNode => (
    <NumberInput
      signed
      label={t(`ind.${name}`)}
      min={-100}
      max={100}
      step={5}
      value={picks[name] ?? 0}
      onChange={(value) => set({ [name]: value })}
    />
  )
  return (
    <Fold title={t('ind.particulars')}>
      <div className="fields">
        {adjustment('modifier')}
        {isGm && adjustment('defenceModifier')}
        {arm.mode === 'ranged' && (
          <NumberInput
            label={t('ind.distance', { range: arm.range })}
            unit="m"
            min={0}
            step={5}
            value={picks.distance}
            onChange={(distance) => set({ distance })}
          />
        )}
        <TextInput
          label={t('ind.spot')}
          placeholder={t('ind.spot.example')}
          maxLength={80}
          value={picks.spot ?? ''}
          onChange={(spot) => set({ spot })}
        />
        {isGm && arm.mode === 'ranged' && flag('beyondRange')}
        {flag('anyone')}
      </div>
    </Fold>
  )
}

export function Attack({ fight, fighter, character }: Acting): ReactNode {
  const t = useT()
  const table = useGame()
  const [picks, setPicks] = useState<Picks>({})
  const set = (changes: Picks): void => setPicks({ ...picks, ...changes })
  const who = character.id

  const targets = table.roster.filter(({ id, look }) => {
    const side = fight.fighters[id]?.side
    return side !== undefined && id !== who && !look.dead && (picks.anyone || (side !== fighter.side && !isOut(look)))
  })
  const arms = armsOf(table, character).filter((each) => each !== fists || !isBeast(table, character))
  const held = arms.filter(({ weapon, spell }) => weapon === character.wielded && !spell)
  const inHand = held.find(({ loaded }) => loaded !== 0) ?? held[0] ?? fists
  const target =
    targets.find(({ id }) => id === picks.target) ?? usualTarget(table, { fight, fighter, character }, targets, inHand)
  const suit = target?.look.armour ?? {}
  const usual = inParty(character) ? inHand : suggestArm(table, character, suit, destinyOf(table, character))
  const arm = arms.find((each) => keyOf(each) === picks.arm) ?? usual
  const momentum = arm.class === 'unarmed' && picks.momentum === true
  const knockOut = arm.damage === 'blunt' && picks.knockOut === true
  const zone = picks.zone ?? (knockOut ? 'head' : weakestZone(table, suit, arm.damage))

  const { modifier, defenceModifier, distance, beyondRange } = picks
  const spot = textOf(picks.spot)
  const aim = { who, target: target?.id, zone, spot, knockOut, modifier, defenceModifier, distance, beyondRange }
  const call: CallOf<Pick<Args, 'cast' | 'attack'>> = arm.spell
    ? { type: 'cast', args: { ...aim, spell: arm.spell } }
    : { type: 'attack', args: { ...aim, weapon: arm.weapon ?? UNARMED, mode: arm.mode, damage: arm.damage, momentum } }
  const cost = attackCost(character, arm, momentum)
  // Only the first blow pays for drawing the weapon.
  const blows = Math.min(1 + Math.floor((fighter.actionPoints - cost) / (momentum ? 2 : 1)), arm.loaded ?? Infinity)
  const savesATap = blows > 1 || (cost === fighter.actionPoints && blows > 0 && destinyOf(table, character) > 0)
  const reason =
    (cost > fighter.actionPoints && t('ind.why.points')) ||
    ((spells.get(table, arm.spell ?? '')?.destiny ?? 0) > destinyOf(table, character) && t('ind.why.destiny')) ||
    (isOutOfRange(arm, distance) && !beyondRange && t('ind.why.range'))
  const intentOf = (victim: Id, each: Arm, changes: Partial<Intent>): Intent => ({
    ...{ who, target: victim, arm: each, zone, momentum, knockOut, defenceModifier: defenceModifier ?? 0 },
    attackRoll: attackTest(table, character, each, modifier),
    ...changes,
  })
  const waysAt = (victim: Id): Way[] =>
    arms.map((each) => {
      const plain = { zone: weakestZone(table, suit, each.damage), momentum: false, knockOut: false }
      return {
        label: `${armName(t, each, arms)} → ${t(`ind.zone.${plain.zone}`)}`,
        intent: intentOf(victim, each, plain),
        onPick: () => set({ ...plain, arm: keyOf(each) }),
      }
    })

  return (
    <>
      {target ? (
        <Choices
          label={t('field.target')}
          options={characterChoices(table, targets)}
          value={target.id}
          onChange={(target) => set({ target, zone: undefined })}
        />
      ) : (
        <p className="hint">{t('refusal.noTarget')}</p>
      )}
      <Choices
        label={t('ind.with')}
        options={arms.map((each) => ({ value: keyOf(each), label: armName(t, each, arms) }))}
        value={keyOf(arm)}
        onChange={(arm) => set({ arm })}
      />
      <div className="ind-aim">
        <Choices
          label={t('ind.zone')}
          options={slots.map((value) => ({ value, label: t(`ind.zone.${value}`) }))}
          value={zone}
          onChange={(zone) => set({ zone })}
        />
        <ArmourFigure context={table} suit={suit} aim={zone} />
      </div>
      {arm.damage === 'blunt' && (
        <div className="row">
          <Flag
            label={t('ind.knockOut')}
            value={knockOut}
            onChange={(knockOut) => set({ knockOut, zone: undefined })}
          />
          {arm.class === 'unarmed' && (
            <Flag label={t('ind.momentum')} value={momentum} onChange={(momentum) => set({ momentum })} />
          )}
        </div>
      )}
      {target && isProofAgainst(table, suit, arm.damage) && (
        <p className="toned dire">{t('event.hopeless', { target: target.name })}</p>
      )}
      {target && arm.loaded !== 0 && <BlowOdds intent={intentOf(target.id, arm, {})} />}
      <div className="row ind-go">
        {arm.loaded === 0 ? (
          <Button
            look="primary"
            icon={RefreshCw}
            shortcut="A"
            onClick={() => table.send('reload', { who, weapon: arm.weapon ?? undefined })}
          >
            {t('ind.reload.now')}
          </Button>
        ) : (
          <Button
            look="primary"
            icon={Swords}
            shortcut="A"
            disabled={!target || reason}
            onClick={() => table.send(call.type, call.args)}
          >
            {t('ind.attack', { cost })}
          </Button>
        )}
        {target && call.type === 'attack' && savesATap && !reason && (
          <Button shortcut="R" onClick={() => table.send(call.type, { ...call.args, flurry: true })}>
            {t('ind.flurry', { count: blows })}
          </Button>
        )}
      </div>
      {target && table.character(target.id) && arms.length > 1 && <BlowAdvice ways={() => waysAt(target.id)} />}
      <MoreOptions arm={arm} picks={picks} set={set} />
    </>
  )
}
