paravent: 1
game: reve-de-dragon
gameVersion: 2
name: Une étoile en pension

characters:
  - name: Ombeline
    role: player
    tagline: Haut-rêvante, toujours un peu ailleurs
    notes: |-
      Depuis neuf nuits, dès que vous fermez l’œil, un jeune homme en sueur vous demande : « Alors ? » Il a l’air si plein d’espoir que vous n’osez plus dormir. Vous avez marché dans la direction de sa voix, et les trois autres vous ont suivie parce que vous aviez l’air de savoir.

      Vous êtes partie de chez vous en disant « je reviens tout de suite ». C’était il y a six ans.

      Votre magie est dans l’onglet Rêve. Chaque sort se lance depuis un terrain : votre demi-rêve attend dans une cité.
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
        key: { name: La clé de chez elle, encumbrance: 0.01 }
      routine: { sleepsAtNight: false }

  - name: Barnabé
    role: player
    tagline: Astrologue de foire, chirurgien par nécessité
    notes: |-
      Votre maître vous a légué une carte du ciel qui porte une étoile de trop, juste au-dessus de cette vallée. On a ri de lui jusqu’à sa mort. Vous avez fait quatre cents lieues pour prouver que la carte est juste, et que c’est le ciel qui se trompe.

      Vous n’avouez jamais qu’une lecture pourrait être fausse. Elle l’est une fois sur quatre.

      Sur votre feuille, Lire les astres donne le nombre du jour, donc les heures fastes de chacun.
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
        chart: { name: "Carte du ciel, avec une étoile de trop", encumbrance: 0.1 }
      routine: { sleepsAtNight: false }

  - name: Hersende
    role: player
    tagline: Porte l’épée, et regarde où elle met les pieds
    notes: |-
      Vous êtes née à Malencontre, et tombée de la table dans la minute. À sept ans, votre mère vous a mise dans la charrette d’un colporteur pour qu’il ne vous arrive plus rien. Vous revenez avec une épée, un bouclier, et l’envie de dire deux mots à ceux d’en haut.

      Vous ne l’avez pas dit aux autres. Mère Tantpis, qui vous a mise au monde, vous reconnaîtra à la bosse.

      Vous ne frappez pas quelqu’un qui ne sait pas se défendre. C’est très contrariant.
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
        rope: { name: Corde (15 m), encumbrance: 0.6 }
      routine: { sleepsAtNight: false }

  - name: Pipeau
    role: player
    tagline: Musicien, joueur, rarement deux nuits au même endroit
    notes: |-
      Un homme à qui vous devez quarante sols vous a parlé d’un bourg où personne ne perd jamais. Vous comptez découvrir le truc, et l’emporter. Si c’est un objet, vous avez de grandes poches.

      Vous trichez, mais seulement contre les gens heureux. Et vous n’avez jamais pu laisser quelqu’un pleurer sans lui jouer quelque chose.

      Quand un jet rate, la table vous propose l’appel à la chance. Vous en avez plus que personne, mais les points dépensés ne reviennent pas.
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
        pipe: { name: Pipeau de sureau, encumbrance: 0.05 }
        dice: { name: "Trois dés, dont deux honnêtes", encumbrance: 0.01 }
      routine: { sleepsAtNight: false }

  - name: Mère Tantpis
    tagline: Sage-femme de Malencontre, une marmite sur la tête
    notes: |-
      Veut l’étoile pour son hameau ; au fond, veut qu’on reconnaisse son travail. Sait que Mirabelle est née avant l’étoile. Montera à Aubaine si on lui promet ses douze deniers.

      « Ça va tomber. Voilà. »

  - name: Mirabelle
    tagline: Une grande fille sans une égratignure
    notes: |-
      Veut rater quelque chose d’important. Descend à Malencontre en cachette. Croit qu’elle mourra si l’étoile part, et s’y est résolue sans le dire à personne. Monte chaque soir raconter sa journée à son père.

      « Et ça fait mal longtemps ? Oh, quelle chance ! »

  - name: Perpétue
    tagline: Aubergiste et bourgmestre d’Aubaine
    notes: |-
      Veut que rien ne change. Croit que sa fille mourra si l’étoile part. N’a pas regardé son mari en face depuis qu’elle a l’âge d’être sa mère. Cède devant deux preuves.

      « Vous alliez dire que c’est d’accord. »

  - name: Zénith
    tagline: Astrologue du bourg. Dit sept
    notes: |-
      Veut fuir, et qu’on l’en empêche. Sait que l’étoile s’éteint demain à l’aube, et que le miracle qui lui a valu sa tour n’a pas eu lieu.

      « C’est certain. Non. Mais c’est probable. Non plus. »

  - name: Théodule
    tagline: Un jeune homme, le poing levé
    notes: |-
      Veut savoir si c’est une fille. Croit tenir depuis un quart d’heure. Entend parfois une voix de femme lui raconter sa journée, et la prend pour celle de la sage-femme.

      « Prenez votre temps, surtout. »

  - name: La Petite Dernière
    tagline: Une étoile, avec un châle
    notes: |-
      Veut rentrer chez elle, et ne le dira pas la première. Sait qu’elle s’éteint. A vu que l’enfant était déjà née.

      « Ne vous dérangez pas pour moi. »

  - name: La Poisse
    tagline: Trente et un ans de malheurs, en un seul tas
    notes: |-
      Veut livrer. Frappe qui a le plus de points de chance, n’achève personne, et s’arrête si l’on signe son reçu.

      « C’est pour une signature. »
    role: foe
    sheet:
      kind: creature
      nature: incarnate
      characteristics: { size: 18, dream: 13 }
      damageBonus: 1
      speed: 8/16
      skills: { ladder: { name: Échelle, score: 13, level: 3, damage: 1, parries: true } }

