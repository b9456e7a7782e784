paravent: 1
game: sans-des
name: Lettres en souffrance
characters:
  - name: Maguelonne
    role: player
    tagline: Porteuse des Postes ; a déjà fini une étape avec le mulet sur le dos
    notes: |-
      Vingt-deux ans de service, et pas un colis perdu. Vous ne savez pas lire, ce que l’administration ignore : vous reconnaissez les adresses à leur forme.

      Votre fils s’est embarqué il y a six ans. Il vous a écrit une fois. La lettre est dans votre doublure, et vous n’avez jamais osé demander à personne de vous la lire. Elle commence à peser.

      Vous portez 48 kg sans gêne, et 72 au plus.
    sheet:
      characteristics:
        {
          strength: 12,
          endurance: 8,
          constitution: 9,
          intelligence: 5,
          willpower: 6,
          knowledge: 5,
          agility: 6,
          speed: 7,
          precision: 7,
        }
      belongings:
        axe: { weapon: twoHanded, name: Pic à glace }
        coat: { armour: leather }
        letter: { name: La lettre de son fils, weight: 3 }
      purse: 9
  - name: Fifre
    role: player
    tagline: Saute-ruisseau, quinze ans, casquette trop grande
    notes: |-
      On vous a trouvé dans un sac postal, insuffisamment affranchi. La Poste vous a gardé, et vous a donné le nom du cheval. À chaque bureau, vous demandez, l’air de rien, s’il n’y a pas une réclamation pour un colis de trois kilos.

      Vous grimpez partout et vous frappez deux fois par tour, tant que vous êtes léger.

      Vous portez 20 kg sans gêne, pas un gramme de plus, et 30 au plus.
    sheet:
      characteristics:
        {
          strength: 5,
          endurance: 9,
          constitution: 5,
          intelligence: 5,
          willpower: 5,
          knowledge: 5,
          agility: 11,
          speed: 12,
          precision: 8,
        }
      belongings:
        knives: { weapon: throwing, name: Coupe-papier, count: 3 }
      purse: 2
  - name: Onésime
    role: player
    tagline: Commis aux rebuts, un peu mage, très enrhumé
    notes: |-
      Vous tenez le bureau des lettres perdues, et vous avez appris la magie dans celles que personne ne réclamait. C’est votre première sortie en onze ans : vous avez toujours dit que le sac de Bout-du-Compte finirait par refaire surface.

      Vous avez demandé votre mutation au bord de la mer il y a dix-neuf ans. Vous regardez encore dans votre casier tous les matins.

      Vous savez presque tout. Votre mana vaut trois grosses boules de feu, ou bien des soins. Vous portez 20 kg sans gêne, et 30 au plus.
    sheet:
      characteristics:
        {
          strength: 5,
          endurance: 5,
          constitution: 5,
          intelligence: 12,
          willpower: 9,
          knowledge: 12,
          agility: 6,
          speed: 5,
          precision: 6,
        }
      belongings:
        knife: { weapon: dagger, name: Grattoir }
        book: { name: Règlement des Postes, weight: 1 }
      spells: [fireball, healing, light, unlock]
      purse: 14
  - name: Corneille
    role: player
    tagline: Escorte de la malle-poste, qu’elle a longtemps attaquée
    notes: |-
      Le juge vous a donné le choix entre la corde et la casquette. Il vous reste une tournée à faire, celle-ci, et vous serez quitte.

      Un hiver, vous avez brûlé un sac entier pour vous chauffer. Deux cents lettres. Vous avez appris ensuite que l’une était pour vous ; vous ne saurez jamais de qui.

      Votre arbalète perce à peu près tout, et personne ne vous fait baisser les yeux. Vous portez 28 kg sans gêne, et 42 au plus.
    sheet:
      characteristics:
        {
          strength: 7,
          endurance: 7,
          constitution: 7,
          intelligence: 6,
          willpower: 9,
          knowledge: 5,
          agility: 7,
          speed: 5,
          precision: 12,
        }
      belongings:
        crossbow: { weapon: crossbow }
        knife: { weapon: dagger }
        coat: { armour: leather }
      purse: 6

  - name: Le Courrier
    role: neutral
    tagline: Un facteur sous trois doigts de glace
    notes: |-
      Veut : finir sa tournée, dans les règles.
      Cache : rien. Il sait qui a poussé le verrou, et ne montrera personne du doigt : le courrier ne juge pas les usagers.
      Parle : en désignant un article du règlement.
    sheet:
      characteristics:
        {
          strength: 20,
          endurance: 30,
          constitution: 30,
          intelligence: 5,
          willpower: 30,
          knowledge: 6,
          agility: 1,
          speed: 1,
          precision: 2,
        }
      belongings:
        ice: { armour: dead-letters-ice }
  - name: Petite
    role: neutral
    tagline: Receveuse des Postes, un mètre quatre-vingt-dix
    notes: |-
      Veut : un nom, et savoir pourquoi il n’est pas rentré.
      Cache : elle est sa fille. Et elle tient depuis l’enfance une liste de prénoms, tous rayés.
      Parle : comme au guichet. « C’est pour quoi ? Au suivant. »
    sheet:
      characteristics: { strength: 11, endurance: 8, constitution: 8, intelligence: 7, willpower: 12, knowledge: 7 }
  - name: Eulalie
    tagline: Sonneuse de brume, sourde comme sa cloche
    notes: |-
      Veut : que plus personne ne se perde, jamais.
      Cache : ce soir-là, elle n’a pas sonné.
      Parle : EN CRIANT, même les confidences.
  - name: Boisseau
    tagline: Meunier, maire, bienfaiteur
    notes: |-
      Veut : sauver tout le monde, et ne pas ouvrir cette lettre.
      Cache : il a tourné le poteau. Il a élevé Petite comme sa nièce.
      Parle : en donnant quelque chose à chaque phrase, une pomme, son écharpe, sa chaise.
  - name: Tiburce
    role: neutral
    tagline: Un conscrit à barbe blanche
    notes: |-
      Veut : qu’on frappe encore une fois, pour pouvoir ouvrir.
      Cache : il a verrouillé le refuge.
      Parle : comme un garçon de dix-huit ans, avec l’argot d’il y a quarante.
    sheet:
      characteristics: { strength: 7, endurance: 11, constitution: 6, willpower: 3, knowledge: 2, precision: 8 }
      belongings:
        crossbow: { weapon: crossbow }

