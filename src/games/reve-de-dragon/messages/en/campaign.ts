import type { campaign as fr } from '../fr/campaign.ts'

/** Goods, and what the GM adds to the rules. */
export const campaign: Record<keyof typeof fr, string> = {
  'coin.sol': '{count, plural, one {# sol} other {# sols}}',
  'coin.denier': '{count, plural, one {# denier} other {# deniers}}',
  'content.herb': 'Healing herbs',
  'field.spareArmour': 'Spare armour',
  'field.herbName': 'name of the herb',
  'field.twoHandedDamage': 'two-handed damage',
  'field.twoHandedStrength': 'two-handed Strength',
  'field.thrownWith': 'thrown with',
  'event.dressed': '{who} {isOn, select, true {puts on} other {takes off}} their armour ({armour}).',
  'refusal.noSuchArmour': '{name} does not have this armour.',
  'refusal.noArmourChangeInFight': 'Nobody changes armour in the middle of a fight.',
  'refusal.noSuchRemedy': 'Neither the healer nor the patient has a dose of this remedy: {remedy}.',

  'rollKind.attack': 'Attacks',
  'rollKind.defence': 'Parries and dodges',
  'rollKind.initiative': 'Initiative',
  'rollKind.physical': 'Physical actions, fighting included',
  'rollKind.mental': 'Perception, mind and appearance',
  'rollKind.care': 'Care given',
  'rollKind.magic': 'Dream and magic',
  'rollKind.health': 'Constitution, endurance and life',
  'rollKind.morale': 'Morale, luck and stress',
  'setting.askBeforeDeath': 'Ask before a death',
  'setting.askBeforeBreakage': 'Ask before breaking a weapon',
  'setting.askBeforeFumble': 'Ask before a fumble',

  'content.skill': 'House skills',
  'content.performance': 'Performances',
  'field.family': 'family',
  'field.ownSkills': 'House skills',
  'check.titled': '“{title}” ({what})',
  'refusal.foundryMissing': 'This Foundry actor is incomplete: it lacks {what} ({path}).',
  'refusal.foundryUnreadable': 'This Foundry actor is damaged: {what} ({path}) is “{value}”, not a whole number.',
  'refusal.foundryNameless': 'This Foundry actor is incomplete: it has no name.',
  'refusal.foundryItems': 'This Foundry actor is damaged: its items are not a list.',
  'refusal.foundryTooManyItems': 'This Foundry actor has more than {limit, number} items.',
  'refusal.foundryActorType':
    '“{name}” is {type, select, vehicule {a vehicle} other {an actor of type “{type}”}}: it has no character sheet, and is imported with Foundry’s compendiums.',
}
