import type { fr } from './foes-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'template.brigand.text': 'Asks for the purse before he strikes, and bolts as soon as one of his own falls.',
  'template.guard.text':
    'Holds a doorway: his halberd hinders the first three to attack him. Calls for help rather than give chase.',
  'template.archer.text': 'Shoots from a roof at whoever has no armour, and yields as soon as anyone joins him there.',
  'template.bravo.text': 'Looks for a pretext, then for Renan’s pass. He was paid to wound, not to die.',
  'template.goblin.text': 'Attacks only at three to one, and changes sides for a ham.',
  'template.wolf.text': 'Circles the party and takes the straggler. Fire keeps it ten paces off.',
  'template.ogre.text': 'Hits every other time, which is enough. Stops to eat whatever is thrown to him.',
  'template.cutpurse.text': 'Jostles, apologises and runs. Draws the poniard only in a blind alley.',
  'template.slaver.text': 'Wants his catch alive: coils the whip, then lets the hold do the work.',
  'template.crossbowman.text': 'One dreadful bolt, then two rounds of reloading, which he spends negotiating.',
  'template.berserker.text':
    'Goes straight for the tallest, hardly ever parries, and stands a drink to whoever beats him.',
  'template.knight.text': 'Nearly invulnerable on his feet. Knock him over, or make him walk in the sun.',
  'template.swordmaster.text': 'Breaks blades, signs cheeks, and will not fight several against one.',
  'template.sorcerer.text':
    'Freezes the most dangerous, then calls the thunderbolt. A wound may cost him the spell: cast them from his sheet.',
  'template.skeleton.text': 'Guards what it was told to guard, and stops at the very edge of the room.',
  'template.bear.text': 'Wants the food. Rears and roars for a whole round before it charges.',
  'template.scorpion.text': 'Waits under the sand. When it wounds, inflict Venom; it then draws back, and waits.',
  'template.innkeeper.text': 'Knows who has been through, and tells whoever takes more stew.',
  'template.merchant.text': 'Buys at half, sells at double, and is always short of an escort.',
  'template.healer.text': 'Stitches first and asks afterwards. Takes her fee in chores.',
  'template.noble.text': 'Quick to take offence, and fights by proxy.',
}
