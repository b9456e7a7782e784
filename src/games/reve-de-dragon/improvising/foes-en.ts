import type { fr } from './foes-fr.ts'

const beasts = {
  wolf: 'Follows for a whole day, then tries the straggler. The pack gives up at its first wound.',
  donkey: 'Carries a load of 15. Refuses bridges, and is sometimes right.',
  bear: 'Wants the food. One swipe can kill: let it have the bag.',
  hound: 'Barks first and bites later. Changes sides for a bacon rind.',
  boar: 'Charges straight, and never dodges. Cannot climb trees.',
  nag: 'Carries a load of 20. Goes home by itself the moment it is let go.',
  nightmare: 'Has lost its sleeper, and goes for whoever looks like them. One must attune to hurt it.',
  whisper: 'Wants a body, to finish a sentence. No weapon touches it: it must be conjured.',
}

/** How to play each of our foes and bystanders. Only the GM's library fetches it. */
export const en: Record<keyof typeof fr, string> = {
  'template.brigand.text': 'Asks for your purse, and will settle for your lunch. Runs at the first serious wound.',
  'template.guard.text': 'Enforces a by-law that he has never seen written down. Calls for help before he strikes.',
  'template.archer.text': 'Shoots at the tallest from a distance, and bolts when anyone comes near.',
  'template.chief.text': 'Talks first, and well. A match for two travellers; bargains once nobody else is standing.',
  'template.brute.text': 'Charges, then grapples. Stops dead if anyone asks for his opinion.',
  'template.duellist.text': 'Is looking for an insult. Strikes with finesse, and bows at first blood.',
  'template.cutpurse.text': 'Bumps, apologises and runs. If caught, hands back somebody else’s purse.',
  'template.innkeeper.text':
    'A meal is 5 deniers, straw 3, a bed 12, a jug 2. Knocks off a denier for each piece of news.',
  'template.pedlar.text': 'Sells everything at double, and is back from a country that was not there on the way out.',
  'template.peasant.text':
    'Has never been over the hill, and doubts that it has another side. Gives a bed for a chore.',
  'template.boatman.text': 'Two deniers to cross. Names the real price in midstream.',
  'template.healer.text': 'A sol a wound, herbs extra. The less serious it is, the more she scolds.',
  'template.scholar.text': 'Answers anything for 20 deniers, and what nobody asked for free.',
  'template.minstrel.text': 'Already knows a song about the travellers. It ends badly, but he could change that.',
  'creature.wolf.text': beasts.wolf,
  'template.wolf.text': beasts.wolf,
  'creature.donkey.text': beasts.donkey,
  'template.donkey.text': beasts.donkey,
  'creature.bear.text': beasts.bear,
  'template.bear.text': beasts.bear,
  'creature.hound.text': beasts.hound,
  'template.hound.text': beasts.hound,
  'creature.boar.text': beasts.boar,
  'template.boar.text': beasts.boar,
  'creature.nag.text': beasts.nag,
  'template.nag.text': beasts.nag,
  'entity.nightmare.text': beasts.nightmare,
  'template.nightmare.text': beasts.nightmare,
  'entity.whisper.text': beasts.whisper,
  'template.whisper.text': beasts.whisper,
}
