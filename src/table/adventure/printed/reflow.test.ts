import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { joinerOf } from './hyphens.ts'
import { reflow } from './reflow.ts'

const magazine = readFileSync('tests/fixtures/adventure/magazine.txt', 'utf8')

it.each(['\n', '\r\n'])('sets a scenario as a magazine prints it, with %j', (end) => {
  expect(reflow(magazine.replaceAll('\n', end)).split('\n\n')).toEqual([
    '# LE GUÉ DES BRUMES',
    'Un scénario pour Rêve de Dragon',
    'Les voyageurs arrivent un soir au bord d’une rivière que personne ne traverse plus. Le passeur a disparu, ' +
      'le bourgmestre ment, et quelque chose chante sous l’eau dès que tombe la nuit.',
    '## L’ARRIVÉE',
    'La route descend vers la rivière entre deux haies de prunelliers. Il pleut depuis le matin, et les ' +
      'voyageurs sont fourbus. Peut-être remarqueront-ils, sur un jet de VUE/Vigilance à -2, que la corde du bac ' +
      'a été tranchée net. Le bac lui-même gît plus bas, dans les roseaux, à une portée de flèche de Saint-Aubin.',
    'Une vieille femme les attend sous l’auvent – elle file sans regarder ses mains – et lève enfin la tête :',
    '— Vous cherchez le passeur ? Vous n’êtes pas les premiers.',
    '— Où est-il ?',
    '— Demandez donc au bourgmestre, dit-elle. Il vous répondra peut-être lui-même.',
    '### La cabane du passeur',
    'La porte n’est pas fermée. En fouillant, on trouve sans peine les objets suivants :',
    '- une lanterne sourde, encore tiède, posée sur la table ;\n- trois sols ;\n- une lettre cachetée.',
    'Il faut réussir INTELLECT/Écriture à 0 pour la déchiffrer, car l’encre a coulé. Elle donne rendez-vous au ' +
      'moulin, c’est-à-dire chez Gauvard, à l’heure du Serpent.',
    '## Scène 2 : le moulin',
    'Trois issues s’offrent alors aux voyageurs :',
    '1. payer le bourgmestre, qui demande pour cela dix sols ;\n2. passer à la nage.',
    'La loutre attaque quiconque entre dans l’eau.',
    [
      'Loutre des brumes',
      'TAILLE 6, CONSTITUTION 10, FORCE 8,',
      'PERCEPTION 14, VOLONTÉ 9, RÊVE 11',
      'Morsure 13 niv +3 init 9 +dom +0',
      'Esquive 14 niv +4',
      'Discrétion 13 niv +4, Vigilance 14 niv +3',
    ].join('  \n'),
    'Blessée, elle plonge et ne revient qu’à la nuit tombée, avec toute sa famille.',
  ])
})

it.each([
  'peut-|être',
  'lui-|même',
  'celui-|ci',
  'a-t-|il',
  'est-|ce',
  'prenez-|le',
  'demi-|rêve',
  'haut-|rêvant',
  'au-|dessus',
  'sous-|bois',
  'Saint-|Jean',
  'dix-|sept',
  'porte-|bonheur',
  'ODO-|GOÛT',
])('keeps the hyphen of %s', (word) => {
  expect(joinerOf('')(...word.split('|'))).toBe(word.replace('|', ''))
})

it.each([
  'voi-|ci',
  'voi-|là',
  'ce-|lui',
  'poin-|tu',
  'mi-|lieu',
  'porte-|rait',
  'sous-|traire',
  'contre-|bande',
  'au-|berge',
  'CONSTI-|TUTION',
])('drops the hyphen of %s', (word) => {
  expect(joinerOf('')(...word.split('|'))).toBe(word.replace('-|', ''))
})

it('spells a word as the text does elsewhere', () => {
  expect(joinerOf('Un gobe-lune passe.')('le gobe-', 'lune')).toBe('le gobe-lune')
})

it.each([
  [
    'a paragraph to a line',
    'Le gué\nIl pleut.\nLa nuit tombe sur le village.',
    '## Le gué\n\nIl pleut.\n\nLa nuit tombe sur le village.',
  ],
  [
    'verses',
    'Elle chante :\nDors, mon passeur\nSous l’eau qui dort\nPuis elle se tait.',
    'Elle chante :\n\nDors, mon passeur  \nSous l’eau qui dort\n\nPuis elle se tait.',
  ],
  [
    'a question over a section',
    'Il dort.\nEt s’ils refusent ?\nIl part.',
    'Il dort.\n\n## Et s’ils refusent ?\n\nIl part.',
  ],
  ['signs that are marks in Markdown', 'Prix* du bac.\n#1 des dangers.', 'Prix\\* du bac.\n\n\\#1 des dangers.'],
  [
    'a sentence that opens on figures',
    'VUE à -2, OUÏE à -3 ou RÊVE à -4 (1d6)\npermettent de voir venir la loutre.',
    'VUE à -2, OUÏE à -3 ou RÊVE à -4 (1d6) permettent de voir venir la loutre.',
  ],
])('reads %s', (_what, text, markdown) => {
  expect(reflow(text)).toBe(markdown)
})

it.each([
  [
    'Lisez ou paraphrasez ceci :\n\n« Il pleut. »\n\nLe maire ment.',
    'Lisez ou paraphrasez ceci :\n\n> [!lire]\n> « Il pleut. »\n\nLe maire ment.',
  ],
  [
    'Read aloud:\n\n“It rains.\n\nNobody comes.”\n\nThe mayor lies.',
    'Read aloud:\n\n> [!read]\n> “It rains.\n>\n> Nobody comes.”\n\nThe mayor lies.',
  ],
  ['Lisez ceci : « Il pleut. »', 'Lisez ceci :\n\n> [!lire]\n> « Il pleut. »'],
  ['Read aloud: “It rains.” The mayor lies.', 'Read aloud:\n\n> [!read]\n> “It rains.”\n\nThe mayor lies.'],
  ['Le maire avoue : « Je mens. »', 'Le maire avoue : « Je mens. »'],
  ['Lisez ceci : « Il pleut », puis attendez.', 'Lisez ceci : « Il pleut », puis attendez.'],
  // A quotation that is never closed must not take what follows to the players.
  ['À lire :\n\n« Il pleut.\n\nLe maire ment.', 'À lire :\n\n> [!lire]\n> « Il pleut.\n\nLe maire ment.'],
  [
    'À lire :\n\n« Il pleut.\n\nLe maire, dit « le Gros », ment.',
    'À lire :\n\n> [!lire]\n> « Il pleut.\n\nLe maire, dit « le Gros », ment.',
  ],
  ['Ne lisez pas ceci :\n\nLe maire ment.', 'Ne lisez pas ceci :\n\nLe maire ment.'],
  ['Lisez la suite. Le maire avoue :\n\n« Je mens. »', 'Lisez la suite. Le maire avoue :\n\n« Je mens. »'],
])('makes a passage of what the text says to read aloud: %j', (printed, markdown) => {
  expect(reflow(printed)).toBe(markdown)
})