content:
  spell:
    well-feather:
      entry:
        name: Pas de duvet
        path: oniros
        terrains: [plains]
        difficulty: -3
        cost: 2
        effect: Une heure durant, la cible tombe comme une plume, et le vent s’en aperçoit.
    well-mist:
      entry:
        name: Brume de poche
        path: oniros
        terrains: [marsh, lake, hills]
        difficulty: -3
        cost: 2
        effect: Dix pas de brouillard, qui suivent la rêvante comme un chien pendant dix minutes.
    well-rhyme:
      entry:
        name: Aveu rimé
        path: hypnos
        terrains: [city]
        difficulty: -4
        cost: 3
        resistible: true
        effect: La cible répond sans mentir à la prochaine question, mais en vers.
    well-feet:
      entry:
        name: Deux pieds gauches
        path: hypnos
        terrains: [city, chasm]
        difficulty: -4
        cost: 2
        resistible: true
        condition: well-clumsy
        effect: La cible est à −3 à tous ses jets pendant dix rounds.
    well-rite:
      entry:
        name: Lâcher prise
        path: oniros
        difficulty: -6
        cost: 4
        cell: E10
        ritual: true
        effect: Défait le nœud de Théodule. De la Lyre au Château Dormant, un essai par heure.
  houseConditions:
    well-clumsy:
      entry:
        name: Deux pieds gauches
        value: -3
        lasts: 60
  head:
    well-thread:
      entry:
        name: Le fil de l’étoile
        frequency: 0
        dreamersOnly: true
        acts: { quest: { bars: nothing }, where: { cells: [E10] } }
        effect: Quelqu’un tient l’autre bout.
  template:
    well-lad:
      entry:
        name: Veinard
        sheet:
          role: foe
          characteristics: { size: 12, constitution: 11, strength: 12, luck: 18 }
          skills: { unarmed: 1, dodge: 0, vigilance: -2, gaming: 0 }
          armour: padded
          purse: 30
      description: Garde le puits, les mains dans les poches. Se rend à la première blessure.
  entity:
    well-snag:
      entry:
        name: Anicroche
        characteristics: { size: 2, dream: 9 }
        damageBonus: -2
        speed: 12/24
        skills: { trip: { name: Croche-pied, score: 10, level: 0, damage: 0 } }
      description: "Un petit malheur à pattes : râteau, marche en trop, lacet défait."
