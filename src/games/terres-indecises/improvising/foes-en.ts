import type { fr } from './foes-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'creature.pirate':
    'One pistol shot, then the machete. Changes sides once All busted, and asks if meals are included.',
  'creature.guard': 'Three days from retirement, and has been for years. His legs are unarmoured, and he knows it.',
  'creature.musketeer': 'Announces his name, his titles and where he is aiming. It gives you time.',
  'creature.ironclad': 'No use slashing: stab or thump. Once on the ground, he stays there.',
  'creature.hedgeMage': 'Four sparks and no more. After that he threatens a fifth.',
  'creature.wolf': 'Hunts in a pack, and leaves at the first gunshot, pretending to have heard something else.',
  'creature.bear': 'Was here first. Calms down for honey, or a sincere apology.',
  'creature.cutpurse': 'Runs as soon as he is Bruised. Leaves a receipt.',
  'creature.bouncer': 'Aims for the head, to knock out. Knows one sentence: “Not in those boots.”',
  'creature.customsOfficer': 'Taxes anything he can name. Shoots only once the form is filled in.',
  'creature.blaster': 'Deaf as a post, he hears neither threats nor surrenders. One shot, then he reloads, whistling.',
  'creature.bountyHunter':
    'Is after only one of them, alive. The portrait is so bad that there is room to argue which.',
  'creature.pirateCaptain': 'Spends her Destiny on showing off. Drops everything to catch her hat.',
  'creature.skeleton': 'Guards a tomb from nine to five, with a break. Never gives chase: not his department.',
  'creature.troll':
    'Carries off whatever was pointed at, occupants included. Barely dodges: it has never occurred to him.',
  'creature.gull': 'Is after the packed lunch. Cannot really tell a packed lunch from a lutin.',
  'creature.goat': 'Waits for someone to lean over and admire the drop.',
  'creature.cheese': 'Forgotten in a cellar for thirty years. Thick rind; terrified of bread.',
  'creature.dragon': 'Sleeps on a heap of weathervanes. Pushes things off the edge of islands while looking at you.',
  'template.innkeeper': 'Keeps a price tag on all the furniture, to save time after the brawl.',
  'template.hawker': 'Has just what you need. It was in your bag a minute ago.',
  'template.clerk': 'Knows everything, but you want the other window. He is also the other window.',
  'template.ferryman': 'Guarantees the departure. Arrival is up to the island.',
}
