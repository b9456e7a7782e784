import type { RuleId } from './origins.ts'

export const fr: Record<RuleId, { title: string; summary: string }> = {
  'LYO-01': {
    title: 'L’échelle des dés',
    summary:
      'Chaque aptitude est un dé : d4−1, d4, d6, d8, d10, d12, d20 ou d30. Le d4−1 donne de 0 à 3, et un réglage le remplace par un d3 ; l’être humain moyen a d4. Monter ou baisser d’une catégorie, c’est passer au dé voisin. Choix de Paravent : ni critique ni maladresse.',
  },
  'LYO-02': {
    title: 'Genres d’aptitude',
    summary:
      'Les aptitudes naturelles s’arrêtent à d10 ; les communes et les personnelles vont jusqu’à d30. Choix de Paravent : tout le monde a les naturelles et les communes à d4−1 au moins, tandis qu’une personnelle n’a pas de dé avant d’être acquise.',
  },
  'LYO-03': {
    title: 'Liste des aptitudes',
    summary:
      'Choix de Paravent : faute des listes du livre, nous reprenons les aptitudes que citent les règles, et décidons de leur genre. Perception, Discrétion, Éloquence, sept aptitudes personnelles (d’Équitation à Musique) et les trois ressources sont de notre invention, et marquées d’un astérisque. Les deux listes se modifient en entier.',
  },
  'LYO-04': {
    title: 'Le jet',
    summary:
      'On ajoute au dé les bonus, les malus et les points de ressource : il faut dépasser strictement la difficulté. Un 3 contre 3 est donc un échec. Choix de Paravent : l’échelle va de −1, élémentaire, à 3, complexe, et rien n’interdit d’aller au-delà.',
  },
  'LYO-05': {
    title: 'Bonus et malus',
    summary:
      'Un bonus ou un malus vaut de 1 à 3, et modifie le total du jet. Choix de Paravent : ils se cumulent sans limite, et l’on n’en saisit que la somme.',
  },
  'LYO-06': {
    title: 'Opposition',
    summary:
      'Choix de Paravent : chacun fait son total, et le plus haut l’emporte ; l’écart est la marge. À égalité personne ne gagne, si bien que celui qui tentait quelque chose échoue.',
  },
  'LYO-07': {
    title: 'Points de ressource',
    summary:
      'Les points sortent tous d’un même total ; la note d’une ressource ne fait que limiter ce qu’on met sur un jet, tout comme la moitié du dé. Dans un moment de tension, on les annonce avant de lancer. Choix de Paravent : un point vaut +1 et reste perdu en cas d’échec, le total est la somme des notes, et c’est le dé vraiment lancé qui compte, blessé ou divisé. Combats et dangers sont toujours tendus ; au calme, on vous propose après un échec les points qui manquent.',
  },
  'LYO-08': {
    title: 'Récupération',
    summary:
      'Les points de ressource reviennent pendant une période de calme. Choix de Paravent : le meneur la déclare, et tous les totaux se remplissent d’un coup, sauf pour qui brûle ou manque d’air.',
  },
  'LYO-09': {
    title: 'Milieu social',
    summary:
      'On part de 100 points de création, et l’on tire un d10. De 1 à 3, le milieu est bas : 2 points de plus et une aptitude personnelle à d4−1 ; de 4 à 8, moyen : 6 points et deux aptitudes ; 9 ou 10, élevé : 10 points et trois aptitudes. Choix de Paravent : les points non dépensés sont perdus.',
  },
  'LYO-10': {
    title: 'Métier, nationalité, âge',
    summary:
      'On choisit un métier, un âge et l’une des douze nationalités. Choix de Paravent : le métier est une aptitude personnelle offerte à d4−1, la nationalité est sans effet et l’équipement gratuit. À partir de 50 ans, les étapes du vieillissement déjà passées se tirent à l’entrée en jeu, sans descendre sous d4−1.',
  },
  'LYO-11': {
    title: 'Achat des aptitudes',
    summary:
      'Un dé coûte son nombre de faces, de 4 points pour d4 à 30 pour d30 ; une seconde ligne de prix compte 10 de plus, et 10 pour d4−1. Choix de Paravent : ce prix fort est celui d’une aptitude personnelle qu’on n’a pas encore, et chaque prix est celui du dé entier. Une spécialité de combat s’achète à partir de d6, et offre le combat à d4.',
  },
  'LYO-12': {
    title: 'Achat des ressources',
    summary:
      'Un point de ressource coûte 4 points de création, et les notes vont de 0 à 5. Choix de Paravent : cette limite vaut pour chaque ressource, non pour leur total.',
  },
  'LYO-13': {
    title: 'Coches',
    summary:
      'Un jet réussi sur le maximum du dé vaut une coche à l’aptitude, si le personnage est en pleine forme et que le dé n’est pas divisé. Choix de Paravent : seul compte le dé, sans bonus ni points. Une opposition, une passe ou un test de résistance gagnés sont des réussites. La coche d’un jet secret n’est pas portée : le meneur l’ajoute plus tard.',
  },
  'LYO-14': {
    title: 'Monter d’un dé',
    summary:
      'L’aptitude monte d’une catégorie quand elle a autant de coches que le dé suivant a de faces. Choix de Paravent : cela se fait après le jet, ou à la fin du round, et efface ces coches ; une aptitude à sa limite continue d’en gagner. Le combat à d4 ne monte pas, mais donne une spécialité à d6 dans l’arme en main.',
  },
  'LYO-15': {
    title: 'Apprentissage',
    summary:
      'Une semaine auprès d’un maître qui a deux catégories de plus fait monter d’un dé le métier ou une aptitude personnelle. Choix de Paravent : deux catégories ou davantage, comparées chaque semaine et sans tenir compte des blessures. On n’apprend qu’une chose à la fois, et l’on garde ses coches.',
  },
  'LYO-16': {
    title: 'Nouvelle aptitude',
    summary:
      'Une aptitude inconnue demande un professeur, ou 10 coches. Choix de Paravent : elle commence à d4−1 ; le professeur doit avoir d4 et une semaine. Les coches sont prises où le joueur veut, et effacées.',
  },
  'LYO-17': {
    title: 'Nouveau point de ressource',
    summary:
      'Il coûte deux fois plus de coches que le personnage a de points de ressource. Choix de Paravent : on compte la somme des notes, et 2 coches au moins ; elles viennent de n’importe quelles aptitudes, jamais de la magie. Une note gagne 1, jusqu’à 5, et le total aussi.',
  },
  'LYO-18': {
    title: 'Spécialités',
    summary:
      'À d4−1 ou d4, le combat vaut pour toutes les armes. Un dé plus haut appartient à une spécialité : bâton, bouclier, épée, fléau, hache-marteau-masse, hallebarde, lance, pique ou poignard. Choix de Paravent : hors de ses spécialités, on lance son dé de combat.',
  },
  'LYO-19': {
    title: 'Le round',
    summary:
      'Choix de Paravent : il n’y a pas d’initiative, et un round dure 10 secondes. Chacun déclare ; viennent les tirs et les sortilèges, interdits au corps à corps, puis toutes les passes à la fois, puis les tests de résistance un par un. Qui n’a pas d’adversaire engage l’ennemi le moins entouré, sauf si le meneur tient les camps à distance. Le combat cesse quand un seul camp reste debout, ou que plus personne ne peut attaquer.',
  },
  'LYO-20': {
    title: 'Passes d’armes et avantage',
    summary:
      'Une passe oppose deux dés de combat. Il faut en gagner deux de suite pour blesser : la première donne l’avantage, la seconde touche, et une égalité ne change rien. Choix de Paravent : après une touche, plus personne n’a l’avantage ; qui l’avait et perd une passe le cède à l’adversaire.',
  },
  'LYO-21': {
    title: 'Sans arme ou inapte',
    summary:
      'Sans arme face à une arme, ou inapte, on lance la Force à −3. Choix de Paravent : est inapte qui n’a plus de dé pour son arme ; deux combattants à mains nues n’ont pas de malus. Qui n’a plus que son bouclier ou sa seconde arme se bat avec.',
  },
  'LYO-22': {
    title: 'Bouclier',
    summary:
      'En défense, il donne +1 avec d6 ou d8 en bouclier, +2 avec d10 ou d12, +3 au-delà. On peut aussi frapper avec, en lançant cette aptitude. Choix de Paravent : le bonus compte à chaque passe, sauf quand le bouclier sert à frapper.',
  },
  'LYO-23': {
    title: 'Seconde arme',
    summary:
      'Elle défend, et donne à la première +1 si on la manie à d8 ou d10, +2 à d12 ou d20, +3 à d30. Choix de Paravent : l’autre main tient un bouclier ou une arme, pas les deux. Au meneur de dire quelles armes prennent les deux mains.',
  },
  'LYO-24': {
    title: 'Plusieurs adversaires',
    summary:
      'À partir de d8, on divise son dé entre ses adversaires, autrement à chaque passe si l’on veut : d10 donne d6 et d4, d12 deux d6, d8 et d4, ou trois d4. Faute de quoi, on est blessé d’office. Choix de Paravent : les parts valent d4 au moins, et leur somme fait le dé. Un adversaire laissé sans dé touche aussitôt, avec son total pour marge, et le test de résistance a lieu.',
  },
  'LYO-25': {
    title: 'Diviser l’autre main',
    summary:
      'Le dé du bouclier ou de la seconde arme se divise de la même façon. Choix de Paravent : chaque part donne son propre bonus contre un adversaire ; entier, le dé ne sert que contre un seul.',
  },
  'LYO-26': {
    title: 'Combat défensif',
    summary:
      'On se bat sans faire de dégâts. Choix de Paravent : cela ne donne aucun bonus, et la passe qui aurait touché ne fait que garder l’avantage.',
  },
  'LYO-27': {
    title: 'Fuir, désarmer, feinter',
    summary:
      'Fuir demande l’avantage, 1 point et un jet de Mouvement ; désarmer, l’avantage, un d12, 4 points et un jet d’Adresse ; feinter, une arme, 4 points et un jet de Feinte, sans avoir l’avantage. On s’oppose au combat de l’adversaire, et les points sont perdus quoi qu’il arrive. Choix de Paravent : le d12 est le dé de combat opposé à cet adversaire, et une feinte réussie touche aussitôt.',
  },
  'LYO-28': {
    title: 'Déroulement d’une manœuvre',
    summary:
      'Choix de Paravent : la manœuvre remplace la passe, sans bonus de l’autre main ; son prix n’aide pas le jet, mais on peut y ajouter des points. Perdue, elle compte comme une passe gagnée par l’adversaire. Pour fuir, il faut avoir l’avantage sur tous et les battre tous d’un seul jet ; une arme perdue le reste jusqu’à ce que le meneur la rende. Si les deux manœuvrent, qui a l’avantage passe seul, et deux feintes s’opposent l’une à l’autre.',
  },
  'LYO-29': {
    title: 'Tir',
    summary:
      'La difficulté est de 1 à courte portée, 3 à moyenne et 6 à longue. On lance sa spécialité ou, à défaut, l’Adresse, et la Force pour un projectile lourd. Choix de Paravent : un tir par round, qui touche sans avantage ni bouclier. La marge est ce qui dépasse la difficulté, et la force du projectile tient lieu de dé d’arme.',
  },
  'LYO-30': {
    title: 'Test de résistance',
    summary:
      'Qui est touché lance sa Résistance, plus le dé de son armure, moins le dé de l’arme. S’il ne dépasse pas la marge de la touche, c’est une blessure grave ; sous 0, il y faut en plus un jet de Destin. Choix de Paravent : ces dés sont relancés à chaque touche, et les mains nues ne retranchent rien.',
  },
  'LYO-31': {
    title: 'Blessure grave',
    summary:
      'Chaque blessure grave fait baisser toutes les aptitudes d’une catégorie, jusqu’à la guérison. Choix de Paravent : les ressources et le niveau de magie ne bougent pas.',
  },
  'LYO-32': {
    title: 'Le dé du Destin',
    summary:
      'Choix de Paravent : c’est un d20 que rien ne modifie, rouge sur 1, blanc de 2 à 5 et vierge au-delà. Le nombre de faces blanches est de notre invention ; tous ces nombres se modifient.',
  },
  'LYO-33': {
    title: 'Le Destin après une blessure',
    summary:
      'Rouge, c’est la mort ; blanc, des séquelles ; rien, le personnage est hors-de-combat. Choix de Paravent : le blanc met aussi hors-de-combat, pour un quart d’heure.',
  },
  'LYO-34': {
    title: 'Aptitude à 0',
    summary:
      'Elle ne reçoit plus de points de ressource, et ne permet que des actions élémentaires. Choix de Paravent : on ne lance rien et le résultat est 0, y compris pour un jet imposé. Qui n’a plus ni combat ni Force ne fait que se défendre : une passe gagnée efface seulement l’avantage.',
  },
  'LYO-35': {
    title: 'Résistance à 0',
    summary:
      'Le personnage est hors-de-combat, un quart d’heure au plus. Choix de Paravent : il se relève alors avec ses dés diminués, ou plus tôt si le meneur le veut ; d’ici là, toute attaque le touche. Une blessure reçue quand la Résistance est déjà à 0 appelle toujours le Destin.',
  },
  'LYO-36': {
    title: 'Temps de guérison',
    summary:
      'Il faut 10 jours, moins un jet de Résistance, plus la valeur de toutes les blessures, c’est-à-dire la difficulté des tests manqués. Choix de Paravent : on le tire à la fin du combat ou du danger, avec le dé diminué, et il dure un jour au moins depuis la dernière blessure. Tous les dés reviennent ensemble, sans repos obligé.',
  },
  'LYO-37': {
    title: 'Soins',
    summary:
      'On lance Soins, ou le métier de médecin, contre la valeur des blessures. Une réussite écarte les séquelles si elle vient dans les trois jours, et abrège la guérison d’autant de jours que la marge, de moitié au plus ; un échec laisse autant de séquelles que la différence. Choix de Paravent : les valeurs s’additionnent, et l’on n’a qu’un essai par guérison. Sans soins à temps, il reste autant de séquelles que cette somme.',
  },
  'LYO-38': {
    title: 'Nouvelle blessure',
    summary:
      'Une blessure reçue avant la guérison fait recalculer celle-ci. Choix de Paravent : on relance avec toutes les blessures, anciennes et nouvelles. Les jours écoulés et les soins sont perdus, mais on peut soigner de nouveau.',
  },
  'LYO-39': {
    title: 'Séquelles',
    summary:
      'Choix de Paravent : la table du livre nous manque, et c’est au meneur de décrire chaque séquelle. Elle est définitive, et sans effet à moins qu’il n’y attache, sur une aptitude, un malus de 1 à 3 ou la perte d’une catégorie.',
  },
  'LYO-40': {
    title: 'Les dangers',
    summary:
      'Choix de Paravent : feu, chutes, maladies et poisons ont les trois issues du test de résistance, à savoir rien, blessure grave, ou blessure et Destin. L’armure n’y sert à rien.',
  },
  'LYO-41': {
    title: 'Feu',
    summary:
      'Toutes les 10 secondes, la Résistance s’oppose à la force du feu : d4 pour la moitié d’un membre, d10 pour un membre ou la moitié du corps, d30 pour le corps entier. Le premier jet est à −3, puis la difficulté double à chaque fois. Choix de Paravent : le −3 va au feu, dont le dé est relancé, puis multiplié par 2, 4, 8, seize fois de suite au plus. Sortir du feu remet le compte à zéro.',
  },
  'LYO-42': {
    title: 'Chute',
    summary:
      'Le dé dépend de la hauteur : d4−1 jusqu’à 2 pas, d4 jusqu’à 4, et ainsi de suite jusqu’à d30 pour 30 pas. Choix de Paravent : ce dé se retranche de la Résistance, qui doit dépasser 0, et donne sa valeur à la blessure. Il n’y a pas de test sous un pas.',
  },
  'LYO-43': {
    title: 'Maladies et poisons',
    summary:
      'Ils ont une difficulté de 2, 4 ou 6, et un dégât de d4, d6 ou d8. Choix de Paravent : les deux vont par paires, et la Résistance moins le dégât doit dépasser la difficulté. Le meneur décide combien de fois le test revient, et à quel rythme.',
  },
  'LYO-44': {
    title: 'Noyade et asphyxie',
    summary:
      'On fait un test par minute, contre 2, puis 4, 8, 16. Après un échec, il faut respirer ou tirer le Destin : rouge ou blanc, on perd connaissance ; rien, il reste 30 secondes ; et qui était déjà hors-de-combat meurt. Un noyé doit être remonté dans la minute, et ranimé par un marin contre la dernière difficulté. Choix de Paravent : le test est de Résistance et ne blesse pas ; on n’a qu’un essai pour ranimer, avec Soins ou la médecine hors de l’eau.',
  },
  'LYO-45': {
    title: 'Vieillissement',
    summary:
      'Tous les 5 ans à partir de 50 ans, on tire le Destin pour chaque aptitude : rouge ou blanc, elle baisse d’un dé. Dès 90 ans, toutes baissent d’office, et l’on meurt quand la Résistance tombe à 0. Choix de Paravent : ces pertes touchent les dés de base, seuls à compter pour la mort.',
  },
  'LYO-46': {
    title: 'Les magots',
    summary:
      'Un magot a un niveau, qui est de 1 pour un apprenti. Une syllabe peut être un son, un geste ou un ingrédient. Choix de Paravent : le métier de magot donne le niveau 1, et le meneur décide des sortilèges connus.',
  },
  'LYO-47': {
    title: 'Force d’un sortilège',
    summary:
      'Elle vient du nombre de syllabes : d4−1 jusqu’à 2, d4 jusqu’à 4, et ainsi de suite jusqu’à d30 pour 30. Choix de Paravent : aucun sortilège n’en a davantage.',
  },
  'LYO-48': {
    title: 'Lancer un sortilège',
    summary:
      'Le meneur lance la force du sort contre le niveau du magot : le sort part s’il ne dépasse pas ce niveau. Un second jet, identique, dit s’il reste en mémoire. Choix de Paravent : ce second jet a toujours lieu, rien ne modifie ni l’un ni l’autre, et le tout prend un round. Le meneur raconte les effets.',
  },
  'LYO-49': {
    title: 'Mémoriser',
    summary:
      'Il faut 5 minutes par syllabe, et un même sortilège ne se retient qu’une fois. La mémoire tient trois syllabes par niveau. Choix de Paravent : cette limite vaut pour tous les sortilèges ensemble, et l’on oublie librement. Qui tombe hors-de-combat perd ce qu’il était en train de mémoriser.',
  },
  'LYO-50': {
    title: 'Gagner un niveau',
    summary:
      'Un 1 sur un sortilège qui a plus de syllabes que le niveau du magot vaut une coche. À dix coches par niveau, il en gagne un. Choix de Paravent : seul le premier jet compte, même blessé, et le niveau monte après le second.',
  },
}
