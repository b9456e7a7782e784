paravent: 1
game: redon
name: The Dry Duel
characters:
  - name: Isaure de Brèche
    role: player
    tagline: A fencer, with a white comma on one cheekbone
    notes: |-
      You are the champion of Shards. Cazal was your master for six years. Nine years ago, back from his first dry duel, he shut his school without a word; when you demanded a reason, he gave you that scar. You want to beat him. You want the reason more.

      You know that he used to get through three carafes a lesson.

      In a fight: Renan’s pass, every other round, makes your attack hard to parry. Thirst would cost you your second attack.
    sheet:
      race: human
      profession: fencer
      level: 7
      experience: 2300
      heightCm: 174
      weightKg: 63
      qualities:
        {
          courage: 14,
          intelligence: 11,
          charisma: 12,
          dexterity: 15,
          strength: 14,
          wisdom: 9,
          constitution: 11,
          perception: 11,
        }
      baseLife: 52
      attack: 14
      parry: 10
      skills: { etiquette: 3, gambling: 2, riding: 2, persuasion: 2 }
      training: { sumorian: true, moves: [renan, scarringTouch, quitterface, delgado, changeOfHand, bladeBreaker] }
      belongings: { rapier: rapier, poniard: poniard, jacket: leather, shirt: clothing }
      purse: 12
  - name: Nahel
    role: player
    tagline: A ranger, born in Shards, who squints even at night
    notes: |-
      You are the guide. Three years ago, while you were away with a caravan, your mother Dulcie walked out on the Table so as not to leave you her water debt. You were bringing home enough to pay it. You were four days late, and you have never spent the money.

      You searched for her body in secret, though it is forbidden. Salt keeps everything, even flies. You found nothing.

      In a fight: the bow from afar, the sabre up close.
    sheet:
      race: human
      profession: ranger
      level: 6
      experience: 1700
      heightCm: 171
      weightKg: 62
      qualities:
        {
          courage: 12,
          intelligence: 10,
          charisma: 9,
          dexterity: 15,
          strength: 12,
          wisdom: 11,
          constitution: 13,
          perception: 15,
        }
      baseLife: 47
      attack: 13
      parry: 10
      skills: { tracking: 4, hunting: 1, survival: 2, animalLore: 1 }
      belongings: { sabre: sabre, bow: shortBow, robe: clothing, jacket: leather }
      purse: 112
  - name: Tobias
    role: player
    tagline: A warrior monk, as broad as a wellhead
    notes: |-
      You dug wells for twenty years, until one of them closed on your apprentice. You took the habit, and swore never to leave anyone behind again. Your order is lending you to Shards for nothing.

      The town fountain bothers you. Its pipe does not come from the Sluice. It comes from the desert.

      In a fight: fists, feet and forehead. A sequence can land three or four blows in a row. Nobody holds their breath longer than you.
    sheet:
      race: human
      profession: warriorMonk
      level: 6
      experience: 1600
      heightCm: 180
      weightKg: 96
      qualities:
        {
          courage: 12,
          intelligence: 9,
          charisma: 10,
          dexterity: 12,
          strength: 15,
          wisdom: 13,
          constitution: 15,
          perception: 10,
        }
      baseLife: 50
      attack: 13
      parry: 10
      skills: { climbing: 3, swimming: 2, ropeUse: 2, theology: 1 }
      training: { kunTo: true, sequences: [albatross, gorilla, tiger] }
      belongings: { habit: clothing }
      purse: 2
  - name: Pimpernel
    role: player
    tagline: A hobbit physician, under a parasol larger than herself
    notes: |-
      Last year it was you who stitched up the champion of Shards. After forty hours without a drink he had neither spit nor tears. Cazal came to ask after him, and Cazal was crying. Real tears, the size of peas.

      That is medically impossible, and it keeps you awake. You volunteered as a second to find out.

      In a fight: Daze stuns, Flame dart burns, Balsamon closes wounds. None of them quenches thirst, and your astral energy will not come back on the way.
    sheet:
      race: hobbit
      profession: medic
      level: 5
      experience: 1200
      heightCm: 118
      weightKg: 34
      qualities:
        {
          courage: 10,
          intelligence: 15,
          charisma: 14,
          dexterity: 12,
          strength: 8,
          wisdom: 13,
          constitution: 13,
          perception: 12,
        }
      baseLife: 42
      attack: 11
      parry: 11
      astralEnergy: 45
      skills: { firstAid: 4, treatFever: 1, tasteAndSmell: 2 }
      spells: [balsamon, daze, flameDart]
      belongings: { parasol: { type: staff, name: Iron-shod parasol }, dress: clothing }
      purse: 20

  - name: Cazal
    role: neutral
    tagline: Champion of Fairwater, nine times the victor
    notes: |-
      Wants: to keep his forty-one hidden. And, whatever he says, to win.
      Hides: the spring under the Molehills. He drove Isaure away because she would have guessed within a week.
      Speaks: as in a lesson, with unvarying courtesy. “Again.”
    sheet:
      race: human
      profession: fencer
      level: 8
      experience: 3400
      heightCm: 176
      qualities:
        {
          courage: 14,
          intelligence: 13,
          charisma: 13,
          dexterity: 15,
          strength: 13,
          wisdom: 11,
          constitution: 10,
          perception: 13,
        }
      baseLife: 52
      attack: 15
      parry: 12
      training: { moves: [renan, scarringTouch, quitterface, jirganRagnar, delgado] }
      belongings: { rapier: rapier, jacket: leather }
  - name: Zephyrine
    tagline: A second for Fairwater, seventeen, as straight as a foil
    notes: |-
      Wants: to be like Cazal.
      Hides: she has drunk nothing since two days before the start.
      Speaks: in her master’s maxims, slightly misquoted.
  - name: Drinkwater
    tagline: Water bailiff of Fairwater, always sticky-fingered
    notes: |-
      Wants: water to stay scarce. A second spring would ruin him, unless it were his.
      Hides: he has had the other side’s flasks broken for three years.
      Speaks: with his mouth full, and calls everyone “my good soul”.
  - name: Mother Alum
    tagline: Judge of the duel, keeper of the register
    notes: |-
      Wants: a legal excuse to end all this. She will seize the first that is offered, but suggest none.
      Hides: her brother Fulbert walked out six years ago. Every summer since, someone has left mint on her register.
      Speaks: by the number of the article.
  - name: Marceline
    tagline: The elder of Shards
    notes: |-
      Wants: one year of water. Just one.
      Hides: she has taken three families’ debts in her own name, and her clogs are already polished.
      Speaks: one word at a time.
  - name: Hairline
    role: foe
    tagline: A scar from brow to chin, and a whip at her belt
    notes: |-
      Wants: to be paid without sweating.
      Hides: she keeps all her employers’ notes.
      Speaks: like a nanny. “My ducks.”
    sheet:
      race: human
      level: 5
      qualities:
        {
          courage: 13,
          intelligence: 12,
          charisma: 12,
          dexterity: 14,
          strength: 13,
          wisdom: 10,
          constitution: 12,
          perception: 12,
        }
      baseLife: 30
      attack: 14
      parry: 9
      training: { specialities: [whip] }
      belongings: { whip: whip, sabre: sabre, coat: padded }
  - name: Dulcie
    tagline: A small barefoot woman in an apron
    notes: |-
      Wants: to go home, and for Nahel to eat more.
      Hides: she has already tried twice to open the Bung.
      Speaks: very softly, and says terrible things. If Nahel shows her the hundred and twelve gold pieces, she sits down on the ground.
  - name: Fulbert Seven-Jars
    tagline: A former potter, in excellent health
    notes: |-
      Wants: to be left dead.
      Hides: the Bung. And that he misses his sister, the judge: it is he who sends the mint.
      Speaks: of his life in the past tense.

