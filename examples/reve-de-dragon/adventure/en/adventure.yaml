paravent: 1
game: reve-de-dragon
gameVersion: 2
name: The Lodger in the Well

characters:
  - name: Ombeline
    role: player
    tagline: A high dreamer, never entirely here
    notes: |-
      For nine nights, whenever you close your eyes, a sweating young man has asked you, “Well?” He looks so hopeful that you no longer dare to sleep. You have been walking towards his voice, and the other three followed because you seemed to know the way.

      You left home saying “back in a minute”. That was six years ago.

      Your magic is in the Dream tab. Each spell is cast from its own terrain, and your half-dream is waiting in a city.
    sheet:
      characteristics:
        {
          size: 9,
          appearance: 12,
          constitution: 10,
          strength: 9,
          agility: 11,
          dexterity: 11,
          sight: 12,
          hearing: 12,
          smellTaste: 10,
          will: 13,
          intellect: 13,
          empathy: 14,
          dream: 14,
          luck: 10,
        }
      skills:
        {
          singing: 3,
          running: 0,
          cooking: -3,
          dancing: 1,
          drawing: 2,
          stealth: 1,
          climbing: 0,
          jumping: 0,
          seduction: 2,
          vigilance: 2,
          unarmed: 0,
          dagger: 1,
          sword1: 0,
          sword2: 0,
          dodge: 3,
          axe1: 0,
          axe2: 0,
          spear: 0,
          mace1: 0,
          mace2: 2,
          acting: 0,
          music: 0,
          survivalOutdoors: 0,
          survivalForest: 0,
          survivalSwamp: 0,
          swimming: -2,
          astrology: -2,
          botany: 0,
          writing: 2,
          legends: 3,
          medicine: -1,
          zoology: 0,
          oniros: 3,
          hypnos: 3,
          narcos: 0,
        }
      archetype:
        {
          singing: 11,
          dodge: 10,
          legends: 9,
          oniros: 9,
          hypnos: 8,
          drawing: 8,
          seduction: 8,
          vigilance: 7,
          mace2: 7,
          writing: 7,
          dancing: 7,
          stealth: 6,
          dagger: 6,
          running: 6,
          climbing: 6,
          jumping: 6,
          unarmed: 5,
          sword1: 5,
          sword2: 5,
          axe1: 5,
          axe2: 5,
          spear: 5,
          mace1: 4,
          acting: 4,
          music: 4,
          survivalOutdoors: 4,
          survivalForest: 4,
          survivalSwamp: 4,
          botany: 4,
          zoology: 3,
          narcos: 3,
          medicine: 3,
          swimming: 3,
          astrology: 3,
          cooking: 3,
          tinkering: 3,
          polearm: 3,
          shield: 2,
          flail: 2,
          crossbow: 2,
          bow: 2,
          sling: 2,
          throwingDagger: 2,
          whip: 2,
          javelin: 2,
          carpentry: 2,
          trade: 1,
          riding: 1,
          masonry: 1,
          pickpocket: 1,
          disguise: 1,
          survivalCity: 1,
          survivalDesert: 1,
          survivalIce: 1,
          survivalMountain: 1,
          survivalUnderground: 1,
        }
      birthHour: reed
      age: "27"
      highDreamer: true
      spells: { well-feather: {}, well-mist: {}, well-rhyme: {}, well-feet: {} }
      weapons: { staff: staff, dagger: dagger }
      armour: padded
      halfDream: { cell: F11 }
      morale: 1
      purse: 310
      items:
        bandage: { kind: bandage, quantity: 6 }
        water: { kind: water, quantity: 10, encumbrance: 0.05 }
        food: { kind: food, quantity: 6, encumbrance: 0.1 }
        key: { name: Her own front-door key, encumbrance: 0.01 }
      routine: { sleepsAtNight: false }

  - name: Barnaby
    role: player
    tagline: A fairground astrologer, and a surgeon when he must
    notes: |-
      Your master left you a star chart with one star too many, right above this valley. They laughed at him until he died. You have walked a thousand miles to prove that the chart is right and the sky is wrong.

      You never admit that a reading might be mistaken. One in four is.

      On your sheet, Read the stars gives the day’s number, and so everyone’s lucky hours.
    sheet:
      characteristics:
        {
          size: 11,
          appearance: 10,
          constitution: 11,
          strength: 10,
          agility: 9,
          dexterity: 14,
          sight: 14,
          hearing: 10,
          smellTaste: 11,
          will: 11,
          intellect: 15,
          empathy: 12,
          dream: 12,
          luck: 10,
        }
      skills:
        {
          tinkering: 3,
          running: -1,
          cooking: 0,
          drawing: 2,
          stealth: -1,
          climbing: -1,
          jumping: -1,
          vigilance: 2,
          unarmed: 0,
          dagger: 1,
          sword1: 0,
          sword2: 0,
          dodge: 2,
          axe1: 0,
          axe2: 0,
          spear: 0,
          mace1: 2,
          mace2: 0,
          crossbow: 3,
          acting: 2,
          trade: 3,
          survivalCity: 0,
          survivalOutdoors: 0,
          survivalMountain: 0,
          surgery: 3,
          gaming: 0,
          jewellery: 0,
          locksmithing: -3,
          alchemy: 0,
          astrology: 1,
          botany: 2,
          writing: 3,
          legends: 1,
          medicine: 2,
          zoology: -3,
        }
      archetype:
        {
          tinkering: 11,
          crossbow: 10,
          trade: 9,
          surgery: 9,
          writing: 8,
          drawing: 8,
          vigilance: 8,
          dodge: 7,
          mace1: 7,
          acting: 7,
          botany: 7,
          medicine: 6,
          dagger: 6,
          astrology: 6,
          legends: 6,
          cooking: 6,
          unarmed: 5,
          sword1: 5,
          sword2: 5,
          axe1: 5,
          axe2: 5,
          spear: 5,
          mace2: 4,
          survivalCity: 4,
          survivalOutdoors: 4,
          survivalMountain: 4,
          gaming: 4,
          jewellery: 4,
          alchemy: 4,
          running: 3,
          stealth: 3,
          climbing: 3,
          jumping: 3,
          locksmithing: 3,
          zoology: 3,
          singing: 3,
          dancing: 3,
          seduction: 2,
          polearm: 2,
          shield: 2,
          flail: 2,
          bow: 2,
          sling: 2,
          throwingDagger: 2,
          whip: 2,
          javelin: 2,
          carpentry: 1,
          riding: 1,
          masonry: 1,
          music: 1,
          pickpocket: 1,
          disguise: 1,
          survivalDesert: 1,
          survivalForest: 1,
          survivalIce: 1,
          survivalSwamp: 1,
        }
      birthHour: falcon
      age: "52"
      weapons: { lightMace: lightMace, dagger: dagger }
      armour: softLeather
      purse: 840
      items:
        bandage: { kind: bandage, quantity: 24 }
        water: { kind: water, quantity: 20, encumbrance: 0.05 }
        food: { kind: food, quantity: 6, encumbrance: 0.1 }
        meritoine: { kind: meritoine, quantity: 18 }
        chart: { name: "Star chart, with one star too many", encumbrance: 0.1 }
      routine: { sleepsAtNight: false }

  - name: Hersende
    role: player
    tagline: Carries the sword, and watches her step
    notes: |-
      You were born in Mischance, and fell off the table within the minute. When you were seven, your mother put you on a pedlar’s cart so that nothing more would happen to you. You are back with a sword, a shield, and a few things to say to the people up the hill.

      You have not told the others. Mother Nevermind, who delivered you, will know you by the bump.

      You do not hit people who cannot defend themselves. It is very trying.
    sheet:
      characteristics:
        {
          size: 13,
          appearance: 10,
          constitution: 14,
          strength: 14,
          agility: 13,
          dexterity: 11,
          sight: 12,
          hearing: 11,
          smellTaste: 10,
          will: 13,
          intellect: 10,
          empathy: 10,
          dream: 12,
          luck: 7,
        }
      skills:
        {
          tinkering: 2,
          singing: 0,
          running: 3,
          cooking: 1,
          stealth: 1,
          climbing: 3,
          jumping: 3,
          vigilance: 3,
          shield: 3,
          unarmed: 3,
          dagger: 2,
          sword1: 3,
          sword2: 0,
          dodge: 3,
          axe1: 0,
          axe2: 0,
          spear: 2,
          mace1: 0,
          mace2: 0,
          bow: 1,
          sling: 0,
          javelin: 0,
          carpentry: 2,
          riding: 1,
          masonry: 0,
          survivalOutdoors: 2,
          survivalForest: 0,
          survivalSwamp: 3,
          survivalMountain: 0,
          surgery: 0,
          leatherwork: -2,
          metalwork: 0,
          swimming: 1,
        }
      archetype:
        {
          running: 11,
          climbing: 10,
          jumping: 9,
          vigilance: 9,
          shield: 8,
          unarmed: 8,
          sword1: 8,
          dodge: 7,
          survivalSwamp: 7,
          tinkering: 7,
          dagger: 7,
          spear: 6,
          carpentry: 6,
          survivalOutdoors: 6,
          cooking: 6,
          stealth: 6,
          bow: 5,
          riding: 5,
          swimming: 5,
          singing: 5,
          sword2: 5,
          axe1: 5,
          axe2: 4,
          mace1: 4,
          mace2: 4,
          sling: 4,
          javelin: 4,
          masonry: 4,
          survivalForest: 4,
          survivalMountain: 3,
          surgery: 3,
          metalwork: 3,
          leatherwork: 3,
          dancing: 3,
          drawing: 3,
          seduction: 3,
          polearm: 3,
          flail: 2,
          crossbow: 2,
          throwingDagger: 2,
          whip: 2,
          acting: 2,
          trade: 2,
          music: 2,
          pickpocket: 2,
          disguise: 2,
          survivalCity: 1,
          survivalDesert: 1,
          survivalIce: 1,
          survivalUnderground: 1,
          acrobatics: 1,
          gaming: 1,
          juggling: 1,
          sailing: 1,
          jewellery: 1,
          locksmithing: 1,
        }
      birthHour: swords
      age: "29"
      weapons: { dragonSword: dragonSword, mediumShield: mediumShield, dagger: dagger }
      armour: thickLeather
      destiny: 1
      purse: 220
      items:
        bandage: { kind: bandage, quantity: 6 }
        water: { kind: water, quantity: 10, encumbrance: 0.05 }
        food: { kind: food, quantity: 6, encumbrance: 0.1 }
        rope: { name: Rope (15 m), encumbrance: 0.6 }
      routine: { sleepsAtNight: false }

  - name: Fife
    role: player
    tagline: Musician and gambler, seldom two nights in one place
    notes: |-
      A man to whom you owe forty sols told you of a village where nobody ever loses. You mean to find out the trick, and take it with you. If it is an object, you have large pockets.

      You cheat, but only happy people. And you have never been able to let anyone cry without playing them something.

      When a roll fails, the table offers you a call on luck. You have more than anyone, but the points you spend do not come back.
    sheet:
      characteristics:
        {
          size: 9,
          appearance: 14,
          constitution: 10,
          strength: 10,
          agility: 14,
          dexterity: 14,
          sight: 11,
          hearing: 13,
          smellTaste: 9,
          will: 9,
          intellect: 10,
          empathy: 11,
          dream: 11,
          luck: 15,
        }
      skills:
        {
          singing: 2,
          running: 3,
          dancing: 2,
          stealth: 3,
          climbing: 2,
          jumping: 2,
          seduction: 3,
          vigilance: 2,
          unarmed: 1,
          dagger: 3,
          sword1: 2,
          sword2: 0,
          dodge: 3,
          axe1: 0,
          axe2: 0,
          spear: 0,
          mace1: 0,
          mace2: 0,
          throwingDagger: 1,
          acting: 3,
          trade: 1,
          riding: 0,
          music: 3,
          pickpocket: 3,
          disguise: 0,
          survivalCity: 2,
          survivalOutdoors: 0,
          acrobatics: 0,
          gaming: 3,
          juggling: -1,
          swimming: 0,
          locksmithing: 1,
        }
      archetype:
        {
          running: 11,
          stealth: 10,
          seduction: 9,
          dagger: 9,
          dodge: 8,
          acting: 8,
          music: 8,
          pickpocket: 7,
          gaming: 7,
          singing: 7,
          dancing: 7,
          climbing: 6,
          jumping: 6,
          vigilance: 6,
          sword1: 6,
          survivalCity: 6,
          unarmed: 5,
          throwingDagger: 5,
          trade: 5,
          locksmithing: 5,
          sword2: 5,
          axe1: 5,
          axe2: 4,
          spear: 4,
          mace1: 4,
          mace2: 4,
          riding: 4,
          disguise: 4,
          survivalOutdoors: 4,
          acrobatics: 3,
          swimming: 3,
          juggling: 3,
          tinkering: 3,
          cooking: 3,
          drawing: 3,
          polearm: 3,
          shield: 3,
          flail: 2,
          crossbow: 2,
          bow: 2,
          sling: 2,
          whip: 2,
          javelin: 2,
          carpentry: 2,
          masonry: 2,
          survivalDesert: 2,
          survivalForest: 1,
          survivalIce: 1,
          survivalSwamp: 1,
          survivalMountain: 1,
          survivalUnderground: 1,
          surgery: 1,
          leatherwork: 1,
          metalwork: 1,
          sailing: 1,
          jewellery: 1,
        }
      birthHour: acrobatFish
      age: "23"
      weapons: { halfDragonSword: halfDragonSword, dagger: dagger }
      armour: softLeather
      morale: 2
      purse: 12
      items:
        bandage: { kind: bandage, quantity: 6 }
        water: { kind: water, quantity: 10, encumbrance: 0.05 }
        food: { kind: food, quantity: 6, encumbrance: 0.1 }
        pipe: { name: Elder-wood fife, encumbrance: 0.05 }
        dice: { name: "Three dice, two of them honest", encumbrance: 0.01 }
      routine: { sleepsAtNight: false }

  - name: Mother Nevermind
    tagline: The midwife of Mischance, with a cooking pot on her head
    notes: |-
      Wants the star for her hamlet; underneath, wants credit for her work. Knows that Mirabelle was born before the star fell. Will go up to Windfall if she is promised her twelve deniers.

      “That’ll come down. There.”

  - name: Mirabelle
    tagline: A tall young woman without a scratch on her
    notes: |-
      Wants to fail at something that matters. Slips down to Mischance in secret. Believes that she will die if the star leaves, and has quietly made up her mind to it. Goes up every evening to tell her father about her day.

      “And does it hurt for long? Oh, lucky you!”

  - name: Perpetua
    tagline: Innkeeper and mayor of Windfall
    notes: |-
      Wants nothing to change. Believes that her daughter will die if the star leaves. Has not looked her husband in the face since she grew old enough to be his mother. Gives in to two proofs.

      “You were about to say that you agree.”

  - name: Zenith
    tagline: The village astrologer. Says seven
    notes: |-
      Wants to run away, and to be stopped. Knows that the star goes out at dawn tomorrow, and that the miracle which earned him his tower never happened.

      “It is certain. No. But it is likely. No again.”

  - name: Theodule
    tagline: A young man with his fist in the air
    notes: |-
      Wants to know if it is a girl. Thinks that he has been holding on for a quarter of an hour. Sometimes hears a woman telling him about her day, and takes her for the midwife.

      “No hurry, no hurry at all.”

  - name: Little Latecomer
    tagline: A star, in a shawl
    notes: |-
      Wants to go home, and will not be the first to say so. Knows that she is going out. Saw that the child was already born.

      “Please don’t go to any trouble.”

  - name: The Jinx
    tagline: Thirty-one years of mishaps, in one heap
    notes: |-
      Wants to deliver. Hits whoever has the most luck points, finishes nobody off, and stops if someone signs its receipt.

      “Just need a signature.”
    role: foe
    sheet:
      kind: creature
      nature: incarnate
      characteristics: { size: 18, dream: 13 }
      damageBonus: 1
      speed: 8/16
      skills: { ladder: { name: Ladder, score: 13, level: 3, damage: 1, parries: true } }

