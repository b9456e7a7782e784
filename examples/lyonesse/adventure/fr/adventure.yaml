paravent: 1
game: lyonesse
name: Le Repos mis en gage

characters:
  - name: Maheut
    role: player
    tagline: Maîtresse d’armes, congédiée depuis neuf jours
    notes: |-
      Six ans, vous avez tâché d’apprendre l’épée à sire Gaudemar. Il y a neuf jours, il a battu un routier en trois passes, et vous a congédiée le soir même. Les deux premières n’étaient pas de lui. La troisième, si : vous l’avez reconnue, et vous ne le lui avez pas dit.

      Vous avez gardé la clé de la poterne. Ce que vous avez de plus cher : la botte que votre mère vous a apprise, et que vous n’avez encore jamais eu à placer.
    sheet:
      nationality: dahaut
      background: middle
      trade: { name: Maîtresse d’armes }
      age: 41
      purse: 12
      aptitudes:
        {
          strength: d6,
          dexterity: d8,
          resistance: d8,
          movement: d8,
          perception: d4,
          combat: d4,
          sword: d12,
          dagger: d8,
          eloquence: d4,
          trade: d8,
          feint: d8,
          riding: d4-1,
        }
      resources: { body: 4, wits: 3, heart: 1 }
      equipment: { main: sword, off: dagger, armour: leather }
      belongings: { key: { name: Clé de la poterne } }

  - name: Tibald
    role: player
    tagline: Fournier, large comme sa porte
    notes: |-
      Vous cuisez tout le pain du bourg dans le four du seigneur, et vous êtes le seul à qui les nuits blanches ne changent rien. Mais votre fille Perrette, six ans, a cessé hier de demander une histoire. Vous avez pris le maillet à fendre les bûches et le couvercle du pétrin.

      Vous n’avez jamais frappé personne le premier. Ce que vous avez de plus cher : la voix de votre femme, morte il y a trois hivers, que vous entendez encore très bien.
    sheet:
      nationality: dahaut
      background: low
      trade: { name: Fournier }
      age: 34
      purse: 5
      aptitudes:
        {
          strength: d10,
          dexterity: d4,
          resistance: d10,
          movement: d4,
          perception: d6,
          combat: d4,
          axeHammerMace: d10,
          shield: d6,
          eloquence: d6,
          trade: d10,
          care: d4,
        }
      resources: { body: 4, wits: 1, heart: 3 }
      equipment: { main: hammer, off: shield, armour: leather }

  - name: Osmond
    role: player
    tagline: Notaire, un peu médecin, très pâle
    notes: |-
      Il y a dix jours, après un bon dîner, sire Gaudemar vous a fait signer comme témoin un papier qui sentait la fougère. Vous ne l’avez pas lu. C’est la seule fois de votre vie, personne ne le sait, et votre nom est au bas.

      Tout contrat a sa faille : qu’on vous mette seulement celui-là sous les yeux. Ce que vous avez de plus cher : votre signature, paraphe compris, qui vous a demandé onze ans.
    sheet:
      nationality: dahaut
      background: high
      trade: { name: Notaire }
      age: 47
      purse: 30
      aptitudes:
        {
          strength: d4,
          dexterity: d6,
          resistance: d6,
          movement: d4,
          perception: d8,
          combat: d4,
          staff: d6,
          stealth: d4,
          eloquence: d12,
          trade: d8,
          lore: d10,
          care: d8,
          etiquette: d6,
        }
      resources: { body: 1, wits: 2, heart: 4 }
      equipment: { main: staff }
      belongings: { case: { entry: "ware:writing" } }

  - name: Linotte
    role: player
    tagline: Apprentie magote, rendue par les fées
    notes: |-
      Les fées vous ont prise au berceau, et rapportée à sept ans avec un mot : « Ne convient pas. » Il vous en reste quatre sortilèges, qui partent quand ils veulent, et la certitude qu’une fée ne ment jamais et triche toujours.

      Dormelle vous a nourrie sans poser de questions, et vous aimeriez lui servir une fois à quelque chose. Ce que vous avez de plus cher : votre vrai nom, que vous êtes seule à savoir.
    sheet:
      nationality: dahaut
      background: middle
      trade: { kind: magician }
      age: 18
      purse: 3
      aptitudes:
        {
          strength: d4,
          dexterity: d8,
          resistance: d6,
          movement: d10,
          perception: d10,
          combat: d4,
          dagger: d6,
          stealth: d10,
          eloquence: d4,
          trade: d4,
          fairyLore: d8,
          sling: d8,
        }
      resources: { body: 2, wits: 4, heart: 1 }
      equipment: { main: dagger, armour: leather, missiles: [sling] }
      magic:
        spells: { glowworm: { memorised: true }, latch: { memorised: true }, homewardThread: {}, drySole: {} }

  - name: Mère Aubrée
    tagline: La sage-femme, qui tient debout par habitude
    notes: |-
      Veut que les enfants dorment, à n’importe quel prix. Compte sur ses doigts, et s’y perd.

      Son secret : c’est elle qui a indiqué le colombier à Gaudemar. Elle y a laissé ses larmes, jadis, pour sauver une accouchée.

  - name: Gaudemar de Dormelle
    tagline: Un petit seigneur aux yeux rouges, ganté d’une seule main
    notes: |-
      Veut protéger son bourg, et qu’on continue de l’écouter. Ravi, volubile, il finit vos objections à votre place.

      Son secret : il espère que quelqu’un le battra. Sans le gant, son Épée et son Éloquence retombent à d4.
    sheet:
      role: neutral
      background: high
      age: 38
      purse: 40
      aptitudes:
        {
          strength: d4,
          dexterity: d4,
          resistance: d4,
          movement: d4,
          perception: d4,
          combat: d4,
          sword: d12,
          eloquence: d20,
        }
      equipment: { main: dormelle-dress-sword }

  - name: Brulart le Ronfleur
    tagline: Un routier rose et reposé
    notes: |-
      Veut Dormelle, pour y passer l’hiver. Cordial, il appelle chacun « mon agneau », et prend tout ce qu’on a l’air de vouloir garder.

      Son secret : onze villages l’attendent derrière ses paupières. Une seule nuit blanche, et il se fait moine.
    sheet:
      role: neutral
      age: 44
      purse: 20
      aptitudes:
        {
          strength: d8,
          dexterity: d4,
          resistance: d8,
          movement: d4,
          perception: d6,
          combat: d4,
          axeHammerMace: d10,
          eloquence: d6,
        }
      equipment: { main: axe, armour: leather }

  - name: Agio
    template: imp
    tagline: Un commis haut comme une botte, en souliers à boucles
    notes: |-
      Veut s’établir à son compte, et ne pas finir en presse-papier. Appelle tout le monde « cher client ».

      Son secret : il est lui-même un gage, que personne n’est venu retirer. Il en coûterait neuf pièces, et il suivrait partout qui les paierait.
    sheet: { role: neutral }

  - name: Dame Usance
    tagline: Prêteuse sur gages, en bonnet de nuit
    notes: |-
      Veut clore ses comptes et se coucher pour cent ans. Ne ment jamais, dit « naturellement » avant de refuser, et mord tout ce qu’on lui présente.

      Son secret : personne n’a jamais rendu le gant. Elle donnerait beaucoup pour voir cela une fois.

