import { signed, type Translator } from '../../../engine/translate.ts'
import { isLegendary, powersOf } from '../../../games/terres-indecises/arms.ts'
import { characteristics } from '../../../games/terres-indecises/content/abilities.ts'
import type { Spell } from '../../../games/terres-indecises/content/magic.ts'
import type { Aptitude } from '../../../games/terres-indecises/content/peoples.ts'
import { classSteps, weapons } from '../../../games/terres-indecises/content/weapons.ts'
import type { Context } from '../../../games/terres-indecises/shape.ts'
import type { Weapon } from '../../../games/terres-indecises/sheet.ts'

// Worded from the entries' own figures, so that they stay true when the GM changes one.

const joined = (parts: (string | false)[]): string => parts.filter(Boolean).join(' · ')

export function aptitudeText(context: Context, t: Translator, aptitude: Aptitude): string {
  const { versionB } = context.settings
  const levels = aptitude.levels + (versionB ? aptitude.extraLevelsInB : 0)
  const isPerTurn = versionB && aptitude.destinyPerTurnInB > 0
  const rates = isPerTurn ? (['destinyPerTurnInB'] as const) : (['destinyAwake', 'destinyAsleep'] as const)
  const figures = ['actionPoints', 'projectileRelief', ...rates, 'healingHours', 'teleport'] as const
  const effects = [
    levels !== 0 && `${t(characteristics.label(context, aptitude.raises))} ${signed(levels)}`,
    ...figures.map((figure) => aptitude[figure] !== 0 && t(`ind.aptitude.${figure}`, { count: aptitude[figure] })),
  ]
  return joined([...effects, aptitude.text]) || t('ind.aptitude.unknown')
}

function stepsText(t: Translator, steps: number): string | false {
  return steps !== 0 && t('ind.steps', { signed: signed(steps), count: Math.abs(steps) })
}

export function weaponText(context: Context, t: Translator, weapon: Weapon): string {
  const kind = weapons.get(context, weapon.kind)
  if (!kind) return ''
  const profiles = kind.profiles.map(({ mode, class: weight, damage, range }) =>
    [
      damage.map((type) => t(`damage.${type}`)).join(' / '),
      stepsText(t, classSteps[weight] + Number(isLegendary(context, weapon))),
      mode === 'ranged' && range > 0 && `${range}\u00a0m`,
    ]
      .filter(Boolean)
      .join(', '),
  )
  return joined([
    ...profiles,
    kind.might > 0 && `${t(characteristics.label(context, 'power'))} ${kind.might}`,
    ...powersOf(context, weapon).map(({ effect, left }) => t('ind.power', { effect: t(`effect.${effect}`), left })),
    kind.text,
  ])
}

export function spellText(t: Translator, spell: Spell): string {
  const effect = spell.attack
    ? [t('content.spell.attack'), stepsText(t, spell.steps), `${spell.range}\u00a0m`]
    : [t(`difficulty.${spell.difficulty}`), spell.heals > 0 && t('ind.heals', { count: spell.heals })]
  return joined([t('ind.destiny', { count: spell.destiny }), ...effect, spell.text])
}
