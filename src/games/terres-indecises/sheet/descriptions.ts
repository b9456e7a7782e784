import { own } from '../../../engine/data.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { characteristics } from '../content/abilities.ts'
import { type Spell, spells } from '../content/magic.ts'
import type { Aptitude } from '../content/peoples.ts'
import { classSteps, type Profile, weapons } from '../content/weapons.ts'
import { isLegendary, powersOf } from '../gear/arms.ts'
import type { Context } from '../types.ts'
import { word, wordFor } from '../words.ts'
import type { Weapon } from './sheet.ts'

// What things do, in a few phrases. They come from the entries' own figures, and so stay true when the GM changes one.

function present(...parts: (Label | string | false)[]): Label[] {
  return parts.flatMap((part) => (!part ? [] : [typeof part === 'string' ? { text: part } : part]))
}

function aboutSteps(steps: number): Label | false {
  return steps !== 0 && word('about.steps', { signed: signed(steps), count: Math.abs(steps) })
}

function aboutLevel(context: Context, characteristic: string, level: string): Label {
  return word('about.level', { what: characteristics.label(context, characteristic), level })
}

export function aboutAptitude(context: Context, aptitude: Aptitude): Label[] {
  const { versionB } = context.settings
  const levels = aptitude.levels + (versionB ? aptitude.extraLevelsInB : 0)
  const isPerTurn = versionB && aptitude.destinyPerTurnInB > 0
  const rates = isPerTurn ? (['destinyPerTurnInB'] as const) : (['destinyAwake', 'destinyAsleep'] as const)
  const figures = ['actionPoints', 'projectileRelief', ...rates, 'healingHours', 'teleport'] as const
  const effects = present(
    levels !== 0 && aboutLevel(context, aptitude.raises, signed(levels)),
    ...figures.map((figure) => aptitude[figure] !== 0 && word(`about.${figure}`, { count: aptitude[figure] })),
    aptitude.text,
  )
  return effects.length > 0 ? effects : [word('about.unknown')]
}

export function aboutDamage({ damage }: Profile): Label {
  return damage.map((type) => word(`damage.${type}`)).reduce((first, second) => word('about.either', { first, second }))
}

export function aboutWeapon(context: Context, weapon: Weapon): Label[] {
  const kind = weapons.get(context, weapon.kind)
  if (!kind) return []
  const profiles = kind.profiles.map((profile) => ({
    list: present(
      aboutDamage(profile),
      aboutSteps(classSteps[profile.class] + Number(isLegendary(weapon, kind))),
      profile.mode === 'ranged' && profile.range > 0 && `${profile.range}\u00a0m`,
    ),
  }))
  return present(
    ...profiles,
    kind.might > 0 && aboutLevel(context, 'power', String(kind.might)),
    ...powersOf(context, weapon).map(({ effect, left }) =>
      word('about.power', { effect: word(`effect.${effect}`), left }),
    ),
    kind.text,
  )
}

/** Given its `id`, one of our own spells also tells what the rules do not run. */
export function aboutSpell(spell: Spell, id = ''): Label[] {
  const ours = own(spells.entries, id) !== undefined && wordFor('spell', `${id}.effect`)
  const effect = spell.attack
    ? [word('content.spell.attack'), aboutSteps(spell.steps), `${spell.range}\u00a0m`]
    : [word(`difficulty.${spell.difficulty}`), spell.heals > 0 && word('about.heals', { count: spell.heals })]
  return present(word('about.destiny', { count: spell.destiny }), ...effect, spell.text || ours)
}