content:
  weapon:
    dormelle-dress-sword:
      entry: { name: Épée de parade, speciality: sword, die: d4 }
      description: Très dorée, jamais affûtée.
  thing:
    dormelle-loaf:
      entry: { name: Miche de Dormelle }
      description: Quatre livres, croûte brune, marquée aux armes du seigneur. Elle sent merveilleusement bon.
      secret: Quiconque y mord voit son sommeil rejoindre le gage.
    dormelle-pillow:
      entry: { name: Oreiller de Brulart, price: 20 }
      description: Duvet de cygne, volé à un évêque. Il a tant servi qu’il bâille.
      secret: Sans effet sur qui n’a plus de sommeil. Il endormirait un mort.
    dormelle-dormouse-1:
      entry: { name: Loir de Perrette }
      description: Gros comme une noix. Ses pattes remuent, il rêve qu’il court.
    dormelle-dormouse-2:
      entry: { name: Loir de Gaudemar }
      description: Maigre, roulé très serré. Il sursaute au moindre bruit.
    dormelle-dormouse-3:
      entry: { name: Loir d’Osmond }
      description: Gras, digne, les mains croisées sur le ventre.
    dormelle-glove:
      entry: { name: Gant de peau d’anguille }
      description: Qui le porte commence chaque combat avec l’avantage, manie l’épée au d12 et discute au d20.
      secret: Chaque saison, son porteur supporte un peu moins d’être contredit.
    dormelle-bell-jar:
      entry: { name: Cloche à rire }
      description: Qu’on la soulève, et un enfant rit. Personne, à dix pas, ne peut frapper pendant ce round. Ne sert qu’une fois.
      secret: Quelque part, un vieil homme très grave économise pour la dégager.
