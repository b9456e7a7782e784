import type { help as fr } from '../fr/help.ts'

/** What the library, the settings and the command line say of lists, settings and flags. */
export const help: Record<keyof typeof fr, string> = {
  'content.herb.help': 'Prices are in sols, by the sprig. A changed level also holds for sprigs already picked.',
  'content.skill.help': 'They are added to every sheet, at their family’s base level.',
  'content.performance.help':
    'Songs, music and dances. With no characteristic, the usual one serves. The three that ship are our invention.',
  'content.tarot.help':
    'The seven cards that ship are our invention. They leave the deck once you have 21 of your own.',
  'content.syllables.help': 'A name takes two syllables of one set. Those that ship are our invention.',
  'content.creature.help': 'Your bestiary. A skill that has a damage is an attack.',
  'content.entity.help': 'Their endurance is Size + Dream. A level left blank follows from Dream.',
  'content.ailment.help': 'A Constitution check each period, which the clock makes by itself.',
  'content.remedy.help':
    'Prices are in sols, by the dose. Each ailment says which of them treat it, and with what bonus.',
  'content.weapon.help': 'Prices are in sols. A weapon already on a sheet keeps its figures.',
  'content.armour.help': 'Prices are in sols. Armour already worn keeps its figures.',
  'content.item.help': 'Prices are in sols, for one. The figures of bandages, water and food are Paravent’s.',
  'content.task.help': 'Tasks that come up again, to be started from a sheet.',
  'content.spell.help': 'Only the three potion rituals are given: copy the others from your book.',
  'content.head.help':
    'The gifts earned by mastering a Dragon’s dream with a particular success. Those marked “Paravent” are our own invention, and are drawn only if you have none.',
  'content.tail.help':
    'What an unmastered Dragon’s dream leaves behind. Those marked “Paravent” are our own invention, and are drawn only if you have none.',
  'content.breath.help':
    'The price of a failed repression, or of a total failure in a wet cell. Those marked “Paravent” are our own invention, and are drawn only if you have none.',
  'content.mishap.help':
    'What happens when a spell ends in total failure. Those marked “Paravent” are our own invention, and are drawn only if you have none.',
  'content.encounter.help': 'Your own are never rolled: send them from the map. A retired encounter no longer occurs.',
  'content.meditation.help': 'The methods that bring a draconic sign. Those marked “Paravent” are our own invention.',
  'content.cellName.help': 'None is shipped: name cells from the map, or import a CSV of names and cells.',
  'content.container.help': 'Prices in sols. The three that ship are our invention.',
  'content.vehicle.help': 'Prices in sols. The two that ship are our invention.',
  'content.gem.help': 'Their price and weight are worked out. The two that ship are our invention.',
  'content.recipe.help': 'Join the terms with hyphens. The two that ship are our invention.',
  'content.dish.help': 'Sustenance is that of one batch. The three that ship are our invention.',
  'content.game.help': 'The base replaces a lower Gaming level. The two that ship are our invention.',
  'content.book.help': 'Prices in sols. The two that ship are our invention.',
  'preset.text': 'Summary rules',
  'preset.text.help':
    'For those who play from the rules summary, or want a harsher game: luck does not come back, and healing is slow.',
  'preset.published': 'Usual rules',
  'preset.published.help':
    'For those who already know the game or come from Foundry: luck comes back, and healing is faster.',
  'quick.score': 'Characteristic',
  'quick.adjustment': 'Final adjustment',
  'quick.significant': 'Require a significant success',
  'setting.d20Inclusive.help': 'Morale and endurance rolls also succeed when the die equals the target.',
  'setting.luckRecovery.help': 'One luck point comes back at the end of each day on which none was spent.',
  'setting.initiativeTiers.help': 'Weapons act first, then bare hands and natural weapons, then the half-surprised.',
  'setting.publishedParticulars.help':
    'Finesse for any melee weapon and speed for quick ones, provided the attack is made at −1 or worse.',
  'setting.generousSleep.help': 'An hour of sleep also clears the segment below when the top one is barely begun.',
  'setting.dailyHealingRetry.help': 'After a failure, the healing check is made again the next day, without bonuses.',
  'setting.healingByDawns.help':
    'A wound ages a day at each dawn, even if it was taken in the night. Otherwise it needs 2, 4 or 6 full days.',
  'setting.freeDespair.help': 'The energy of despair always gives its +1, but a failure costs a real point of morale.',
  'setting.parryGroups.help': 'Parrying a weapon of another group takes a significant success.',
  'setting.deterioration.help': 'Weapons that parry and armour that takes blows wear out.',
  'setting.knockback.help': 'A charge or a force attack may push the defender back, or knock them down.',
  'setting.fumbles.help': 'A total failure in combat is read on the fumble table.',
  'setting.twoSeriousCap.help': 'The highest that endurance can then climb back to.',
  'setting.askBeforeDeath.help':
    'The GM confirms each death. Someone who is spared keeps just enough life, and their wounds.',
  'setting.askBeforeBreakage.help': 'A weapon that the GM spares keeps 1 point of resistance.',
  'setting.askBeforeFumble.help': 'The GM reads the table’s result, then applies it or not.',
  'setting.provisions.help': 'Each day travellers take food and water from their packs, and weaken if they run short.',
  'setting.drawMarks.help': 'As soon as they are due. Otherwise they wait for the GM to draw or name them.',
}
