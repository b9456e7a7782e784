import type { RuleId } from './origins.ts'

export const fr: Record<RuleId, { title: string; summary: string }> = {
  'RED-01': {
    title: 'Épreuve',
    summary:
      'Une épreuve réussit si le D20 ne dépasse pas la note, bonus ajoutés et malus retranchés. Choix de Paravent : un 20 échoue toujours, de même qu’une note ramenée à 0 ou moins.',
  },
  'RED-02': {
    title: 'Pourcentages',
    summary:
      'Une note en % se teste au D100, où 00 vaut 100. Choix de Paravent : aucun résultat n’y est automatique, un point de malus y coûte 5 %, et « 1D » désigne un D6.',
  },
  'RED-03': {
    title: 'Arrondis et ordre des malus',
    summary:
      'Choix de Paravent : toute division s’arrondit au-dessus. On part de la note de base, on applique arme, armure, blessures et états, puis la division due à l’extrême faiblesse : c’est la note effective, celle que lisent les tables. Viennent ensuite la division que demande l’action, et enfin les modificateurs du jet.',
  },
  'RED-04': {
    title: 'Malus cumulable',
    summary:
      'Choix de Paravent : dans une série, la première épreuve est sans malus, et chaque suivante en prend un cran de plus, que les précédentes aient réussi ou non. Le compte repart de zéro quand la cause cesse.',
  },
  'RED-05': {
    title: 'Le temps',
    summary:
      'Choix de Paravent : un assaut dure 2 secondes et un tour 5 minutes. Un effet de N assauts couvre la fin de l’assaut en cours et les N suivants. Les limites quotidiennes se lèvent à minuit, la nuit va de 22 h à 6 h, et une épreuve périodique tombe à la fin de chaque période.',
  },
  'RED-06': {
    title: 'Courage et initiative',
    summary:
      'Le Courage modifie l’initiative : −4 à 2, −3 à 4, −2 à 6, −1 à 8, +1 à 14, +2 à 16, +3 à 18, +4 à 20, puis +1 par point. Choix de Paravent : une note impaire prend l’effet le plus faible de ses voisines.',
  },
  'RED-07': {
    title: 'Force',
    summary:
      'La Force ajoute à l’impact un point par point au-delà de 12, et en retire sous 9. Elle donne une note sur 20 pour défoncer les portes et un pourcentage pour tordre les barres, avec plusieurs essais à partir de 22 et de 25. Choix de Paravent : les cases vides du bas de la table valent 0.',
  },
  'RED-08': {
    title: 'Constitution',
    summary:
      'La Constitution modifie le dé de vie de chaque niveau et le jet contre le poison, et donne deux pourcentages : traumatisme et résurrection. Choix de Paravent : ce sont les chances de survivre à un grand choc et d’être ramené à la vie, avec 1 point de vie.',
  },
  'RED-09': {
    title: 'Régénération',
    summary:
      'De 21 à 25 en Constitution, le sommeil rend chaque jour de 10 à 50 % de l’énergie vitale de base, en 8, 8, 6, 6 ou 5 heures. Choix de Paravent : cela s’ajoute au repos ordinaire.',
  },
  'RED-10': {
    title: 'Autres qualités',
    summary:
      'La Sagesse sert à la stabilité et au Karma des prêtres, l’Intelligence à la jugeote, mais aucune table n’en subsiste, pas plus que pour l’Adresse ou la Perception. Choix de Paravent : elles ne servent que de notes d’épreuve, et la stabilité se teste sous la Sagesse.',
  },
  'RED-11': {
    title: 'Tirage d’un personnage',
    summary:
      'Choix de Paravent : les huit qualités se tirent dans l’ordre à 1D6+7, puis viennent race, taille, aptitudes et métier. On commence au niveau 1 avec 30 points de vie, un vêtement, une arme et 2D6 × 5 pièces d’or. Un jeteur de sorts a 30 points d’énergie astrale, un prêtre 30 de Karma.',
  },
  'RED-12': {
    title: 'Attaque et parade de départ',
    summary:
      'Un guerrier de niveau 1 a 10 en attaque et 8 en parade ; la feuille les décline par arme et par attaque de la cadence. Choix de Paravent : tous les métiers commencent ainsi.',
  },
  'RED-13': {
    title: 'Races',
    summary:
      'Une Amazone mesure 165 + 1D20 cm. Un Barbare mesure 175 + 1D20 cm, ajoute 1 à ses dés de vie et 1,5 point d’impact par point de Force au-delà de 12. Choix de Paravent : ce bonus remplace celui de la table, et les autres races mesurent 160 ou 110 + 1D20 cm, sans autre effet.',
  },
  'RED-14': {
    title: 'Métiers',
    summary:
      'On ne connaît des métiers que leur nom. Choix de Paravent : aucun minimum n’est exigé et le métier ne fixe que la cadence ; l’Escrimeur est bretteur, et connaît trois bottes pour commencer.',
  },
  'RED-15': {
    title: 'Jet de protection',
    summary:
      'Choix de Paravent : une seule note, 8 plus 1 par deux niveaux complets, modifiée par la Constitution contre le poison. Un poison ou une fièvre frappe à chaque intervalle, jusqu’à un jet réussi.',
  },
  'RED-16': {
    title: 'Niveaux',
    summary:
      'Choix de Paravent : le niveau n demande 50 × n × (n − 1) points d’expérience. Il donne +1 à une qualité, +1 en attaque ou en parade jusqu’à 18, un degré d’aptitude, et 1D6 points de vie modifiés par la Constitution et la race, 1 au moins.',
  },
  'RED-17': {
    title: 'Aptitudes liées',
    summary:
      'Une aptitude liée se teste sous sa qualité à −7, −5, −3, −1 ou 0, du degré I au degré V. Choix de Paravent : sans l’aptitude, il faut l’accord du Maître de Jeu, et l’on tente à −10, ou à la moitié du degré I pour une aptitude libre.',
  },
  'RED-18': {
    title: 'Aptitudes libres',
    summary:
      'Une aptitude libre a sa propre note par degré, sur 20 ou en %. L’Escalade demande une épreuve par 3 mètres, et gagne 4 % par degré si elle est de métier. Choix de Paravent : toute tranche entamée compte, un échec fait tomber du bas de cette tranche, et les hauts degrés de Chasse et de Pistage prolongent la série connue.',
  },
  'RED-19': {
    title: 'Liste des aptitudes',
    summary:
      'Certaines aptitudes ont un emploi difficile : −3 avec un autre animal, −2 pour une signature, −6 pour se libérer de ses liens. Traiter la Fièvre ne sert qu’une fois par jour et par personne. Choix de Paravent : les noms et qualités perdus sont reconstitués, la Théologie relève de l’Intelligence, et un traitement réussi fait tomber la fièvre. Nous ajoutons Persuasion, Baratin, Intimidation, Marchandage, Fouille, Crochetage, Vol à la tire, Acrobatie, Survie et Connaissance des Plantes.',
  },
  'RED-20': {
    title: 'Soigner les Blessures',
    summary:
      'Cinq minutes de soins réussis rendent 2, 3, 4, 5 ou 7 points de vie selon le degré, à −2 sur soi-même, une fois par jour et par personne. Choix de Paravent : la limite est celle du patient, un échec la consomme, et les soins d’une blessure critique ou d’un mourant n’y comptent pas.',
  },
  'RED-21': {
    title: 'Acquérir des aptitudes',
    summary:
      'Choix de Paravent : on choisit trois aptitudes au degré I, puis un degré par niveau. Sur option, 3D20 les désignent par leur numéro : un doublon donne un degré de plus, un numéro inconnu un libre choix.',
  },
  'RED-22': {
    title: 'Surprise',
    summary:
      'Chacun lance un dé, que le Maître de Jeu peut modifier, et n’est pas surpris au-dessus de 2. Choix de Paravent : c’est un D6, et qui est surpris n’agit, ne pare ni n’esquive pendant un assaut.',
  },
  'RED-23': {
    title: 'Initiative',
    summary:
      'Choix de Paravent : à chaque assaut, 1D10 plus l’effet du Courage, le plus haut d’abord. Le Courage, puis l’Adresse, puis un nouveau dé départagent ; une initiative automatique passe avant tout.',
  },
  'RED-24': {
    title: 'L’assaut',
    summary:
      'Choix de Paravent : à son tour, on porte toutes ses attaques ou l’on fait une autre action. Le défenseur a une parade ou une esquive par assaut, sur le coup de son choix. Les blessures sont l’impact (dés de l’arme, Force, bonus, puis le plus fort multiplicateur) moins la protection. Un inconscient est touché sans jet, et qui fuit reçoit un coup imparable de chaque adversaire engagé avec lui.',
  },
  'RED-25': {
    title: 'Esquive',
    summary:
      'Choix de Paravent : l’esquive vaut la moitié de l’Adresse effective et remplace la parade de l’assaut. Elle se passe d’arme, subit les malus que l’attaquant impose à la parade, et ignore les maladresses.',
  },
  'RED-26': {
    title: 'Armes',
    summary:
      'Une arme a ses points d’impact et sa maniabilité, qui modifie attaque et parade : l’épée fait 1D+4 (0/0), la hache de guerre 1D+4 (0/−3). Choix de Paravent : les chiffres des armes absentes du texte, et les armes qui exigent deux mains.',
  },
  'RED-27': {
    title: 'Prise à deux mains',
    summary:
      'Tenir une arme bâtarde à deux mains lui retire un point de malus en attaque et un en parade, sans jamais donner de bonus. Choix de Paravent : cela vaut pour l’épée bâtarde, la hache de guerre, la lance et le gourdin, sans bouclier.',
  },
  'RED-28': {
    title: 'Dégâts magiques',
    summary:
      'Un enchantement peut augmenter les points d’impact d’une arme. Ce bonus se note à part de ses dégâts ordinaires.',
  },
  'RED-29': {
    title: 'Armures et boucliers',
    summary:
      'Chaque protection retire ses points aux dégâts, et les plus lourdes abaissent l’Adresse elle-même. Choix de Paravent : on porte une armure et un bouclier, qui s’ajoutent à leur magie et à la protection naturelle.',
  },
  'RED-30': {
    title: 'Coup de maître',
    summary:
      'Un 1 ou un 2 au D20 est un coup de maître ; sur 1, un second D20 peut augmenter les dégâts. Choix de Paravent : seuls l’attaque et le tir en donnent, et seulement si la note finale dépasse 2.',
  },
  'RED-31': {
    title: 'Effets d’un coup de maître',
    summary:
      'Choix de Paravent : il ne se pare ni ne s’esquive, ignore la protection et éprouve l’armure. Le second D20 ajoute 1D6 de 11 à 15, double l’impact de 16 à 19, et y joint une blessure critique sur 20.',
  },
  'RED-32': {
    title: 'Résistance des armures',
    summary:
      'Un coup de maître endommage une protection si le D100 tombe sous son risque ; magique, elle se sauve à 12 %, plus 12 % par point. Une réparation ratée peut aggraver les choses. Choix de Paravent : le bouclier est éprouvé avant l’armure, chaque nouveau dommage coûte un point, une pièce détruite ne compte plus, et réparer prend une heure et une épreuve d’Adresse.',
  },
  'RED-33': {
    title: 'Maladresse',
    summary:
      'Un 20 en attaque ou en parade fait lancer 2D6 : de 3 à 5 et de 9 à 11, on tombe. Choix de Paravent : sur 2 on lâche son arme, de 6 à 8 on perd sa prochaine défense, sur 12 on se blesse ; les attaques de l’assaut s’arrêtent là, et une parade maladroite laisse passer le coup.',
  },
  'RED-34': {
    title: 'Se relever',
    summary:
      'Au deuxième assaut à terre, se relever en armure demande Force −4 et Adresse ; en grande armure ou en armure intégrale, Force −8 et Adresse −2. Choix de Paravent : les autres se relèvent sans jet, c’est l’action de l’assaut, un allié peut y aider, et à terre on n’attaque pas et l’on se défend à −4.',
  },
  'RED-35': {
    title: 'Cadence',
    summary:
      'Selon le métier et le niveau, on porte 1, 3/2, 2 ou 5/2 attaques par assaut ; la deuxième est à −2, −3 ou −4 selon la table, la troisième au double. L’attaque impaire vient un assaut sur deux, contre le même adversaire. Choix de Paravent : les niveaux et les métiers de la première table, et le compte qui repart à chaque nouvel adversaire.',
  },
  'RED-36': {
    title: 'Ambidextrie',
    summary:
      'Avec deux armes, un ambidextre porte un coup de plus, à −2, ou sans malus s’il est pur. Les bonus de dégâts des deux armes ne dépassent pas +5. Choix de Paravent : cela vaut pour tout métier, ce coup vient en dernier sans malus de cadence, et la magie ne compte pas dans les +5.',
  },
  'RED-37': {
    title: 'Deux armes sans ambidextrie',
    summary:
      'La main de prédilection attaque à −6, l’autre à −10, et la parade perd 6 points. Choix de Paravent : un seul coup de plus, et la même limite de +5.',
  },
  'RED-38': {
    title: 'Étreinte du spécialiste',
    summary:
      'Sur 1, 2 ou 3, le spécialiste double les blessures ou maintient l’étreinte : la victime est à (−2/−2), perd 2 points de vie par assaut, et se dégage sous la moitié de son Adresse. Choix de Paravent : l’arme est le fouet, le coup doit porter, la victime essaie à chacun de ses tours, et qui tient n’attaque plus.',
  },
  'RED-39': {
    title: 'Filet',
    summary:
      'Après une épreuve d’Adresse, puis un D100 sous niveau + Adresse, la victime n’échappe au filet que sous Adresse −4, ou sous la moitié de son Adresse à l’assaut suivant. Choix de Paravent : si le D100 échoue, une simple épreuve d’Adresse suffit ; empêtré, on ne fait rien jusqu’à ce qu’on soit aidé, ou pendant une minute.',
  },
  'RED-40': {
    title: 'Spécialiste des armes d’hast',
    summary:
      'Les adversaires d’un spécialiste attaquent à −2 puis −1 contre la lance, de −3 à −1 contre la hallebarde, de −5 à −2 contre la pique. Choix de Paravent : leur rang est l’ordre où ils attaquent dans l’assaut, et le spécialiste doit être debout et sur ses gardes.',
  },
  'RED-41': {
    title: 'Mains nues',
    summary:
      'Choix de Paravent : un coup à mains nues fait 1D6 plus la Force, moins la protection, en dégâts temporaires. Les mains nues ne parent que des mains nues, et une arme naturelle ne pare rien.',
  },
  'RED-42': {
    title: 'Assommer',
    summary:
      'Après l’attaque, la victime teste sa Constitution, à +1 par point de Force qu’elle a de plus, ou à −1 par deux points de moins. La matraque vaut +4 à l’attaque et −4 à ce jet, le gourdin 2 ; rien n’assomme qui dépasse 150 % de sa taille. Choix de Paravent : l’attaque est divisée par deux si la victime est sur ses gardes, l’échec assomme 3D6 assauts, la réussite étourdit 3 assauts, et un casque adoucit chaque résultat.',
  },
  'RED-43': {
    title: 'Étourdi',
    summary:
      'Un combattant étourdi est à −2 en attaque et à −3 en parade. Choix de Paravent : un nouvel étourdissement relance la durée sans s’ajouter.',
  },
  'RED-44': {
    title: 'Tir et lancer',
    summary:
      'Un tir est une épreuve d’Adresse, avec un malus lu au croisement de la distance et de la taille de la cible. Choix de Paravent : un tir par assaut, sans défense ni maladresse ; seules les armes de jet profitent de la Force, et elles se lancent sans être d’abord prises en main.',
  },
  'RED-45': {
    title: 'Tables de tir',
    summary:
      'Choix de Paravent : une seule table sert aux six armes, de 0 à −16, accordée à la seule case connue : −5 sur une cible moyenne à distance moyenne. Au-delà de la portée extrême on ne tire pas, et l’arbalète se recharge en deux assauts.',
  },
  'RED-46': {
    title: 'Cible mouvante, viser',
    summary:
      'Une cible coûte −1 de 4 à 6 m/s, −2 à 7 ou 8, −3 de 9 à 12, et rien si elle fuit en ligne droite ; viser donne +1. Choix de Paravent : −4 au-delà de 12 m/s, et viser prend un assaut, sans cumul.',
  },
  'RED-47': {
    title: 'Éviter la protection',
    summary:
      'Un tireur peut éviter une protection portée, jamais naturelle, contre un malus égal à sa valeur non magique. Choix de Paravent : il choisit les pièces, et leur magie protège encore.',
  },
  'RED-48': {
    title: 'Coups de Kun-To',
    summary:
      'Chaque coup a sa valeur d’attaque, ses dégâts de base, un maximum, et un malus à la parade qui suit : −5 pour le genou. Choix de Paravent : tous les autres chiffres ; ce malus dure jusqu’à l’attaque suivante, les blessures sont réelles, et un Kun-Toka pare les armes.',
  },
  'RED-49': {
    title: 'Coup localisé',
    summary:
      'Le Kun-Toka peut s’imposer un malus, jusqu’à la moitié de son attaque dans ce coup, et l’ajoute à l’impact s’il touche. Choix de Paravent : cette moitié s’arrondit en dessous, et le bonus passe le maximum.',
  },
  'RED-50': {
    title: 'Kun-To et armure',
    summary:
      'Toute protection est permise, mais l’armure interdit pieds, genoux et nunchaku. Choix de Paravent : le mot désigne les trois armures de plaques.',
  },
  'RED-51': {
    title: 'Nunchaku',
    summary:
      'Le nunchaku fait 2D10 plus la Force, et pare à −3. Après un coup réussi, si le D100 du Kun-Toka dépasse 85, la victime teste Constitution −3 ou reste étourdie 3 assauts. Choix de Paravent : un coup non paré suffit, même sans blessure.',
  },
  'RED-52': {
    title: 'Enchaînements',
    summary:
      'Un enchaînement est une suite de coups, avec son pourcentage ; le poing gauche y est à −3, sauf pour un ambidextre. Choix de Paravent : il remplace les attaques de l’assaut : tous ses coups partent si le D100 réussit, sinon le premier seul.',
  },
  'RED-53': {
    title: 'Protection du bretteur',
    summary:
      'La cotte de mailles coûte au bretteur 2 points d’Adresse, les écailles 3 ; un bouclier lui en coûte 1 et le ramène à une attaque par assaut. Choix de Paravent : ces malus remplacent les malus ordinaires, le « mur de fer » garde son −2, et les plaques interdisent les bottes.',
  },
  'RED-54': {
    title: 'Bottes et feintes',
    summary:
      'Choix de Paravent : une botte demande une rapière ou un fleuret, s’annonce avant la première attaque, et il n’y en a qu’une par assaut. Elle revient après son délai. Quand elle vaut jusqu’à ce que l’adversaire comprenne, celui-ci teste son Intelligence après chaque emploi, et une réussite l’en préserve pour le combat.',
  },
  'RED-55': {
    title: 'Escrime sumorienne',
    summary:
      'Choix de Paravent : le bretteur évite une protection comme un archer, contre un malus égal à sa valeur. Il ne porte que cette attaque dans l’assaut, sans autre botte.',
  },
  'RED-56': {
    title: 'Passe de Renan le Bel',
    summary:
      'La parade adverse perd la marge de l’attaque : 14 d’attaque et 8 au dé font −6. Choix de Paravent : la marge se compte sur la note finale, et la passe sert un assaut sur deux.',
  },
  'RED-57': {
    title: 'Touches multiples de Reguinarth',
    summary:
      'Un assaut sur deux, le bretteur préfère la vitesse à la précision. Choix de Paravent : il porte une attaque de plus, sans malus de cadence, et toutes celles de l’assaut sont à −4.',
  },
  'RED-58': {
    title: 'Botte au ventre',
    summary:
      'Pendant deux assauts le bretteur recule sans attaquer et pare à −2 ; au troisième, sa botte triple l’impact. Choix de Paravent : c’est sa seule attaque, elle se pare normalement, et ne sert qu’une fois par combat.',
  },
  'RED-59': {
    title: 'Touche de cicatrice',
    summary:
      'À volonté et à −4, elle laisse une balafre et 1D2 blessures. Choix de Paravent : ni Force, ni protection, ni coup de maître n’y jouent.',
  },
  'RED-60': {
    title: 'Feinte de Quitterface',
    summary:
      'Attaqué par deux adversaires, le bretteur peut esquiver au lieu de parer, et éviter les deux coups d’un seul jet. Choix de Paravent : il lance au premier coup, tant qu’un second adversaire doit encore agir, et le résultat vaut pour le premier coup de celui-ci.',
  },
  'RED-61': {
    title: 'Balayage circulaire',
    summary:
      'Le bretteur attaque chacun autour de lui à la moitié de sa note, avec +5 à l’impact et −3 à la parade adverse. Choix de Paravent : il choisit ses cibles, ne porte pas d’autre attaque, et ne le fait qu’une fois par combat.',
  },
  'RED-62': {
    title: 'Botte de Jirgan Ragnar',
    summary:
      'Une fois par combat, le bretteur porte deux fois plus d’attaques, à −3, puis pare à −4 à l’assaut suivant. Choix de Paravent : ce −3 remplace les malus de cadence, et le coup d’une seconde arme n’est pas doublé.',
  },
  'RED-63': {
    title: 'Bousculade de Delgado',
    summary:
      'Un assaut sur trois, tant qu’il n’a pas compris, l’adversaire teste Courage −5 ou recule, cédant l’initiative, une fuite ou un passage. Choix de Paravent : cela coûte une attaque, le bretteur choisit son avantage, et cette fuite est sans risque.',
  },
  'RED-64': {
    title: 'Changement de main',
    summary:
      'La rapière dans la mauvaise main et sans l’initiative, le bretteur pare avec sa note d’esquive, ou change de main sous Adresse −5 et pare à −2. Choix de Paravent : la botte se pare à −4, une fois par combat ; la gêne dure à l’assaut suivant jusqu’à son tour, et un échec le laisse sans défense.',
  },
  'RED-65': {
    title: 'Brise rapière de Père Lucius',
    summary:
      'Elle sert un assaut sur trois, tant que l’adversaire n’a pas compris. Choix de Paravent : c’est une attaque à −4 sur une rapière ou un fleuret, qui ne blesse pas : non parée, la lame résiste à un coup écrasant ou se brise.',
  },
  'RED-66': {
    title: 'Botte du Bouffon',
    summary:
      'Tant qu’il réussit à chaque assaut sa Constitution, à −1 cumulable, le bretteur n’est attaqué qu’une fois par adversaire, mais attaque et pare à −4. Choix de Paravent : l’épreuve ouvre l’assaut, et un échec met fin à la botte pour le combat.',
  },
  'RED-67': {
    title: 'Déplacement tactique',
    summary:
      'Sur de courtes durées, on compte en mètres par seconde, soit 3,6 km/h chacun. Choix de Paravent : 1,5 en marchant, 4 en courant, 8 en sprint.',
  },
  'RED-68': {
    title: 'Sprint',
    summary:
      'Chaque tentative après la première prend −1 de plus ; après un échec on peut courir, mais plus sprinter avant dix minutes de repos. Choix de Paravent : c’est une épreuve de Constitution pour 5 assauts, un 20 réduit à marcher, et le repos remet le compte à zéro.',
  },
  'RED-69': {
    title: 'Dégâts temporaires',
    summary:
      'Choix de Paravent : ils se comptent à part, par cause. Quand leur total atteint les points de vie, on perd connaissance et l’on cesse son activité, et ceux qui viennent ensuite sont des blessures. Chaque compte baisse d’un point par dix minutes une fois sa cause disparue.',
  },
  'RED-70': {
    title: 'Affaibli',
    summary:
      'Insolation, hypothermie et privation coûtent 2 points en attaque, parade, Force, Adresse et Constitution, un degré de cadence et la moitié de la vitesse. Choix de Paravent : ces trois causes se cumulent, la soif et la faim n’en faisant qu’une.',
  },
  'RED-71': {
    title: 'Retenir son souffle',
    summary:
      'On tient deux assauts par point de Constitution, puis on la teste à chaque assaut à −1 cumulable ; au premier échec, on suffoque. Choix de Paravent : on perd connaissance, tombe à 0 point de vie l’assaut suivant, et meurt celui d’après si l’air ne revient pas.',
  },
  'RED-72': {
    title: 'Chaleur',
    summary:
      'Dès 35 °C, qui fait plus que se promener teste sa Constitution chaque heure, et toutes les dix minutes dès 45 °C, à −1 cumulable et à −4 en armure ou chaudement vêtu ; un échec vaut 1D4 dégâts temporaires. Au soleil, 33 % de l’énergie vitale de base font une insolation. Choix de Paravent : le malus croît à chaque épreuve, un simple vêtement ne gêne pas, et l’insolation cesse sous le seuil.',
  },
  'RED-73': {
    title: 'Froid',
    summary:
      'À −5 °C et moins, qui ne marche pas vite et ne se bat pas teste sa Constitution chaque heure, à −1 cumulable ; un échec vaut 1D6 dégâts temporaires. À 33 % de l’énergie vitale de base, c’est l’hypothermie, jusqu’à s’être réchauffé. Choix de Paravent : dès −20 °C l’épreuve revient toutes les dix minutes quoi qu’on fasse, et des vêtements chauds donnent +4.',
  },
  'RED-74': {
    title: 'Effort soutenu',
    summary:
      'Un effort se soutient un tour par point de Constitution, puis demande une épreuve par tour à −2 cumulable. Choix de Paravent : il s’agit de la marche rapide ou du combat par grand froid, ou de ce que décide le Maître de Jeu, et un échec impose deux tours de repos.',
  },
  'RED-75': {
    title: 'Soif',
    summary:
      'On tient sans eau 24 heures, plus une par point de Constitution, puis on la teste chaque heure à −1 cumulable. Un échec vaut 1D6 dégâts temporaires, et affaiblit jusqu’à ce qu’on boive. Choix de Paravent : ce délai lit la Constitution de base.',
  },
  'RED-76': {
    title: 'Faim',
    summary:
      'On jeûne trois jours sans mal, puis on teste sa Constitution chaque jour, avec un malus cumulable. Un échec vaut 1D6 dégâts temporaires, et affaiblit jusqu’à ce qu’on mange. Choix de Paravent : le malus croît d’un point par jour, bien que le texte dise par heure.',
  },
  'RED-77': {
    title: 'Chute',
    summary:
      'La hauteur fixe un malus de Constitution, de 0 à −15, un risque d’inconscience, de 15 à 90 %, et un risque de blessure critique, de 3 à 75 %. L’inconscience dure 3D6 assauts, plus 5 par mètre au-delà de 10. Choix de Paravent : une épreuve réussie écarte les deux risques, et la chute fait 1D6 blessures par 3 mètres, 20D6 au plus, sans protection.',
  },
  'RED-78': {
    title: 'Blessures critiques',
    summary:
      'Un D10 donne une foulure, une entorse, une ou plusieurs fractures, ou un traumatisme crânien, avec 60 % de coma et la mort sous 1D6 jours sans soins. Choix de Paravent : le membre est tiré au sort, tout soin réussi écarte cette mort, une blessure se soigne une fois par heure, et un bras blessé interdit bouclier, seconde arme et prise à deux mains.',
  },
  'RED-79': {
    title: 'Foulure',
    summary:
      'Au poignet de prédilection, on se bat de l’autre main à (−2/−3) ; à la cheville, on pare à −1. Elle guérit par deux épreuves de soins d’une même personne et un Balsamon de 10, qui ne rend aucun point de vie.',
  },
  'RED-80': {
    title: 'Entorse',
    summary:
      'À la main de prédilection elle coûte (−2/−3), à la cheville (−1/−2). Choix de Paravent : elle guérit par trois épreuves de soins d’une même personne et un Balsamon de 20.',
  },
  'RED-81': {
    title: 'Fracture',
    summary:
      'La douleur coûte 1 en Intelligence, 3 en Adresse et (−1/−2) ; une jambe ou le bras de prédilection y ajoute (−2/−3). Il faut quatre épreuves de soins d’une même personne, un Balsamon de 40 et 2D6 heures de repos, ou bien un Balsamon de 90 et 1D6 heures. Choix de Paravent : la douleur ne compte qu’une fois, et une drogue la calme huit heures.',
  },
  'RED-82': {
    title: 'Membre coupé',
    summary:
      'Aux malus d’une fracture s’ajoute une blessure par assaut, jusqu’à une épreuve de soins ou un Balsamon de 20. Choix de Paravent : seul le Maître de Jeu l’inflige ou la retire, et le garrot prend un assaut et peut se retenter.',
  },
  'RED-83': {
    title: 'Flèches',
    summary:
      'Une flèche qui blesse peut rester fichée ; on l’extrait sous l’Adresse ou par des soins, à −2 si elle a un hameçon. Choix de Paravent : le risque est de 25 %, elle coûte (−1/−1) et empêche le repos, et un échec l’arrache pour 1D4 blessures.',
  },
  'RED-84': {
    title: 'Illusions',
    summary:
      'Qui exprime un doute a droit à un jet de protection, à −1 par cinq niveaux de l’illusionniste. Le Maître de Jeu le lance à l’insu des joueurs.',
  },
  'RED-85': {
    title: 'Créatures invisibles',
    summary:
      'On en localise une sous Perception, de −6 à −10, ou par l’Acuité auditive, et d’office si elle frappe au contact. Choix de Paravent : −8 d’ordinaire ; localisée, on la combat à (−4/−4), et sinon on ne peut pas l’attaquer.',
  },
  'RED-86': {
    title: 'Jets de protection des objets',
    summary:
      'Un objet magique a +2, et du métal dur gelé puis frappé −10. Une chute compte dès 1,5 m, à −1 par 1,5 m de plus, à +1 sur du bois et à +5 sur du très mou. Choix de Paravent : la table vient d’un autre jeu, un 20 n’y échoue pas d’office, et un échec détruit l’objet.',
  },
  'RED-87': {
    title: 'Garder son sort',
    summary:
      'Un Cabaliste blessé doit réussir Intelligence et Sagesse, chacune diminuée de la moitié des blessures reçues, arrondie au-dessus. Choix de Paravent : cela vaut pour chaque blessure de l’assaut où il incante, et un échec perd le sort et son coût ; les sorts eux-mêmes sont nos exemples, et leurs dégâts ignorent la protection.',
  },
  'RED-88': {
    title: 'Regard',
    summary:
      'Qui détourne les yeux a une chance sur deux par assaut d’éviter le regard, et se bat à (−2/−3). Choix de Paravent : l’effet du regard revient au Maître de Jeu ; paralysé, on n’agit ni ne se défend.',
  },
  'RED-89': {
    title: 'Naissances',
    summary:
      'Au D100, c’est une fille jusqu’à 51, un garçon jusqu’à 99, et des jumeaux sur 00. Choix de Paravent : on tire alors pour chacun, sans nouveau 00.',
  },
  'RED-90': {
    title: 'Vent',
    summary:
      'Le tir est à −2 dès 30 km/h, à −4 dès 50, et impossible dès 80, sauf aux machines de guerre. Selon sa taille, une créature est stoppée, renversée ou emportée. Choix de Paravent : une épreuve de Force y résiste à chaque assaut, la perception souffre puis devient impossible, et être emporté fait 1D4 dégâts temporaires par 3 mètres.',
  },
  'RED-91': {
    title: 'Malus des blessés',
    summary:
      'À 10 % de son énergie vitale ou moins, on perd 2 points en attaque, parade, Force, Adresse et Constitution. À 1 ou 2 points de vie, tout est divisé par deux, vitesse et initiative comprises, et un sort sur deux échoue. Choix de Paravent : cette division remplace le −2, et touche les qualités, l’attaque, la parade et le total d’initiative.',
  },
  'RED-92': {
    title: 'Agonie et mort',
    summary:
      'Choix de Paravent : à 0 point de vie ou moins, on agonise sans connaissance. On meurt à −10, ou après autant de minutes que de points de Constitution sans soins réussis ni magie. Stabilisé, on se réveille à 1 point de vie, mais une nouvelle blessure relance l’agonie.',
  },
  'RED-93': {
    title: 'Repos et Balsamon',
    summary:
      'Choix de Paravent : huit heures de sommeil ou d’inconscience rendent 1D6 points de vie, une fois par 24 heures. Un Balsamon rend ses points, sauf s’il sert à une blessure critique. Sans magie, une foulure guérit en 7 jours, une entorse en 14, une fracture en 42.',
  },
}