content:
  template:
    dead-letters-nephew:
      entry:
        name: Neveu
        sheet:
          role: foe
          characteristics: { strength: 7, endurance: 7, constitution: 7, intelligence: 4 }
          belongings:
            shovel: { weapon: club, name: Pelle à grain }
      description: Bien élevé. Dit « pardon » avant chaque coup de pelle.
    dead-letters-block:
      entry:
        name: Sérac
        sheet:
          role: foe
          characteristics:
            {
              strength: 14,
              endurance: 12,
              constitution: 14,
              intelligence: 1,
              willpower: 14,
              knowledge: 1,
              agility: 5,
              speed: 3,
              precision: 1,
            }
          belongings:
            edge: { weapon: fangs, name: Arête de glace }
            crust: { armour: plate, name: Glace vive }
      description: Un morceau de glacier qui marche. Il ne frappe pas, il tombe sur vous, puis se relève.
  armour:
    dead-letters-ice:
      entry: { name: Quarante hivers, bonus: 25 }
  ware:
    dead-letters-first:
      entry: { name: Lettre pour Eulalie, weight: 20 }
      description: Une écriture pressée. Elle a senti la lavande.
    dead-letters-second:
      entry: { name: Lettre pour Boisseau, weight: 20 }
      description: Un papier épais, un en-tête gravé, quelque chose d’officiel.
    dead-letters-third:
      entry: { name: Lettre pour Tiburce, weight: 20 }
      description: Un pli gris, fermé d’un cachet à deux épées.
    dead-letters-door:
      entry: { name: Porte bleue, weight: 40 }
      description: Du mélèze, et quarante couches de peinture.
  weapon:
    dead-letters-pick:
      entry: { name: Pic de mineur, bonus: 7, weight: 4, allowsShield: false }
      description: Affûté tous les soirs pendant quarante ans.
  thing:
    dead-letters-wax:
      entry: { name: Bouchons de cire }
      description: Qui les porte n’entend ni cloche ni huées, et gagne +2 en Volonté contre ce qui se dit.
    dead-letters-weight:
      entry: { name: Poids truqué }
      description: Marqué « une livre », il en pèse les trois quarts. Boisseau l’a dans sa poche depuis quarante ans.
    dead-letters-stamp:
      entry: { name: Tampon du bureau }
      description: Tout ce qu’il touche devient du courrier.
