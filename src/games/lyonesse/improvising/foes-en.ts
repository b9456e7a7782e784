import type { fr } from './foes-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'template.commoner.text': 'Fights for his cow or his door, and drops everything at the first wound.',
  'template.brigand.text': 'Attacks only at two to one. As soon as the odds change, it was all a misunderstanding.',
  'template.guard.text': 'Wants to see out his watch. Prefers a fine to an arrest, and shouts before he draws.',
  'template.archer.text': 'Shoots while the sides are apart, and bolts as soon as they are not.',
  'template.knight.text': 'Picks the best-born opponent and ignores the rest. Accepts any surrender, for a ransom.',
  'creature.wolf.text': 'Two of them go for the smallest die. The pack gives up when one is wounded.',
  'creature.ogre.text': 'Very proud of his cooking. Will break off any fight to argue about a recipe.',
  'creature.imp.text': 'Steals what shines, feints, runs. Cannot resist a wager, and pays up in tears.',
  'template.sergeant.text': 'Gives three warnings before he strikes. While he stands, his men do not run.',
  'template.cutpurse.text':
    'Jostles, apologises, vanishes. If caught, he returns a fatter purse than he took: someone else’s.',
  'template.swordsman.text': 'Disarms, bows, then asks whether anyone can outbid his client.',
  'template.hedgeWitch.text':
    'A hornet for whoever comes near, then mist to leave by. Would much rather be owed a favour.',
  'template.innkeeper.text': 'Knows who slept where. Each piece of news turns up on the bill, under candles.',
  'template.pedlar.text': 'Sells eleven talismans, one of them genuine. Does not know which.',
  'template.monk.text': 'Will heal or decipher for nothing, provided the sermon is heard to the end.',
  'template.lady.text': 'Takes every stranger for a servant, and pays accordingly: very well.',
  'creature.mastiff.text': 'Barks for a round before it bites. Obeys whoever wears its master’s cloak.',
  'creature.boar.text': 'Charges whoever is loudest. Once wounded it keeps going straight, and does not come back.',
  'creature.bear.text': 'Wants the food, not the people. Can face two at once; backs away from fire.',
  'creature.troll.text': 'Demands a toll, but can only count to four and would die rather than admit it.',
  'creature.washerwoman.text':
    'Asks for help wringing her sheet. Whoever twists the same way as she does keeps their arms.',
  'creature.drowned.text': 'Comes out at high tide to look for a replacement. Leaves if called by his name.',
  'creature.fairyKnight.text':
    'Challenges over trifles, feints whenever he can, and keeps his word to the letter. Cold iron offends him.',
  'creature.wyvern.text':
    'Faces five blades at once. Leaves her garnet eye on the bank when she bathes, and would pay dearly to have it back.',
}