content:
  spell:
    well-feather:
      entry:
        name: Thistledown
        path: oniros
        terrains: [plains]
        difficulty: -3
        cost: 2
        effect: For an hour the target falls like a feather, and the wind notices.
    well-mist:
      entry:
        name: Pocket Mist
        path: oniros
        terrains: [marsh, lake, hills]
        difficulty: -3
        cost: 2
        effect: Ten paces of fog, which follow the dreamer like a dog for ten minutes.
    well-rhyme:
      entry:
        name: Rhyming Truth
        path: hypnos
        terrains: [city]
        difficulty: -4
        cost: 3
        resistible: true
        effect: The target answers the next question truthfully, but in verse.
    well-feet:
      entry:
        name: Two Left Feet
        path: hypnos
        terrains: [city, chasm]
        difficulty: -4
        cost: 2
        resistible: true
        condition: well-clumsy
        effect: The target is at −3 on every roll for ten rounds.
    well-rite:
      entry:
        name: Letting Go
        path: oniros
        difficulty: -6
        cost: 4
        cell: E10
        ritual: true
        effect: Undoes Theodule’s knot. From the Lyre to the Sleeping Castle, one try an hour.
  houseConditions:
    well-clumsy:
      entry:
        name: Two left feet
        value: -3
        lasts: 60
  head:
    well-thread:
      entry:
        name: The star’s thread
        frequency: 0
        dreamersOnly: true
        acts: { quest: { bars: nothing }, where: { cells: [E10] } }
        effect: Someone is holding the other end.
  template:
    well-lad:
      entry:
        name: Lucky Lad
        sheet:
          role: foe
          characteristics: { size: 12, constitution: 11, strength: 12, luck: 18 }
          skills: { unarmed: 1, dodge: 0, vigilance: -2, gaming: 0 }
          armour: padded
          purse: 30
      description: Guards the well with his hands in his pockets. Surrenders at the first wound.
  entity:
    well-snag:
      entry:
        name: Snag
        characteristics: { size: 2, dream: 9 }
        damageBonus: -2
        speed: 12/24
        skills: { trip: { name: Trip, score: 10, level: 0, damage: 0 } }
      description: "A small mishap on legs: a rake, one stair too many, a loose bootlace."
