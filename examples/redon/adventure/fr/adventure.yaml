paravent: 1
game: redon
name: Le Duel à sec
characters:
  - name: Isaure de Brèche
    role: player
    tagline: Escrimeuse, une virgule blanche sur la pommette
    notes: |-
      Vous êtes la championne de Tessons. Cazal a été votre maître pendant six ans. Il y a neuf ans, au retour de son premier duel à sec, il a fermé sa salle sans un mot ; quand vous avez exigé une raison, il vous a fait cette cicatrice. Vous voulez le battre. Vous voulez surtout la raison.

      Vous savez qu’il buvait trois carafes par leçon.

      En combat : la passe de Renan le Bel, un assaut sur deux, rend votre attaque difficile à parer. La soif vous ôterait votre seconde attaque.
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
    tagline: Rôdeur, né à Tessons, les yeux plissés même la nuit
    notes: |-
      Vous êtes le guide. Il y a trois ans, pendant que vous escortiez une caravane, votre mère, Douce, est partie sur la Nappe pour ne pas vous laisser sa dette d’eau. Vous rapportiez de quoi la payer. Vous êtes arrivé quatre jours trop tard, et vous n’avez jamais dépensé cet argent.

      Vous avez cherché son corps en cachette, malgré l’interdiction. Le sel conserve tout, même les mouches. Vous n’avez rien trouvé.

      En combat : l’arc de loin, le sabre de près.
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
  - name: Tobie
    role: player
    tagline: Moine guerrier, large comme une margelle
    notes: |-
      Vous avez été puisatier vingt ans, jusqu’au jour où un puits s’est refermé sur votre apprenti. Vous avez pris l’habit, et juré de ne plus jamais laisser quelqu’un derrière vous. Votre ordre vous prête à Tessons pour rien.

      La fontaine du bourg vous tracasse : son tuyau n’arrive pas de la Vanne. Il arrive du désert.

      En combat : les poings, les pieds, la tête. Un enchaînement peut porter trois ou quatre coups d’affilée. C’est vous qui retenez le plus longtemps votre souffle.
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
  - name: Pimprenelle
    role: player
    tagline: Médicastre hobbit, sous une ombrelle plus grande qu’elle
    notes: |-
      L’an dernier, c’est vous qui avez recousu le champion de Tessons. Après quarante heures sans boire, il n’avait plus ni salive ni larmes. Cazal est venu prendre de ses nouvelles, et il pleurait. De vraies larmes, grosses comme des pois.

      C’est médicalement impossible, et cela vous empêche de dormir. Vous vous êtes portée témoin pour comprendre.

      En combat : Vertige étourdit, Dard de flamme brûle, Balsamon referme les plaies. Rien de tout cela ne désaltère, et votre énergie astrale ne reviendra pas en route.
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
      belongings: { parasol: { type: staff, name: Ombrelle ferrée }, dress: clothing }
      purse: 20

  - name: Cazal
    role: neutral
    tagline: Champion de Belle-Aigue, neuf fois vainqueur
    notes: |-
      Veut : que ses quarante et un protégés restent cachés. Et, quoi qu’il en dise, gagner.
      Cache : la source des Taupinières. Il a chassé Isaure parce qu’elle aurait deviné en huit jours.
      Parle : comme en leçon, avec une politesse égale. « Reprenons. »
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
  - name: Zéphyrine
    tagline: Témoin de Belle-Aigue, dix-sept ans, droite comme un fleuret
    notes: |-
      Veut : ressembler à Cazal.
      Cache : elle n’a rien bu depuis l’avant-veille du départ.
      Parle : par maximes de son maître, qu’elle cite un peu de travers.
  - name: Mouillefarine
    tagline: Fontainier de Belle-Aigue, les doigts toujours poisseux
    notes: |-
      Veut : que l’eau reste rare. Une seconde source le ruinerait, à moins qu’elle soit à lui.
      Cache : il fait casser les gourdes de Tessons depuis trois ans.
      Parle : la bouche pleine, et appelle tout le monde « mon bon ».
  - name: Mère Alun
    tagline: Juge du duel, gardienne du registre
    notes: |-
      Veut : un prétexte légal pour en finir. Elle saisira le premier qu’on lui tend, mais n’en soufflera aucun.
      Cache : son frère Fulbert est parti sur la Nappe il y a six ans. Depuis, chaque été, quelqu’un dépose de la menthe sur son registre.
      Parle : en citant le numéro de l’article.
  - name: Marceline
    tagline: Doyenne de Tessons
    notes: |-
      Veut : une année d’eau, une seule.
      Cache : elle a pris à son nom les dettes de trois familles, et ses sabots sont déjà cirés.
      Parle : un mot à la fois.
  - name: La Fêlure
    role: foe
    tagline: Une balafre du front au menton, un fouet à la ceinture
    notes: |-
      Veut : être payée sans transpirer.
      Cache : elle garde tous les billets de ses employeurs.
      Parle : comme une nourrice. « Mes cailles. »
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
  - name: Douce
    tagline: Une petite femme en tablier, pieds nus
    notes: |-
      Veut : rentrer chez elle, et que Nahel mange davantage.
      Cache : elle a déjà essayé deux fois d’ouvrir la Bonde.
      Parle : tout bas, et dit des choses terribles. Si Nahel lui montre les cent douze pièces, elle s’assoit par terre.
  - name: Fulbert Sept-Jarres
    tagline: Ancien potier, très bien portant
    notes: |-
      Veut : qu’on le laisse mort.
      Cache : la Bonde. Et que sa sœur, la juge, lui manque : c’est lui qui envoie la menthe.
      Parle : de son vivant au passé.

content:
  template:
    dry-duel-breaker:
      entry:
        name: Casse-cruche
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
      description: Payé à la gourde. Frappe à hauteur de poitrine, et s’excuse.
    dry-duel-second:
      entry:
        name: Frère Goulot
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
      description: L’un commence les phrases, l’autre ne les finit pas. Ils se mettent à deux sur le plus faible.
    dry-duel-beast:
      entry:
        name: L’Abbesse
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
      description: Rose, aveugle, une collerette de branchies. Elle attaque ce qui fait le plus de bruit.
  weapon:
    dry-duel-rapier:
      entry: { name: Pépie, bonus: 4, trait: fencing, price: 200 }
      description: La rapière de Cazal. Quarante et une petites croix en ont à peine émoussé la pointe.
  thing:
    dry-duel-gourd:
      entry: { name: Gourde scellée }
      description: De la terre cuite, de la cire rouge, et de quoi désaltérer une personne. Qui en brise le sceau ne tire pas l’épée.
    dry-duel-note:
      entry: { name: Billet taché de pêche }
      description: « Quatre gourdes, comme l’an passé. Ne touchez pas au vieux. Abreuvez les Goulot. M. »
    dry-duel-herb:
      entry: { name: Bouquet de menthe }
      description: Fraîche. Au milieu de la Nappe, c’est une preuve.
    dry-duel-salve:
      entry: { name: Baume des morts, price: 15 }
      description: De la vase, de la menthe et de la bave de salamandre. Un pot vaut un Balsamon de 8 points.
    dry-duel-key:
      entry: { name: Clef de la Vanne }
      description: Qui la porte a la garde de la Nappe pour un an.
