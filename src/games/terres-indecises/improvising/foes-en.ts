import type { fr } from './foes-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'creature.pirate.text':
    'One pistol shot, then the machete. Changes sides once All busted, and asks if meals are included.',
  'creature.guard.text':
    'Three days from retirement, and has been for years. His legs are unarmoured, and he knows it.',
  'creature.musketeer.text': 'Announces his name, his titles and where he is aiming. It gives you time.',
  'creature.ironclad.text': 'No use slashing: stab or thump. Once on the ground, he stays there.',
  'creature.hedgeMage.text': 'Four sparks and no more. After that he threatens a fifth.',
  'creature.wolf.text': 'Hunts in a pack, and leaves at the first gunshot, pretending to have heard something else.',
  'creature.bear.text': 'Was here first. Calms down for honey, or a sincere apology.',
  'creature.cutpurse.text': 'Runs as soon as he is Bruised. Leaves a receipt.',
  'creature.bouncer.text': 'Aims for the head, to knock out. Knows one sentence: “Not in those boots.”',
  'creature.customsOfficer.text': 'Taxes anything he can name. Shoots only once the form is filled in.',
  'creature.blaster.text':
    'Deaf as a post, he hears neither threats nor surrenders. One shot, then he reloads, whistling.',
  'creature.bountyHunter.text':
    'Is after only one of them, alive. The portrait is so bad that there is room to argue which.',
  'creature.pirateCaptain.text': 'Spends her Destiny on showing off. Drops everything to catch her hat.',
  'creature.skeleton.text': 'Guards a tomb from nine to five, with a break. Never gives chase: not his department.',
  'creature.troll.text':
    'Carries off whatever was pointed at, occupants included. Barely dodges: it has never occurred to him.',
  'creature.gull.text': 'Is after the packed lunch. Cannot really tell a packed lunch from a lutin.',
  'creature.goat.text': 'Waits for someone to lean over and admire the drop.',
  'creature.cheese.text': 'Forgotten in a cellar for thirty years. Thick rind; terrified of bread.',
  'creature.dragon.text':
    'Sleeps on a heap of weathervanes. Pushes things off the edge of islands while looking at you.',
  'template.innkeeper.text': 'Keeps a price tag on all the furniture, to save time after the brawl.',
  'template.hawker.text': 'Has just what you need. It was in your bag a minute ago.',
  'template.clerk.text': 'Knows everything, but you want the other window. He is also the other window.',
  'template.ferryman.text': 'Guarantees the departure. Arrival is up to the island.',
}