content:
  template:
    dry-duel-breaker:
      entry:
        name: Pot-breaker
        sheet:
          role: foe
          race: human
          level: 2
          qualities: { courage: 9, dexterity: 11, strength: 14 }
          baseLife: 16
          attack: 12
          parry: 6
          belongings: { club: club, coat: padded }
          purse: 2
      description: Paid by the flask. Swings at chest height, and apologises.
    dry-duel-second:
      entry:
        name: Gullet brother
        sheet:
          role: foe
          race: human
          profession: bravo
          level: 5
          qualities: { courage: 12, intelligence: 8, dexterity: 13, strength: 14, constitution: 12 }
          baseLife: 42
          attack: 13
          parry: 10
          training: { fencer: true, moves: [changeOfHand] }
          belongings: { rapier: rapier, jacket: leather }
          purse: 15
      description: One starts the sentences, and the other does not finish them. They both go for the weakest.
    dry-duel-beast:
      entry:
        name: The Abbess
        sheet:
          role: foe
          heightCm: 400
          weightKg: 280
          qualities:
            {
              courage: 14,
              intelligence: 2,
              charisma: 3,
              dexterity: 10,
              strength: 17,
              wisdom: 6,
              constitution: 16,
              perception: 14,
            }
          baseLife: 60
          attack: 12
          parry: 4
          naturalProtection: 1
          belongings: { fangs: fangs }
      description: Pink and blind, with a ruff of gills. She attacks whatever is loudest.
  weapon:
    dry-duel-rapier:
      entry: { name: Parch, bonus: 4, trait: fencing, price: 200 }
      description: Cazal’s rapier. Forty-one small crosses have hardly dulled the point.
  thing:
    dry-duel-gourd:
      entry: { name: Sealed flask }
      description: Fired clay, red wax, and enough to quench one person. Whoever breaks the seal does not draw.
    dry-duel-note:
      entry: { name: Peach-stained note }
      description: “Four flasks, same as last year. Leave the old man alone. Water the Gullets. D.”
    dry-duel-herb:
      entry: { name: Bunch of mint }
      description: Fresh. In the middle of the Table, that is evidence.
    dry-duel-salve:
      entry: { name: Dead men’s salve, price: 15 }
      description: Silt, mint and salamander slime. One pot is worth a Balsamon of 8 points.
    dry-duel-key:
      entry: { name: Key of the Sluice }
      description: Whoever holds it is Keeper of the Table for a year.
