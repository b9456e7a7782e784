import * as z from 'zod'
import { sum } from '../../../engine/play.ts'
import { among, flag, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema, nameSchema } from '../../../engine/state.ts'
import { dropCarried, judge, rollRank, spellTest } from '../checks/checks.ts'
import { damageSchema, slotSchema } from '../content/armour.ts'
import { spells } from '../content/magic.ts'
import { modeSchema } from '../content/weapons.ts'
import { suggestTarget } from '../fight/advice.ts'
import { type Blow, strike } from '../fight/blow.ts'
import { attackTest } from '../fight/rolls.ts'
import { moveOn } from '../fight/rules.ts'
import type { Fighter } from '../fight/state.ts'
import {
  type Arm,
  armOfSpell,
  armsOfWeapon,
  attackCost,
  fists,
  isOutOfRange,
  UNARMED,
  weaponNamed,
} from '../gear/arms.ts'
import { heal, requireHealable, spendDestiny } from '../health/health.ts'
import { type Character, isConscious } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, act, adjustment, command, inFight, living, payPoints, withinReach } from './command.ts'

const aim = z.strictObject({
  who,
  target: who.optional(),
  /** The torso if left out, or the head for a knock-out. */
  zone: slotSchema.optional(),
  spot: nameSchema.optional(),
  knockOut: flag,
  /** In metres. */
  distance: z.number().min(0).max(100_000).optional(),
  modifier: adjustment,
  // The rest is for the GM.
  defenceModifier: adjustment,
  beyondRange: flag,
})
type Aim = z.output<typeof aim>

const isGmsCall = ({ defenceModifier, beyondRange }: Aim): boolean => beyondRange || defenceModifier !== 0

/** The first way to use this weapon that fits the terms, and is loaded. */
function armNamed(play: Play, attacker: Character, id: Id, terms: Partial<Pick<Arm, 'mode' | 'damage'>>): Arm {
  const arms = id === UNARMED && !attacker.weapons[id] ? [fists] : armsOfWeapon(play, attacker, id)
  const { label } = arms[0] ?? refuse('noSuchWeapon', { name: attacker.name, weapon: id })
  const fitting = arms.filter(
    ({ mode, damage }) => mode === (terms.mode ?? mode) && damage === (terms.damage ?? damage),
  )
  if (fitting.length === 0) refuse('notThatWay', { weapon: label })
  return fitting.find(({ loaded }) => loaded !== 0) ?? refuse('notLoaded', { weapon: label })
}

/** IND-19, IND-31, IND-47: what a blow takes besides its action points. */
function spendArm(play: Play, attacker: Character, arm: Arm): void {
  if (arm.spell) spendDestiny(play, attacker, spells.get(play, arm.spell)?.destiny ?? 0, 'IND-47')
  const weapon = weaponNamed(attacker, arm.weapon)
  if (!weapon) return
  attacker.wielded = arm.weapon
  if (arm.loaded === null) return
  weapon.loaded = arm.loaded - 1
  play.report({ type: 'shotFired', who: attacker.id, left: weapon.loaded, rule: 'IND-31' })
}

/** Checks the aim, pays, and strikes. Follow it with `moveOn`. */
function attack(
  play: Play,
  attacker: Character,
  arm: Arm,
  args: Aim & Pick<Blow, 'momentum'>,
): ReturnType<typeof inFight> {
  const { fight, fighter } = inFight(play, attacker)
  const target: Id = args.target ?? suggestTarget(play, fight, fighter)?.id ?? refuse('noTarget')
  if (target === attacker.id) refuse('sameCharacter')
  const defender = living(play, target)
  if (!fight.fighters[target]) refuse('elsewhere', { name: defender.name })
  if (args.knockOut && arm.damage !== 'blunt') refuse('knockOutNeedsBlunt')
  if (isOutOfRange(arm, args.distance) && !args.beyondRange)
    refuse('outOfRange', { weapon: arm.label, range: arm.range })
  const zone = args.zone ?? (args.knockOut ? 'head' : 'torso')
  const { spot, momentum, knockOut, modifier, defenceModifier } = args
  payPoints(fight, attacker, attackCost(attacker, arm, momentum))
  const how = knockOut ? 'knockOut' : arm.spell ? 'spell' : momentum ? 'momentum' : arm.mode
  const where = spot ? { text: spot } : word(`slot.${zone}`)
  const attackRoll = attackTest(play, attacker, arm, modifier)
  const bonus = sum(attackRoll.modifiers)
  play.report({
    type: 'attacks',
    who: attacker.id,
    target,
    how,
    weapon: arm.label,
    where,
    level: attackRoll.level,
    bonus,
  })
  fighter.target = target
  attacker.hidden = false
  spendArm(play, attacker, arm)
  strike(play, { attacker, defender, arm, zone, spot, momentum, knockOut, attackRoll, defenceModifier })
  return { fight, fighter }
}

/** `arm` is as it was before the blow. */
function canRepeat(play: Play, fighter: Fighter, attacker: Character, arm: Arm, momentum: boolean): boolean {
  const isStanding = fighter.target !== null && isConscious(play.character(fighter.target))
  return isStanding && arm.loaded !== 1 && fighter.actionPoints >= attackCost(attacker, arm, momentum)
}

export const attackCommands = {
  /** IND-20, IND-28 to IND-32. What is left out is the weapon in hand, used in the first way that it can be. */
  attack: command({
    args: aim.extend({
      weapon: idSchema.optional(),
      mode: modeSchema.optional(),
      damage: damageSchema.optional(),
      momentum: flag,
      /** Strikes again while the points, the shots and the target last. With no point left, it ends the turn. */
      flurry: flag,
    }),
    access: 'holder',
    reserved: (args) => isGmsCall(args),
    run(play, args) {
      const attacker = able(play, args.who)
      const id = args.weapon ?? attacker.wielded ?? UNARMED
      const arm = armNamed(play, attacker, id, args)
      if (args.momentum && arm.class !== 'unarmed') refuse('momentumNeedsBareHands')
      const { fight, fighter } = attack(play, attacker, arm, args)
      if (args.flurry && fighter.actionPoints === 0) fighter.done = true
      else if (args.flurry && canRepeat(play, fighter, attacker, arm, args.momentum))
        play.follow({ type: 'attack', args })
      moveOn(play, fight)
    },
  }),

  /** IND-47: the Destin is paid even on a failure. */
  cast: command({
    args: aim.extend({ spell: among('spell') }),
    access: 'holder',
    reserved: (args) => isGmsCall(args),
    run(play, args) {
      const caster = able(play, args.who)
      const known = caster.spells.includes(args.spell) ? spells.get(play, args.spell) : undefined
      const spell = known ?? refuse('noSuchSpell', { name: caster.name, spell: args.spell })
      if (spell.attack) {
        const { fight } = attack(play, caster, armOfSpell(play, args.spell, spell), { momentum: false, ...args })
        moveOn(play, fight)
        return
      }
      const target = withinReach(play, caster, args.target)
      if (spell.heals > 0) requireHealable(play, target)
      act(play, caster, 1, () => {
        const about = { who: caster.id, target: target.id, alone: target === caster }
        play.report({ type: 'casts', ...about, spell: spells.label(play, args.spell), rule: 'IND-47' })
        spendDestiny(play, caster, spell.destiny, 'IND-47')
        const test = spellTest(play, caster, spell, args.modifier)
        dropCarried(caster)
        if (judge(play, test, rollRank(play, test))) heal(play, target, spell.heals, 'IND-47')
      })
    },
  }),
}
