paravent: 1
game: terres-indecises
name: Ni oui ni non

characters:
  - name: Zélie
    role: player
    tagline: Soixante-deux centimètres, rapière non comprise
    notes: |-
      Il y a six ans, un soir de fête, vous avez demandé en mariage le fils du maire. Vous ne risquiez rien : ici, personne ne répond jamais. Vous repassez chaque été, pour la pension complète.

      Ce matin, il a dit oui. Il a choisi les dragées. Il faut que cette île redevienne ce qu’elle était, et vite. Vous provoquez en duel quiconque se baisse pour vous parler.
    sheet:
      race: lutin
      aptitudes: [quick, virtuoso, zipZap]
      characteristics: { power: 0, vitality: 1, initiative: 2, deftness: 3, wits: 1 }
      skills: { melee: 3, dodge: 2, stealth: 2, athletics: 2, intimidation: 1 }
      weapons: { rapier: rapier, pistol: pocketPistol }
      belongings: { potion: { potion: healing }, hat: { entry: "ware:hat" } }
      purse: 9

  - name: Brunehilde
    role: player
    tagline: Pilote de bac, douce comme une enclume
    notes: |-
      Trente ans de bac, et pas un passager perdu qui ne l’ait cherché. Personne ne sait que vous peignez des soupières. De petites fleurs, surtout.

      Toute votre œuvre est exposée aujourd’hui, pour la première fois, à la Grande Foire à la porcelaine, allée 12. Vous avez fait le calcul : l’allée 12 est juste en dessous. Vous avez horreur des gens qui tournent autour du pot, et il va falloir en être.
    sheet:
      race: dwarf
      aptitudes: [toughAsNails]
      characteristics: { power: 3, vitality: 2, initiative: 0, deftness: 1, wits: 1 }
      skills: { melee: 2, dodge: 1, piloting: 3, revelry: 2, intimidation: 2 }
      weapons: { tromblache: tromblache, cosh: cosh }
      armour: { head: plate, torso: mail }
      belongings: { rope: { entry: "ware:rope" } }
      purse: 21

  - name: Aristide
    role: player
    tagline: Elfe d’affaires, présumé innocent
    notes: |-
      Vous avez vendu cette île trois fois, dont une à son maire. Le jury délibère depuis neuf ans, pendant lesquels la commune vous loge, vous nourrit et vous blanchit, du moins le linge.

      Le verdict est annoncé pour demain matin. Vous mentez merveilleusement, et c’est votre drame : vous n’avez jamais su vous arrêter quand les gens étaient juste assez convaincus.
    sheet:
      race: elf
      characteristics: { power: 0, vitality: 1, initiative: 1, deftness: 2, wits: 3 }
      skills: { patter: 3, pilfering: 2, search: 1, shooting: 2, dodge: 2 }
      weapons: { pistol: { kind: pistol, capacity: 3 }, dagger: dagger }
      belongings: { cards: { entry: "ware:cards" }, lockpicks: { entry: "ware:lockpicks" } }
      purse: 2

  - name: Pépin
    role: player
    tagline: Lutin, magicien, en onzième année de thèse
    notes: |-
      Votre thèse démontre que cette île ne peut pas tomber. Vous soutenez lundi.

      Vous l’avez commencée le jour où votre oncle Hilarion, conseiller municipal, est passé par-dessus bord en regardant s’il pleuvait dessous. Vous veniez de lui prêter votre parapluie, un très bon parapluie, enchanté par vos soins. Vous pensez souvent à l’un et à l’autre.
    sheet:
      race: lutin
      aptitudes: [greatDestiny, zipZap, agile]
      characteristics: { power: 0, vitality: 1, initiative: 1, deftness: 2, wits: 3 }
      skills: { magic: 3, tinkering: 2, lore: 2, search: 1, care: 1, dodge: 1 }
      spells: [spark, patchUp, dandelion, soap, chatterbox]
      weapons: { crossbow: { kind: handCrossbow, capacity: 2 } }
      belongings: { potion: { potion: healing } }
      purse: 4

  - name: Placide Mitigé
    tagline: Le maire, en quelque sorte
    notes: |-
      Veut que rien n’arrive. Ne finit jamais ses phrases…

      Son secret : il a un avis sur le kiosque, violent, depuis l’enfance. Il le tait par amour pour sa commune, et c’est un héros.

  - name: Octave Tranchet
    tagline: Accompagnateur en décision, en plaque et cravate
    notes: |-
      Veut que l’île tombe, et y planter son drapeau. Ne pose que des questions fermées, et « entend ce que vous dites ».

      Son secret : né ici, il n’a jamais pu finir une aquarelle du kiosque. Le maillet ne marche pas sur celui qui le tient. Il a des cors.
    sheet:
      role: neutral
      race: dwarf
      characteristics: { power: 3, vitality: 3, initiative: 3, deftness: 3, wits: 2 }
      skills: { melee: 3, dodge: 3, patter: 3 }
      weapons: { gavel: ballottage-gavel }
      armour: { head: plate, shoulders: plate, torso: plate, hands: plate, legs: plate }
      maxDestiny: 5
      purse: 30

  - name: Monsieur Bloc
    template: troll
    tagline: Un troll en gilet, chargé de l’accueil
    notes: |-
      Veut une réponse par oui ou par non. Comprend tout, quatre heures après.

      Son secret : la plante verte s’appelle Josiane. Il changerait de camp pour un sac de terreau.
    sheet: { role: neutral }

  - name: Biquette
    template: goat
    tagline: Conseillère municipale, chèvre
    notes: |-
      Veut du sel, et le chapeau du maire.

      Son secret : elle est la seule à avoir lu le dossier. Elle l’a trouvé un peu sec.
    sheet: { role: neutral }

  - name: Gontran
    tagline: Conseiller, jumeau, d’accord
    notes: |-
      Veut que sa sœur le traite encore de vieille enclume.

      Son secret : il déteste le vert. Il a voté pour la première fois parce qu’elle avait voté contre.

  - name: Gontrude
    tagline: Conseillère, jumelle, du même avis
    notes: |-
      Veut claquer une porte, et n’en a plus l’occasion.

      Son secret : elle sait que Gontran est l’aîné, de quatre minutes. Elle a mangé la page du registre ; la chèvre a été accusée.

  - name: Fulmine Boutefeu
    tagline: Conseillère, artificière, sur le départ
    notes: |-
      Veut voir du pays, très vite. Répond avec chaleur à ce qu’on n’a pas dit.

      Son secret : elle n’a rien prévu pour l’arrivée, et serait soulagée qu’on le lui fasse remarquer.

  - name: Anselme le Doyen
    tagline: Conseiller, en chemise de nuit, déchaîné
    notes: |-
      Veut finir sa liste : omelette, tatouage, guerre. Crie tout ce qu’il dit.

      Son secret : les dix premières années, il faisait semblant.

  - name: Hilarion Pédoncule
    tagline: Un monsieur sous un parapluie
    notes: |-
      Veut s’asseoir. Est contre, en général.

      Son secret : il aurait pu se poser dix fois. Ce sont les premières vacances de sa vie.

content:
  weapon:
    ballottage-gavel:
      entry:
        name: Le Dernier Mot
        legendary: true
        profiles: [{ mode: melee, class: light, damage: [blunt] }]
        powers: [{ effect: narrated, usesPerDay: 20 }]
      description: Un maillet de commissaire-priseur. Qui en reçoit un petit coup sur la tête sait ce qu’il veut. Qui en reçoit un grand veut s’allonger.
      secret: Sans effet sur celui qui le tient. La déesse qui l’a forgé s’en servait pour les noix, et le cherche.
  thing:
    ballottage-sandwich:
      entry: { name: Sandwich de Fulmine }
      description: Sardine et salpêtre. Tenir loin des flammes et des mouettes.
    ballottage-proxy:
      entry: { name: Procuration de Fulmine }
      description: « Je soussignée vote comme dira le monsieur. » Il reste de la place après « monsieur ».
    ballottage-claim:
      entry: { name: Acte de prise d’épave }
      description: « Trouvé ce jeudi à 18 h 11, par le plus grand des hasards, une île. » Signé, capitaine Tranchet.
    ballottage-picture:
      entry: { name: Aquarelle inachevée }
      description: Le ciel, les arbres et chaque pigeon sont admirables. Le kiosque est resté blanc.
