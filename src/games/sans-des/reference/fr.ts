import type { RuleId } from './origins.ts'

export const fr: Record<RuleId, { title: string; summary: string }> = {
  'SAN-01': {
    title: 'Neuf caractéristiques',
    summary:
      'Force, Endurance et Constitution décrivent le corps ; Intelligence, Volonté et Savoir, l’esprit ; Agilité, Rapidité et Précision, l’adresse. Un paysan a 5, et le background n’a aucun effet sur les valeurs. Choix de Paravent : le nom des trois groupes, et des valeurs de 1 à 30.',
  },
  'SAN-02': {
    title: 'Portage',
    summary:
      'La charge est légère jusqu’à 4 × Force kilos, puis lourde jusqu’à 6 × Force ; on ne porte pas davantage. Une charge lourde gêne toute action physique ou magique, d’un malus que l’auteur n’a pas fixé. Choix de Paravent : qui se retrouve au-delà de sa limite garde ce malus, et ne peut ni courir, ni nager, ni fuir.',
  },
  'SAN-03': {
    title: 'Test de lutte',
    summary:
      'Contre quelqu’un, au bras de fer ou au corps-à-corps, la plus haute Force l’emporte. 8 contre 6 gagne avec une marge de 2. Choix de Paravent : à égalité personne ne l’emporte, et toute autre caractéristique se départage de même.',
  },
  'SAN-04': {
    title: 'Test de Force',
    summary:
      'Contre un obstacle, il suffit que la Force égale la difficulté. Un muret d’un mètre a une difficulté de 1. Choix de Paravent : l’Endurance, la Constitution, l’Intelligence, la Volonté et la Rapidité se testent de même.',
  },
  'SAN-05': {
    title: 'Test d’Agilité',
    summary:
      'Chaque acrobatie a une difficulté, que l’on compare à l’Agilité. Le texte dit à la fois qu’il faut la dépasser, et que tout se passe comme pour la Force. Choix de Paravent : l’égaler suffit, sauf réglage contraire.',
  },
  'SAN-06': {
    title: 'Test de Précision',
    summary:
      'Tout ce qui se fait avec les mains, comme jongler ou guider une monture, relève de la Précision. On la compare à la difficulté, comme la Force ou l’Agilité.',
  },
  'SAN-07': {
    title: 'Respiration',
    summary:
      'Sous l’eau ou étranglé, on tient 10 × Endurance secondes. Ensuite, le manque d’air est un effet nocif qui frappe à chaque tour. Choix de Paravent : les 10 points de l’exemple de l’auteur valent pour tous les cas ; un réglage les fait croître d’un point par tour.',
  },
  'SAN-08': {
    title: 'Durée de course',
    summary:
      'Trotter, ou courir un peu, ne coûte rien. Fuir un danger à toutes jambes dure autant de minutes que l’on a d’Endurance, puis c’est l’épuisement. Choix de Paravent : qui s’arrête avant repart de zéro.',
  },
  'SAN-09': {
    title: 'Sprint et nage',
    summary:
      'On sprinte à 2 × Rapidité km/h, et l’on nage à Rapidité km/h. Une Rapidité de 10 donne 20 km/h et 10 km/h.',
  },
  'SAN-10': {
    title: 'Coups non létaux',
    summary:
      'La Constitution se déduit de chaque coup non létal, pris à part. Un coup de 7 sur une Constitution de 5 fait 2 points. Choix de Paravent : les dégâts ne descendent pas sous 0.',
  },
  'SAN-11': {
    title: 'Effets nocifs',
    summary:
      'La Constitution se déduit chaque fois qu’un poison, une noyade ou un mal semblable fait des dégâts. 10 points par tour sur une Constitution de 5 en font 5. Choix de Paravent : les dégâts ne descendent pas sous 0.',
  },
  'SAN-12': {
    title: 'Mana',
    summary: 'La réserve de mana vaut 3 × Intelligence. Une Intelligence de 8 en donne 24 points.',
  },
  'SAN-13': {
    title: 'Interprétation et aide divine',
    summary:
      'Une haute Intelligence permet au MJ de tirer un personnage d’affaire, grâce à une idée que le joueur trouve sur le moment et non par chance. Une Intelligence faible peut mener à la catastrophe. Aucun chiffre n’en décide : le MJ tranche, et la feuille en garde le récit.',
  },
  'SAN-14': {
    title: 'Effets magiques',
    summary:
      'La Volonté se déduit chaque fois que la magie fait des dégâts. Un sort de puissance 12 sur une Volonté de 7 fait 5 points. Choix de Paravent : les dégâts ne descendent pas sous 0.',
  },
  'SAN-15': {
    title: 'Effets moraux',
    summary:
      'Une forte Volonté atténue la peur, le dégoût, le sommeil ou l’égarement, selon le contexte. L’auteur juge qu’aucune règle n’est possible : le MJ voit la Volonté, nomme l’effet et y met fin quand il le veut.',
  },
  'SAN-16': {
    title: 'Savoir',
    summary:
      'Plus le Savoir est haut, plus le personnage en sait ; ce que sait le joueur, il peut l’ignorer. Il y a huit domaines : Architecture et Ingénierie, Barbares, Folklore local, Géographie, Histoire, Mystère, Nature et Religion. Choix de Paravent : les domaines n’ont pas de valeur propre, et un fait est connu si le Savoir égale sa difficulté.',
  },
  'SAN-17': {
    title: 'Classe d’armure',
    summary:
      'La CA est l’Agilité, plus le bonus de l’armure s’il y en a une. Une Agilité de 8 et une armure à +2 donnent 10. L’auteur n’a pas dit à quoi elle sert.',
  },
  'SAN-18': {
    title: 'Attaques par tour',
    summary:
      'On a une attaque, et une de plus par tranche complète de 5 points de Rapidité au-delà de 5 : deux à 10, trois à 15. Choix de Paravent : on en garde une sous 5, une seconde arme n’en ajoute pas, et toutes celles d’un tour se font avec la même arme.',
  },
  'SAN-19': {
    title: 'Corps-à-corps',
    summary: 'C’est tout coup porté directement, avec une arme, le corps ou un objet. La Force en fait les dégâts.',
  },
  'SAN-20': {
    title: 'Attaque à distance',
    summary:
      'Ce sont les arcs, les arbalètes, les armes de jet et tout ce qui se lance. La Précision en fait les dégâts.',
  },
  'SAN-21': {
    title: 'Création',
    summary:
      'Choix de Paravent : tout part de 5, et l’on répartit 20 points de plus, sans dépasser 15. On prend l’équipement et les sorts que le MJ accepte, et l’on commence avec tous ses PV et son mana. Les personnages du MJ échappent à ce budget, et c’est lui qui accorde les points suivants, à répartir un pour un jusqu’à 30.',
  },
  'SAN-22': {
    title: 'Malus de charge lourde',
    summary:
      'Choix de Paravent : la Force, l’Agilité, la Rapidité et la Précision comptent pour 2 de moins, sans descendre sous 1, et la puissance des sorts baisse de 2. Les limites de charge, elles, ne changent pas. Une Agilité de 5 sous des plates trop lourdes donne une CA de 3 + 4.',
  },
  'SAN-23': {
    title: 'Tour et ordre d’action',
    summary:
      'Choix de Paravent : un tour dure 10 secondes, et l’on agit par Rapidité décroissante, quel que soit l’ordre des messages ; à égalité tous agissent, même si l’un d’eux tombe. Chacun fait une chose : toutes ses attaques, un sort, une fuite ou une autre action, et peut d’abord changer d’arme. Les coups destinés à quelqu’un qui est déjà tombé vont à l’adversaire suivant. Les effets nocifs frappent à la fin du tour.',
  },
  'SAN-24': {
    title: 'Dégâts',
    summary:
      'Choix de Paravent : toute attaque touche, pour Force ou Précision plus l’arme, et le MJ peut y ajouter un modificateur. Une seule défense se déduit de chaque coup : la CA s’il est létal, la Constitution s’il est non létal ou nocif, la Volonté s’il est magique. Les coups non létaux font des contusions, tous les autres des blessures.',
  },
  'SAN-25': {
    title: 'Armes et armures',
    summary:
      'Choix de Paravent : les armes vont de +2 à mains nues à +8 pour l’arbalète, qui ne tire qu’une fois par tour. On porte une seule armure (cuir +1, mailles +2, plates +4), et un bouclier ajoute 1 tant que l’arme en main le permet. La portée et les munitions sont à l’appréciation du MJ.',
  },
  'SAN-26': {
    title: 'Sorts',
    summary:
      'Choix de Paravent : on dépense de 1 à Intelligence points de mana, ou le coût fixe du sort, pour une puissance d’Intelligence + mana sur une seule cible. Un sort de dégâts se heurte à la Volonté ; un sort de soins ôte autant de points que de mana dépensé, les blessures d’abord. Tout autre sort agit si sa puissance égale la difficulté, et le MJ juge des effets moraux.',
  },
  'SAN-27': {
    title: 'Points de vie, chute et mort',
    summary:
      'Choix de Paravent : on a 10 + Endurance + Constitution PV, moins les blessures et les contusions, sans aucun malus. À 0, on perd connaissance ; si les blessures seules atteignent le maximum, on agonise, et seul le MJ prononce la mort. Le combat cesse quand un seul camp reste debout, et il est nul s’il n’en reste aucun.',
  },
  'SAN-28': {
    title: 'Impasse',
    summary:
      'Choix de Paravent : si personne ne peut blesser un adversaire, avec aucune arme ni aucun sort payable, et qu’aucun effet nocif n’agit, c’est l’impasse et le jeu automatique s’arrête. Le MJ déclare le combat nul, ou change quelque chose : un modificateur, une arme, un test de lutte. Il est aussi averti quand un seul camp est impuissant, ou quand un effet nocif ne fait rien.',
  },
  'SAN-29': {
    title: 'Fuite et épuisement',
    summary:
      'Choix de Paravent : on s’échappe si l’on a plus de Rapidité que chaque poursuivant, ou autant et plus d’Endurance ; sinon l’action est perdue. Tout adversaire debout poursuit, à moins qu’il ne fuie aussi, ne puisse courir, ou que le MJ ne l’en dispense. Qui est épuisé ne peut ni sprinter ni fuir, et subit le malus de charge lourde, une seule fois, jusqu’à 10 minutes de repos.',
  },
  'SAN-30': {
    title: 'Récupération',
    summary:
      'Choix de Paravent : chaque heure pleine de repos ôte Constitution contusions et rend Intelligence points de mana ; chaque tranche de 8 heures ôte aussi Constitution blessures. Hors combat, le temps qui passe est du repos, sauf pour qui s’active, court ou manque d’air ; un dégât subi, un coup porté ou un sort lancé le fait repartir de zéro. À l’agonie, on ne récupère qu’une fois soigné, ou par un sort.',
  },
  'SAN-31': {
    title: 'Message de forum',
    summary:
      'Choix de Paravent : une feuille, un test, un tour ou un combat se copie en BBCode avec ses calculs, pour que chacun puisse les vérifier. Seules servent les balises que tous les forums connaissent, et les crochets d’un nom deviennent des parenthèses. Le même état donne toujours le même texte.',
  },
}
