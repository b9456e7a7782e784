import type { RuleId } from './origins.ts'

export const fr: Record<RuleId, { title: string; summary: string }> = {
  'RDD-01': {
    title: 'Table de résolution',
    summary:
      'Un jet réussit si le d100 ne dépasse pas les chances, soit caractéristique × (ajustement + 10) / 2, arrondi en dessous : 10 à 0 donne 50 %, 13 à −3 donne 45 %. À −9, prenez la moitié de la caractéristique et à −10 le quart, sans descendre sous 1 %. Il ne reste que 1 % de −11 à −16, et plus rien à partir de −17. Les chances peuvent dépasser 100 %.',
  },
  'RDD-02': {
    title: 'Résultats spéciaux',
    summary:
      'Une réussite est particulière jusqu’au cinquième des chances (arrondi au-dessus), significative jusqu’à la moitié (arrondie en dessous), normale ensuite. Un échec devient particulier à partir de 80 + chances / 5, et total à partir de 91 + chances / 10 ou sur 100, en arrondissant au-dessus : à 50 %, dès 90 et dès 96. Avec 100 % ou plus, le 100 reste un échec normal ; avec 1 %, le 01 n’est qu’une réussite normale. De −11 à −16, tout autre dé que 01 est un échec particulier, ou total à partir de 90, 70, 50, 30, 10 puis 02 ; dès −17, l’échec est toujours total. Choix de Paravent : le 01 réussit encore à −16.',
  },
  'RDD-03': {
    title: 'Ajustement et état général',
    summary:
      'L’ajustement final additionne le niveau de compétence, la difficulté, les circonstances et l’état général, qui vaut −1 par point de vie perdu, plus les malus de fatigue et d’éthylisme. L’état général épargne les jets de Chance, ceux de Rêve sans compétence et ceux qui ont leurs propres modificateurs, comme la guérison. Le malus d’armure pèse sur l’Agilité et la Dérobée, le surencombrement sur les jets physiques ; le moral s’ajoute à la Volonté, les astres à la Chance et aux rituels. Choix de Paravent : l’état général ne touche ni la résistance d’une arme ni le premier jet d’un recul.',
  },
  'RDD-04': {
    title: 'Significative requise',
    summary:
      'Quand on est sonné, ou que l’on se défend contre une attaque en finesse, une réussite normale ne suffit plus et vaut un échec. D’autres outils ajoutent deux cas : la parade malaisée et la demi-surprise, qui ne compte pas une seconde fois si elle vient d’être sonné. Ils divisent aussi les chances par deux pour chaque raison : à 60 %, il faut 30 ou moins avec une raison, 15 ou moins avec deux.',
  },
  'RDD-05': {
    title: 'Points de tâche et de qualité',
    summary:
      'Un travail long demande un jet par période, avec son coût en fatigue, jusqu’à réunir les points de tâche voulus. De la particulière à l’échec total, un jet en rapporte +3, +2, +1, 0, −2 ou −4 ; le cumul peut être négatif, et chaque échec total durcit la difficulté de 1 jusqu’à la fin. Une œuvre se joue à une difficulté égale à son niveau ; sa qualité est ce niveau, modifié de +2, +1, 0, −2, −4 ou −6 dans le même ordre. En cas d’échec, on part du niveau de compétence s’il est plus bas. Choix de Paravent : une tâche peut être abandonnée en cours de route.',
  },
  'RDD-06': {
    title: 'Jets en opposition',
    summary:
      'Choix de Paravent : chacun fait son jet, et le meilleur degré de résultat l’emporte, une significative battant par exemple une réussite normale. À degré égal, la situation reste ce qu’elle était. Le Gardien des rêves désigne librement la caractéristique et la compétence de chaque camp.',
  },
  'RDD-07': {
    title: 'Caractéristiques de départ',
    summary:
      'Un voyageur répartit exactement 160 points entre ses quatorze caractéristiques, chacune de 6 à 15. Sa Force ne dépasse jamais sa Taille de plus de 4. La Beauté est gratuite jusqu’à 10 ; chaque point au-delà, jusqu’à 16, se prend sur les 160.',
  },
  'RDD-08': {
    title: 'Caractéristiques dérivées, points et seuils',
    summary:
      'Quatre dérivées sont des moyennes arrondies en dessous : Mêlée (Force et Agilité), Tir (Vue et Dextérité), Lancer (Tir et Force) et Dérobée (Agilité et 21 − Taille). La vie est la moyenne de Taille et Constitution arrondie au-dessus, l’endurance le meilleur de Taille + Constitution et de vie + Volonté, le seuil de constitution (SC) le tiers de la Constitution arrondi en dessous. La moyenne de Taille et Force, demi-point compris, est le seuil d’encombrement. Arrondie en dessous, elle donne aussi le +dom : −1 pour 6 ou 7, 0 de 8 à 11, +1 pour 12 ou 13, +2 pour 14 ou 15, +3 pour 16 ou 17. La sustentation suit la Taille : 2 de 6 à 9, 3 de 10 à 13, 4 de 14 à 16.',
  },
  'RDD-09': {
    title: 'Compétences',
    summary:
      'Un voyageur peut tenter n’importe quelle compétence : sans apprentissage, il l’utilise à son niveau de base. Ce niveau est de −4 pour les compétences générales, −6 pour celles de mêlée, −8 pour le tir, le lancer et les compétences particulières. Les spécialisées, les connaissances et les quatre voies du Draconic partent de −11.',
  },
  'RDD-10': {
    title: 'Achat des compétences et des sorts',
    summary:
      'Avec 3000 points et sans dépasser +3, chaque niveau se paie 5 jusqu’à −8, 10 jusqu’à −4, 15 jusqu’à 0, 20 jusqu’à +4, puis en jeu 30, 40 et 60 par paire de niveaux, et 100 dès +11. Deux troncs montent d’un bloc jusqu’à 0 : corps à corps, dague et esquive d’une part, épées, haches, masses et lance de l’autre. Tant que Survie en Extérieur est négative, elle plafonne les autres survies, sauf en Cité. Seul un haut-rêvant achète du draconic (Thanatos coûte double) et jusqu’à 300 points de sorts, à 10 par point de difficulté, plus 20 par point au-delà de la voie + 3. Choix de Paravent : une difficulté variable compte pour 7, et l’on peut laisser des points inemployés.',
  },
  'RDD-11': {
    title: 'Heure de naissance, archétype et bourse',
    summary:
      'Le voyageur choisit son heure de naissance ou la tire au d12, et s’équipe avec 50 sols. Son archétype donne à ses compétences un niveau +11, un +10, deux +9, trois +8, et ainsi de suite jusqu’à dix +1 ; les autres sont à 0. Choix de Paravent : l’archétype ne borne que l’expérience tirée du stress, et peut se compléter en cours de jeu.',
  },
  'RDD-12': {
    title: 'Encombrement',
    summary:
      'Tout ce que l’on porte compte pour son encombrement, multiplié par la quantité. Chaque point au-delà du seuil d’encombrement coûte −1 ; en Natation et en Acrobatie, on retranche en plus chaque point entier porté, même sous le seuil. Choix de Paravent : un point de surcharge entamé compte en entier, et ce malus frappe la Force, l’Agilité, la Mêlée, le Tir, le Lancer et la Dérobée.',
  },
  'RDD-13': {
    title: 'Heures draconiques et calendrier',
    summary:
      'Dix rounds de 6 secondes font une minute, 120 minutes une heure draconique, 12 heures un jour, 28 jours un mois et 12 mois une année. Heures et mois se suivent sous les mêmes noms : Vaisseau, Sirène, Faucon, Couronne, Dragon, Épées, Lyre, Serpent, Poisson Acrobate, Araignée, Roseau et Château Dormant. Le Vaisseau ouvre la journée et, comme mois, le printemps ; chaque saison dure trois mois.',
  },
  'RDD-14': {
    title: 'Influence des astres',
    summary:
      'Le nombre astral du jour et l’heure de naissance décident des heures fastes et néfastes de chacun. Sur douze heures, une vaut +4 (conjonction majeure), deux +2 (conjonction mineure), deux −2 (opposition mineure) et une −4 (opposition majeure), les six autres étant neutres. Seuls les jets de Chance et les rituels en tiennent compte.',
  },
  'RDD-15': {
    title: 'Nombre astral',
    summary:
      'Le Gardien des rêves tire chaque jour en secret un d12, valable pour tous. En avançant d’autant d’heures depuis son heure de naissance, on trouve son heure à +4. À quatre heures de celle-ci, dans un sens ou dans l’autre, on a +2 ; à trois heures, −2 ; à six heures, −4. Un jet secret de Vue/Astrologie révèle le nombre d’un jour, à −1 par deux jours d’avance ; s’il échoue, l’astrologue obtient un nombre faux.',
  },
  'RDD-16': {
    title: 'Appel à la chance',
    summary:
      'Après un jet malheureux, le joueur peut tenter ses points de chance actuels à 0, astres compris. S’il réussit, il dépense 1 point et recommence le jet ; sinon, il garde son point et son résultat. Cela ne vaut qu’en combat, en Force, Agilité, Dextérité, Dérobée, Apparence et en perception active. Les points dépensés sont perdus, à moins qu’un réglage de campagne n’en rende 1 par journée sans dépense. Choix de Paravent : il faut au moins 1 point, on n’appelle qu’une fois, sur son propre échec et avant ses effets, et le nouveau jet, au même ajustement, est définitif ; le combat couvre attaque, parade et esquive, la perception couvre Vue, Ouïe, Odorat-Goût et Empathie, sauf jet déclaré passif.',
  },
  'RDD-17': {
    title: 'Destinée',
    summary:
      'Un point de destinée rachète une attaque ou une défense que l’on vient de manquer : elle devient une réussite significative, et le point est dépensé. Choix de Paravent : ces points ne s’obtiennent que de la main du Gardien des rêves.',
  },
  'RDD-18': {
    title: 'Moral et Volonté',
    summary:
      'Tout jet de Volonté est ajusté par le moral du moment, en bien comme en mal. Un moral de −2 donne ainsi −2, que le joueur le veuille ou non.',
  },
  'RDD-19': {
    title: 'Jet de moral',
    summary:
      'Il faut faire strictement moins que 10 + moral sur un d20 ; un réglage de campagne accepte aussi l’égalité. D’autres outils ajoutent les effets : +1 pour une réussite en situation heureuse, −1 pour un échec en situation malheureuse et, en situation neutre, un pas vers 0 si l’on réussit avec un moral négatif ou si l’on échoue avec un moral positif. Ils bornent le moral de −3 à +3, le surplus devenant de l’exaltation vers le haut, de la dissolution vers le bas. Choix de Paravent : un jet neutre ne change pas un moral de 0.',
  },
  'RDD-20': {
    title: 'Appel au moral',
    summary:
      'Avec un moral d’au moins +1, on peut annoncer avant de lancer les dés que l’on y fait appel, pour +1 à l’ajustement final. Seul un échec fait perdre 1 point de moral. Les jets concernés sont ceux de l’appel à la chance : combat, Force, Agilité, Dextérité, Dérobée, Apparence et perception active. Choix de Paravent : un seul appel par jet, et c’est le résultat définitif qui compte, après la chance et une éventuelle significative requise.',
  },
  'RDD-21': {
    title: 'Énergie du désespoir',
    summary:
      'Un moral nul ou négatif peut encore servir, au prix d’un jet de moral préalable : réussi, il fournit un point virtuel, donc +1 à l’action ; raté, il fait baisser le moral de 1. Choix de Paravent : ce point ne vaut que pour ce jet, sa perte n’entame pas le vrai moral, et l’action a lieu sans bonus si le jet de moral est raté. Un réglage de campagne supprime ce jet, l’échec de l’action coûtant alors 1 vrai point ; un autre fait réussir le d20 en cas d’égalité.',
  },
  'RDD-22': {
    title: 'Le round',
    summary:
      'Un round dure 6 secondes et enchaîne sept phases : intentions, magie, tir, lancer, mêlée, déplacements, puis santé et autres actions. Chacun annonce s’il combat, fait de la magie, se déplace, se désengage ou agit autrement ; il pourra y renoncer, mais pas changer d’avis pour autre chose. La dernière phase ne fait évoluer que les blessures des rounds précédents. Choix de Paravent : qui combat annonce son arme, sa cible et son éventuelle charge ; on peut se défendre quelle que soit son intention, sauf inconscience ou surprise totale ; un combattant abattu avant son tour perd son action ; si la cible annoncée tombe, le coup se reporte sur un autre adversaire.',
  },
  'RDD-23': {
    title: 'Initiative',
    summary:
      'Au tir, au lancer et en mêlée, on agit du plus haut au plus bas total de facteur d’initiative + 1d6. D’autres outils donnent le calcul du facteur : moitié de la Mêlée, du Tir ou du Lancer, plus le niveau dans l’arme et l’état général. Un réglage de campagne fait passer d’abord les armes, puis les mains nues et armes naturelles, enfin les demi-surpris. Choix de Paravent : on relance à chaque round, et les ex æquo sont départagés par le facteur, puis par un nouveau d6.',
  },
  'RDD-24': {
    title: 'Round d’engagement',
    summary:
      'Au premier round, l’allonge remplace l’initiative : l’arme la plus longue frappe d’abord, sauf en cas de charge. Choix de Paravent : à longueur égale, on tire l’initiative comme d’habitude. Toujours selon Paravent, celui qui charge et sa cible se partagent à l’initiative les deux places qu’ils auraient occupées, sans déranger les autres.',
  },
  'RDD-25': {
    title: 'Attaque en mêlée',
    summary:
      'L’attaquant fixe lui-même une difficulté libre, puis joue Mêlée et sa compétence d’arme. S’il réussit, son adversaire subit cette même difficulté pour parer ou esquiver ; sans défense réussie, on passe à l’encaissement. La fourchette de 0 à −10 pour la difficulté libre vient d’autres outils.',
  },
  'RDD-26': {
    title: 'Parade et esquive',
    summary:
      'On pare avec Mêlée et la compétence du bouclier ou de l’arme, on esquive avec Dérobée/Esquive. Une réussite normale arrête même une attaque particulière, sauf si une significative est requise. D’autres outils ajoutent qu’une attaque n’autorise qu’une seule défense. Choix de Paravent : la parade n’est pas réservée au bouclier, toute arme qui s’y prête convient.',
  },
  'RDD-27': {
    title: 'Actions par round',
    summary:
      'En un round, un combattant dispose d’une attaque et d’une esquive, et chacune de ses armes ne sert qu’une fois, pour frapper ou pour parer. Seules les réussites particulières accordent davantage. Choix de Paravent : le bouclier compte comme une arme, le décompte est commun au tir, au lancer et à la mêlée, et parer avec l’arme annoncée fait perdre l’attaque.',
  },
  'RDD-28': {
    title: 'Tir et lancer',
    summary:
      'On joue Tir ou Lancer avec la compétence de l’arme ; un tir ne peut qu’être paré au bouclier, un lancer peut aussi être esquivé. D’autres outils ajoutent les difficultés : 0, −3 ou −5 à portée courte, moyenne ou extrême, et 0, −3, −4 ou −5 pour une cible immobile ou surprise, active, en mouvement ou au combat, en zigzag. Ils comptent aussi sa Taille : −8 pour 1, −4 pour 2 ou 3, −2 pour 4 ou 5, 0 de 6 à 15, +2 de 16 à 20, +4 au-delà. Chez eux, la défense ne subit que la difficulté libre, sauf avis du Gardien des rêves. Choix de Paravent : un tir par round, et un round entier pour recharger une arbalète.',
  },
  'RDD-29': {
    title: 'Attaque particulière',
    summary:
      'Avant que l’adversaire ne se défende, l’auteur d’une particulière choisit la force (+5 aux dégâts), la finesse (défense à la significative) ou la rapidité (l’arme resservira dans le round, pour frapper aussitôt ou parer plus tard). Les armes lentes (à deux mains, masses, fléaux) et celles de tir ou de lancer n’ont droit qu’à la force. Un réglage de campagne ouvre plutôt la finesse à toute arme de mêlée et la rapidité aux armes rapides, pourvu que la difficulté libre soit de −1 ou pire. Choix de Paravent : une arme ne sert jamais trois fois dans un round.',
  },
  'RDD-30': {
    title: 'Parade et esquive particulières',
    summary:
      'Une parade particulière laisse l’arme disponible une seconde fois dans le round. De même, une esquive particulière permet d’esquiver de nouveau. Choix de Paravent : les armes lentes en profitent aussi, mais on ne va jamais au-delà de deux utilisations.',
  },
  'RDD-31': {
    title: 'Charge et feinte',
    summary:
      'Possible au seul round d’engagement, la charge donne +4 à l’attaque et +2 aux dégâts, mais interdit l’esquive et met les parades à −4 ; l’initiative est alors tirée sans égard à l’allonge. La feinte, en duel, consiste à céder l’initiative : si l’on n’est ni blessé ni sonné quand vient son tour, on gagne +1 à l’attaque et aux dégâts. D’autres outils précisent que ces bonus laissent intacte la difficulté du défenseur. Choix de Paravent : les malus de la charge durent tout le round ; pour la feinte, seul le round en cours compte et une contusion n’est pas une blessure.',
  },
  'RDD-32': {
    title: 'Armes',
    summary:
      'Une arme de mêlée a ses dégâts (+1 pour une dague, +3 pour une épée dragonne, +5 pour une double dragonne), une Force minimale, une résistance et une allonge. Certaines se tiennent à une ou deux mains : à deux, elles prennent la compétence correspondante, font 1 dégât de plus et demandent 1 point de Force de moins. Les mains nues infligent des dégâts non mortels. L’arc (+2, portées de 10, 20 et 50 m) et l’arbalète (+3, portées de 15, 30 et 70 m) ignorent 2 points d’armure. Choix de Paravent : chaque point de Force manquant coûte −1 en attaque et en parade, deux mains sur l’arme excluent le bouclier, les armes naturelles sont rapides et sans allonge, la javeline a l’allonge de la lance courte et un bouclier tout juste plus que le poing.',
  },
  'RDD-33': {
    title: 'Armures',
    summary:
      'Drap matelassé, cuir souple, cuir épais, cuir et métal, mailles et plaques protègent de 1 à 6 points, dans cet ordre. Les deux premiers ne gênent pas ; les autres imposent −1, −2, −4 et −6 en Agilité et en Dérobée. La pénétration d’une arme réduit l’armure, au plus jusqu’à 0, mais pas la protection naturelle. Dans une chute, la protection est plafonnée à 2, et le Gardien des rêves peut toujours l’écarter. Choix de Paravent : les armures ne se superposent pas.',
  },
  'RDD-34': {
    title: 'Bonus aux dégâts',
    summary:
      'Aux dégâts de l’arme s’ajoute le +dom de l’attaquant : en entier en mêlée, borné entre 0 et les dégâts de l’arme au lancer, pas du tout au tir. Cette somme est l’impact, qui sert aussi à la détérioration. Viennent ensuite +5 pour la force, +2 pour une charge ou +1 pour une feinte, et +1 contre un demi-surpris ou +10 en surprise totale.',
  },
  'RDD-35': {
    title: 'Demi-surprise et surprise totale',
    summary:
      'Sonné, à terre, entravé ou combattant en demi-rêve, on est en demi-surprise : on agit comme un sonné, à la significative, et les coups reçus font +1 aux dégâts. Inconscient, aveuglé ou sous deux de ces causes à la fois, on est en surprise totale : on ne peut ni agir ni se défendre, et l’adversaire a +6 à l’attaque et +10 aux dégâts. Le Gardien des rêves peut décréter l’une ou l’autre. Choix de Paravent : se relever occupe le déplacement du round, et une surprise décrétée dure un round.',
  },
  'RDD-36': {
    title: 'Catégories de parade',
    summary:
      'Le bouclier pare tout sans gêne, et lui seul arrête un fléau. Une arme pare normalement celles de sa catégorie, la dague et l’épée courte se parant aussi l’une l’autre ; face au reste, il lui faut une significative. Les haches et les armes d’hast en demandent toujours une, et les mains nues n’arrêtent que les coups non mortels. Un réglage de campagne désactive cette règle.',
  },
  'RDD-37': {
    title: 'Détérioration',
    summary:
      'Parer sans particulière un coup en force, une charge, ou une épée avec une hache ou une lance, impose à l’arme un jet de résistance à −impact : en cas d’échec, elle perd autant de résistance que l’impact et casse à 0. Si elle tient et n’est pas un bouclier, il faut encore réussir Force et la compétence de parade à −impact pour ne pas la lâcher. L’armure cumule les impacts reçus et se dégrade tous les 10 points : une protection de 3 devient 1d3, puis 1d3 − 1, puis 1d3 − 2, puis plus rien. Un réglage de campagne désactive cette règle. Choix de Paravent : ramasser son arme est l’action du round.',
  },
  'RDD-38': {
    title: 'Recul et maladresse',
    summary:
      'Touché par un coup en force ou une charge, ou même en le parant, le défenseur joue 10, ajusté de sa Taille moins la Force de l’attaquant et les dégâts de l’arme. S’il échoue, il recule et perd son attaque du round ; il tombe sur un échec total, ou s’il rate ensuite un jet d’Agilité au même ajustement. Un échec total en attaque ou en défense, que la chance n’a pas effacé, est une maladresse tirée à 2d10. Du centre de la table vers ses extrêmes, on perd 2d6 d’endurance, on risque la demi-surprise, on abîme ou lâche son arme si l’on en tient une, on chute, on gêne un allié ou, sur 2 et 20, on s’assomme (endurance à 0, −1 en vie). Recul et maladresse se désactivent chacun par un réglage de campagne ; par choix de Paravent, la maladresse d’un défenseur se joue après le coup, s’il est encore conscient.',
  },
  'RDD-39': {
    title: 'Déplacement et désengagement',
    summary:
      'Choix de Paravent : toute cette règle, qui se passe de quadrillage ; on est au contact ou non, et le Gardien des rêves annonce les distances. On parcourt 12 m par round, 24 m en courant. Se désengager, c’est renoncer à attaquer tout en se défendant, pour être libre à la phase de déplacement si l’on n’a pas été touché ; fuir libère à coup sûr, mais met en demi-surprise pour le round. Le combat cesse quand il ne reste qu’un camp au plus pour le poursuivre, mais les blessures continuent de saigner.',
  },
  'RDD-40': {
    title: 'Jet d’encaissement',
    summary:
      'Qu’il vienne d’un coup, d’une chute ou d’autre chose, tout dommage s’encaisse par 2d10, plus le bonus aux dégâts, moins la protection. Le total se lit sur la table d’encaissement qui convient. Une simple contusion fait mal et peut sonner, mais elle ne met pas la vie en danger et ne se note pas parmi les blessures.',
  },
  'RDD-41': {
    title: 'Tables d’encaissement',
    summary:
      'Un total de 0 ou moins est sans effet. En dégâts mortels, 1 à 10 donne une contusion (−1d4 en endurance), 11 à 15 une blessure légère (−1d6), 16 à 19 une grave (−2d6 et −2 en vie), 20 ou plus une critique (endurance à 0, −4 en vie et −1 de plus par point au-delà de 20). En dégâts non mortels, l’endurance baisse de même, mais on n’a qu’une contusion jusqu’à 15 et une blessure légère au-delà. Une entité ne perd que de l’endurance : 1d4, 1d6, 2d6, puis 3d6 plus ce qui dépasse 20. La localisation, tirée au d20, ne sert qu’au récit.',
  },
  'RDD-42': {
    title: 'Cumul des blessures',
    summary:
      'Un corps supporte cinq blessures légères, deux graves et une critique. Une légère de trop se note comme grave, sans changer les pertes du coup ; une grave de trop devient critique, et les pertes sont alors toute l’endurance et 4 points de vie. On ne survit pas à une deuxième critique.',
  },
  'RDD-43': {
    title: 'Fatigue',
    summary:
      'Efforts du corps, de l’esprit ou de la volonté cochent des cases de fatigue, et chaque point d’endurance perdu en coche une aussi. Quand il n’en reste aucune, on s’endort. Une heure de sommeil efface le dernier segment entamé, plein ou non, mais il reste toujours autant de fatigue qu’il manque d’endurance. Un réglage de campagne efface aussi le segment précédent quand le dernier est plus qu’à moitié vide.',
  },
  'RDD-44': {
    title: 'Segments de fatigue',
    summary:
      'La piste de fatigue compte deux fois l’endurance maximale en cases, réparties en 12 segments presque égaux. Le dernier segment entamé fixe le malus : rien pour les trois premiers, −1 du quatrième au sixième, puis un point de plus par segment, de −2 à −7. En terrain aisé, une heure de marche coûte 1, 2, 3, 4 ou 6 cases aux allures 4, 6, 8, 10 et 12 ; chaque degré de terrain plus rude décale ces coûts d’un cran et interdit l’allure la plus vive qui restait. Choix de Paravent : l’allure se compte en kilomètres par heure draconique.',
  },
  'RDD-45': {
    title: 'Perte d’endurance',
    summary:
      'L’endurance s’use par l’essoufflement, l’asphyxie, l’affaiblissement (faim, maladie) et les coups ; d’autres outils y ajoutent les maladresses et l’alcool. À 0, on s’évanouit, et la vie en pâtit. Ces outils fixent la perte à 1 point de vie, sauf si l’évanouissement vient d’une blessure critique. Choix de Paravent : ce point se perd une fois à chaque chute à 0, et l’on revient à soi dès que l’endurance et la vie sont toutes deux à 1 ou plus.',
  },
  'RDD-46': {
    title: 'Jet d’endurance et état sonné',
    summary:
      'Qui perd au moins 2 points d’endurance d’un coup est sonné, à moins de faire strictement moins que son endurance au d20 ; un réglage de campagne accepte l’égalité. Sonné, on ne réussit plus qu’à la significative, et tout échec aux dés dans une action offensive devient total. D’autres outils précisent que l’on compare à l’endurance restante, que 20 échoue toujours, que 1 rapporte 1 point d’expérience en Constitution et que l’état dure jusqu’à la fin du round suivant. Chez eux, une réussite normale déclassée reste un simple échec, et un sonné ne tire aucun avantage d’une attaque particulière. Choix de Paravent : à 0 en endurance, on ne fait pas ce jet.',
  },
  'RDD-47': {
    title: 'Récupération de l’endurance',
    summary:
      'Le repos rend 1 point toutes les 5 minutes, jusqu’à la moitié ; une heure entière de sommeil rend tout. On ne remonte cependant pas au-dessus du plus bas de ces plafonds : le maximum moins 2 par point de vie perdu, la moitié avec une blessure grave, 1 avec une critique. D’autres outils précisent que ces plafonds ne retirent aucun point. Choix de Paravent : la moitié du repos s’entend du maximum, l’inconscience vaut repos, et rien ne revient tant qu’une grave ou une critique attend ses premiers soins. Paravent fixe aussi le plafond au quart avec deux graves, ce qu’un réglage de campagne peut ramener à 0.',
  },
  'RDD-48': {
    title: 'Points de vie',
    summary:
      'La vie n’est entamée que par l’évanouissement, les blessures graves ou critiques, la maladie et le poison ; d’autres outils y ajoutent l’échec total à un jet de guérison ou de récupération. Chaque point manquant pèse −1 sur l’état général. Le coma survient à 0, et la mort quand la vie passe sous l’opposé du seuil de constitution : avec un SC de 4, à −5.',
  },
  'RDD-49': {
    title: 'Jet de vie',
    summary:
      'Le blessé perd 1 point de vie si son d20 dépasse sa vie actuelle, et meurt sur-le-champ s’il fait 20. Un 1 lui accorde un répit vingt fois plus long que l’intervalle habituel : 20 rounds pour une critique, 20 × SC minutes pour une grave. À 0 en vie ou moins, le 1 évite encore la perte, mais sans répit. Choix de Paravent : un blessé ne suit qu’un rythme de jets, celui de sa blessure la plus pressante, et le répit n’allonge pas les intervalles comptés en heures.',
  },
  'RDD-50': {
    title: 'Blessure légère',
    summary:
      'On ne meurt pas d’une blessure légère. Soignée, elle a droit à son jet de guérison au bout de 2 jours ; négligée, au bout de 6. Choix de Paravent : les premiers soins suffisent pour qu’elle compte comme soignée.',
  },
  'RDD-51': {
    title: 'Blessure grave',
    summary:
      'Dès le round suivant, chaque blessure grave fait perdre 1 point d’endurance par round ; à 0, le blessé s’évanouit et fait un jet de vie toutes les SC minutes. Les premiers soins espacent ces jets à un toutes les SC heures, les soins complets y mettent fin ; d’autres outils ajoutent que les premiers soins arrêtent le saignement. Le blessé peut agir avec modération, malus d’état général compris, mais sans soins il finit par mourir. Choix de Paravent : le saignement ne provoque pas de jet d’endurance, les jets de vie à la minute attendent l’endurance 0, les heures sont draconiques, et ni grave ni critique ne guérit avant les soins complets.',
  },
  'RDD-52': {
    title: 'Blessure critique',
    summary:
      'Dès le round suivant, le blessé fait un jet de vie à la fin de chaque round. Les premiers soins ne lui gagnent que SC heures, après quoi les jets reprennent, et il doit rester couché sous peine de rouvrir la plaie. Choix de Paravent : ces heures sont draconiques, les soins complets arrêtent les jets pour de bon, et à défaut on peut refaire les premiers soins quand ils reprennent. Toujours selon Paravent, toute action physique rouvre la blessure, qui perd ses soins, leurs bonus et les jours déjà écoulés.',
  },
  'RDD-53': {
    title: 'Les soins : 2, 4, 6',
    summary:
      'Un même chiffre, 2 pour une légère, 4 pour une grave, 6 pour une critique, donne la difficulté des soins, les points de tâche des premiers soins, les points de pansement (6 par m² de tissu, sa Taille pour sa chemise), les demi-mesures d’eau, les brins d’herbe et les jours avant guérison. D’autres outils jouent les premiers soins en Dextérité/Chirurgie, à un jet par round et une blessure à la fois. Choix de Paravent : les soins complets viennent ensuite, durent 10, 20 ou 30 minutes et tiennent en un seul jet semblable, augmenté des points de tâche en trop ; ils donnent un bonus de +1, +2 ou +3 selon la réussite et restent acquis sur un échec, sauf échec total, qui défait les premiers soins et durcit la difficulté de 1. Toujours selon Paravent, chacun des deux soins consomme eau et pansements, avec −2 pour l’eau et −2 pour les pansements s’ils manquent, et un blessé conscient peut se soigner seul.',
  },
  'RDD-54': {
    title: 'Guérison des blessures',
    summary:
      'Tous les 2, 4 ou 6 jours selon sa gravité, une blessure descend d’un degré si le blessé réussit un jet de Constitution, ajusté des bonus de soins et d’herbes, moins les points de vie manquants. D’autres outils ajoutent que rien d’autre ne modifie ce jet, que les herbes valent leur niveau (1 à 10), que l’on commence par les légères et qu’un échec total est une infection, à −1 en vie. Chez eux, une blessure ne descend pas dans une rangée pleine, et repart de zéro jour, soignée mais sans bonus. Après un échec, on attend une période entière, à moins qu’un réglage de campagne ne permette de réessayer chaque jour, sans bonus. Choix de Paravent : les bonus ne servent qu’à un jet, soins complets et herbes se renouvellent une fois par période, et chaque brin manquant ôte 1 au bonus d’herbes, jusqu’à 0.',
  },
  'RDD-55': {
    title: 'Récupération de la vie et décoctions',
    summary:
      'Une fois débarrassé de toute blessure, maladie ou poison actif, on tente chaque jour un jet de Constitution à −1 par point de vie manquant, sans autre malus d’état général. Une décoction d’herbes aide ce jet, mais ne soigne aucune blessure. D’autres outils donnent les chiffres : +1 en vie sur une réussite, +2 sur une particulière, −1 sur un échec total. Chez eux, une décoction demande 12 brins moins le niveau de l’herbe, et ajoute ce niveau au jet suivant, moins 1 par brin manquant. Choix de Paravent : une seule décoction compte pour un même jet.',
  },
  'RDD-56': {
    title: 'Potions enchantées',
    summary:
      'Un haut-rêvant peut enchanter une décoction, qui guérit alors blessures et vie. D’après d’autres outils, elle vaut son bonus d’herbe fois les points de rêve qu’on y a mis, et n’agit que si le buveur rate un jet de points de rêve à −8, ce qui lui en coûte un. Elle efface ce qu’elle peut payer en entier, dans l’ordre : blessure critique 6, grave 4, légère 2, point de vie 2, au prix de 5 minutes de sommeil par point. Elle perd un point de rêve par jour sauf Permanence, et demande une Purification entre deux Enchantements. Choix de Paravent : rien ne rompt ce sommeil, qui suspend hémorragies et jets de vie, et un second Enchantement s’ajoute au premier.',
  },
  'RDD-57': {
    title: 'Maladies et poisons',
    summary:
      'Choix de Paravent : à chaque période du mal, le malade tente Constitution à moins la malignité, sans état général. Une particulière le guérit, une autre réussite l’épargne, un échec lui inflige les dommages et un échec total le double. Un jet d’Intellect / Médecine à la difficulté du mal en nomme les remèdes. Une dose ajoute son bonus au jet suivant, que toute réussite change alors en guérison. Les chiffres des quatre maux fournis viennent d’autres outils.',
  },
  'RDD-58': {
    title: 'La magie dans le round',
    summary:
      'En phase 2, le haut-rêvant monte en Terres Médianes ou y avance d’une case, et peut lancer un sort dans le round de son dernier pas. D’après d’autres outils, monter coûte 1 point de rêve (2 en accéléré) et doit en laisser un ; la montée et chaque case coûtent 1 de fatigue. Le demi-rêve repart de sa dernière case, redescend quand il veut ou en lançant un sort, et s’endort à 0 point de rêve. Choix de Paravent : le round d’une montée en accéléré permet autant de pas qu’on veut, la première case est tirée au sort, et être sonné, blessé ou endormi met fin au demi-rêve. En combat, toujours selon Paravent, la cible se désigne au lancer et le sort agit à la phase 2 suivante.',
  },
  'RDD-59': {
    title: 'Les Terres Médianes du Rêve',
    summary:
      'La carte compte 189 cases de quatorze terrains. Sur chaque case où l’on monte ou entre viennent, dans l’ordre, la rencontre éventuelle, la maîtrise d’un fleuve, d’un lac ou d’un marais, puis le sort qui y dort en réserve. Une case humide se maîtrise par points de rêve et meilleure voie à −7 : l’échec fait redescendre, l’échec total vaut en outre un souffle. Emporté hors de la carte, le demi-rêve retombe au hasard et ne connaît que son terrain. Choix de Paravent : perdu, il n’a ni bonus de case ni nouvelle réserve, et se repère en entrant dans une cité ou un sanctuaire, sur une de ses réserves, ou en maîtrisant un messager, un passeur ou un changeur.',
  },
  'RDD-60': {
    title: 'Les rencontres',
    summary:
      'Sur un 7 au d7, un d100 désigne selon le terrain une rencontre, dont on tire la force. On peut la maîtriser (points de rêve et meilleure voie, à moins sa force), la refouler (un d20 inférieur ou égal au refoulement cumulé vaut un souffle et le remet à 0) ou se dérober, et devoir la maîtriser à la montée suivante. Maîtrisés, messagers, passeurs, fleurs et changeurs rendent service ; sinon les mangeurs prennent du rêve, les changeurs égarent, les briseurs font redescendre, reflets et tourbillons retiennent. Un Rêve de Dragon donne sa force en points de rêve, voire une tête, ou bien laisse une queue. Choix de Paravent : un demi-rêve retenu ne peut redescendre, et n’affronte que la case où il se libère.',
  },
  'RDD-61': {
    title: 'Lancer un sort',
    summary:
      'Depuis le terrain du sort, on tente Rêve et sa voie à sa difficulté, avec les astres pour un rituel ; le bonus de case s’ajoute au pourcentage et gagne 1 à chaque réussite. Une réussite coûte les points du sort, une particulière la moitié, un échec rien, un échec total une fois et demie, avec une magie déviée. Pour un point de plus, un sort qui n’est pas un rituel reste en réserve sur la case, et le demi-rêve continue. Choix de Paravent : une seule réserve par case, il faut détenir tout le coût avant le jet, et une cible résiste par un jet de points de rêve à −8.',
  },
  'RDD-62': {
    title: 'Récupération du rêve',
    summary:
      'Chaque heure de sommeil commencée sous le seuil de rêve rend un dé draconique de points : un d8 dont le 8 vaut 0 et dont le 7 se relance et s’ajoute. À 7 ou plus, c’est un Rêve de Dragon de cette force, qui réveille le dormeur et qu’il faut maîtriser, au niveau 0 faute de mieux. Ce qui dépasse le seuil s’en va d’un point par jour. Choix de Paravent : le dormeur se rendort aussitôt, et qui est sans connaissance ne rêve pas.',
  },
  'RDD-63': {
    title: 'L’expérience',
    summary:
      'Une particulière à un ajustement négatif en rapporte autant de points : la moitié, arrondie en dessous, pour la caractéristique et le reste pour la compétence. Dès qu’ils paient la valeur suivante, elle est acquise ; une caractéristique coûte de 6 à 10 jusqu’à 15, puis 20, 30, et ainsi de suite. Ce qui va en Thanatos est ôté à une autre voie. Choix de Paravent : l’expérience de Mêlée, de Tir et de Lancer attend que le joueur la donne à une composante, et un point de Rêve gagné relève le seuil. Toujours selon Paravent, les astres n’y comptent pas, et ni les jets secrets ni les adversaires n’en rapportent par ce moyen.',
  },
  'RDD-64': {
    title: 'Le stress',
    summary:
      'Le Gardien distribue du stress, qu’un jet de points de rêve à 0 convertit à la fin d’une nuit : 100, 75, 50, 20, 10 ou 0 % selon le résultat, et 150 % si une particulière est suivie d’une significative. Le stress baisse de ce qui est converti, plus 1. L’exaltation s’y ajoute et la dissolution s’en retranche. Cette expérience libre va à toute compétence encore sous son niveau d’archétype.',
  },
  'RDD-65': {
    title: 'Faim, soif et boisson',
    summary:
      'Si la campagne compte les vivres, chaque jour demande sa sustentation en nourriture et autant en eau. Avec plus de la moitié, la moitié ou moins, ou presque rien, on perd 1, 2 ou 3 points d’endurance par la faim, et 3, 6 ou 12 par la soif. Chaque verre demande un jet de vie maximale, à moins sa force et les verres bus depuis le dernier degré : l’échec coûte 1d6 d’endurance et un degré d’éthylisme, qu’une heure de sommeil efface. Choix de Paravent : un point d’eau fait deux demi-mesures, l’endurance perdue ne revient qu’après un jour de rations entières, et les adversaires se nourrissent seuls.',
  },
  'RDD-66': {
    title: 'Le temps qui passe et Château Dormant',
    summary:
      'Chaque heure de sommeil rend l’endurance, dissipe l’éthylisme, efface de la fatigue puis rend des points de rêve. La fin de Château Dormant clôt la journée, dans cet ordre : guérison des blessures, récupération de la vie, jet de moral neutre, chance (si un réglage de campagne la fait revenir), stress, rêve en excès, vivres (si la campagne les compte), potions, puis nouveau nombre astral. Les 2, 4 ou 6 jours d’une blessure sont un minimum : son premier jet se fait à la première aube où autant de jours pleins ont passé, à moins qu’un réglage de campagne ne compte les aubes, comme d’autres outils. Choix de Paravent : tout le monde y passe, mais le moral et le stress demandent d’avoir dormi pendant cette heure. Toujours selon Paravent, avancer l’horloge résout saignements, jets de vie et maladies dans l’ordre où ils surviennent, et s’arrête sur un coma, une mort, une blessure critique qui se rouvre ou un choix à faire, sauf pour les adversaires.',
  },
  'RDD-67': {
    title: 'Créatures et entités',
    summary:
      'Une créature n’a que Taille, Constitution, Force, Perception, Volonté et Rêve, la Force tenant lieu d’Agilité ; sa vie, son endurance, son +dom, sa protection et ses compétences sont donnés tels quels. Elle encaisse les blessures comme un voyageur, mais ignore la fatigue, la chance, le moral et l’expérience. Une entité n’a que Taille, Rêve et un niveau, et ne perd que de l’endurance, égale à Taille + Rêve. Pour l’atteindre il faut qu’elle soit incarnée, et s’y être accordé par un jet de points de rêve à moins son niveau. Choix de Paravent : l’accord se tente à chaque coup porté jusqu’à réussir, et l’entité se dissipe à 0 d’endurance.',
  },
  'RDD-68': {
    title: 'Sorts de plusieurs voies',
    summary:
      'Certains sorts, comme ceux qui détectent, lisent ou annulent la magie, appartiennent à plusieurs voies. Le haut-rêvant choisit la sienne à chaque lancer, et toute autre est refusée. Une annulation prend la difficulté, le coût et le coût en seuil de la magie visée, que le Gardien fournit. Choix de Paravent : c’est un seul sort, appris une fois, et la voie proposée est la mieux connue.',
  },
  'RDD-69': {
    title: 'La méditation',
    summary:
      'Une méthode a sa compétence, son terrain, son support et jusqu’à quatre conditions : heure, purification, vêture et comportement antérieur. On y passe 60 minutes, pour 2 de fatigue, puis on tente Intellect et la compétence, à −2 par condition manquée ; l’horloge juge de l’heure, le Gardien du reste. Une particulière, une significative ou une réussite donne un signe éphémère de difficulté 0, −3 ou −7, qui vaut 3, 5 ou 10 points sur le terrain de la méthode. Un échec particulier ou total aggrave pour toujours de 1 le malus avec cette méthode.',
  },
  'RDD-70': {
    title: 'Les signes draconiques',
    summary:
      'Un signe a des terrains, une difficulté et une valeur pour chaque degré de réussite. Le demi-rêve sur l’un de ces terrains, on le lit par Intellect et une voie au choix : toute réussite ajoute sa valeur à l’expérience en sorts de cette voie. Lu ou non, il s’efface et le demi-rêve prend fin. Un d5 donne un signe au hasard, d’autant plus riche qu’il est difficile et rare. Choix de Paravent : un signe éphémère se perd à la fin du prochain demi-rêve ou de l’heure suivante, et les terrains d’un signe du Gardien restent secrets jusqu’à ce qu’on en foule un.',
  },
  'RDD-71': {
    title: 'Apprendre un sort',
    summary:
      'Choix de Paravent : le Gardien permet le sort, qui coûte son prix de création en expérience en sorts de l’une de ses voies. Un sort oublié coûte moitié, et un livre peut fournir des points ou un bonus. Qui détient le prix tente Intellect et cette voie à la difficulté du sort, ou à −7 si elle est variable. Toute réussite paie le prix et donne le sort ; un échec ne coûte rien, mais il faut attendre un autre jour.',
  },
  'RDD-72': {
    title: 'Les noms des cases',
    summary:
      'Chaque case a un nom propre, donné avec ses coordonnées, qu’un demi-rêve perdu ne connaît pas. Ces noms sont de l’auteur, et aucun n’est fourni : le Gardien les saisit sur la carte ou les importe. Une case sans nom porte celui de son terrain.',
  },
  'RDD-73': {
    title: 'Effets des têtes, queues et souffles',
    summary:
      'Une tête, une queue ou un souffle peut changer les cases humides, trouer la carte, imposer une quête, ouvrir un raccourci, garder les réserves, changer les rencontres, renchérir le voyage, accroître le rêve ou priver d’expérience. Ses cases sont fixées quand on le reçoit, et l’horloge y met fin s’il a une durée. Sur une case viennent, dans l’ordre, le trou, la rencontre, l’eau, les quêtes, la réserve et le péage. Une case de quête se maîtrise par points de rêve et meilleure voie : l’échec fait redescendre, l’échec total vaut en outre un souffle. Choix de Paravent : ces neuf familles sont les nôtres, le péage se paie aussi à la montée, une case rendue sûre le reste, et un dé draconique de 0 met aussitôt fin à l’effet.',
  },
  'RDD-74': {
    title: 'Tirages et mauvaises rencontres',
    summary:
      'Une tête, une queue ou un souffle se tire dans sa liste selon les fréquences, à moins que le Gardien ne choisisse ; après un lancer par Thanatos, même manqué, la prochaine queue est une ombre. Une mauvaise rencontre se tire au d7. Le tourbillon rouge retient, et chaque échec coûte 2 points de rêve et 1 de vie, et fait dériver de 4 cases. Le passeur fou non maîtrisé jette le demi-rêve sur sa réserve la plus proche, qui se déclenche, ou à défaut en ligne droite sur autant de cases que sa force. Choix de Paravent : nos propres entrées ne sortent qu’à défaut de celles du Gardien, et celles des haut-rêvants ne sortent que pour eux.',
  },
  'RDD-75': {
    title: 'Possession et conjuration',
    summary:
      'Avant toute autre action du round, dans l’ordre de la moitié des points de rêve + 1d6, une entité non incarnée et sa victime s’attaquent à une difficulté libre : l’une avec sa Possession, l’autre avec ses points de rêve et sa meilleure voie draconique, au moins à 0. Chaque défense ratée déplace le compte d’un point : à +2 la victime est possédée, à −2 l’entité est conjurée. La victime n’a pas d’autre action, et une Annulation de magie à −7, qui coûte le Rêve de l’entité, l’exorcise. Choix de Paravent : la défense se fait à la difficulté de l’attaque, une particulière vaut finesse, et ni chance, ni moral, ni destinée n’y aident. Toujours selon Paravent, une victime ne lutte que contre une entité à la fois, et celle-ci quitte le combat, qu’elle gagne ou qu’elle perde.',
  },
  'RDD-76': {
    title: 'Empoignade',
    summary:
      'Choix de Paravent : après les coups de la mêlée, on range son arme et on attaque en Mêlée / Corps à corps à une difficulté libre ; la cible contre par le même jet, ou esquive tant que personne n’a de prise, et une particulière vaut finesse. Une attaque qui passe donne 1 point ou en retire 1 à l’autre ; dès le premier, aucun des deux ne se déplace ni n’emploie d’autre arme qu’une dague. À 2 points la victime est immobilisée, en demi-surprise, et ne peut que tenter de se dégager. Qui la tient peut aussitôt l’entraîner au sol, où elle ne se défend plus que contre la prise. En fin de round, il la projette (à terre, encaissement non mortel à +0, fin de la prise) ou l’étrangle (1d6 d’endurance).',
  },
  'RDD-77': {
    title: 'Suivants, montures et véhicules',
    summary:
      'Un personnage peut être lié à des suivants et à des montures, qui gardent chacun leur feuille et leur charge. Une créature dont le seuil d’encombrement est indiqué subit le surencombrement comme un voyageur. Un véhicule a une résistance, une structure, un équipage et une capacité ; le combat monté, la navigation et les avaries sont laissés au Gardien. Choix de Paravent : un cavalier ne compte pas dans la charge, un véhicule figure dans l’équipement de son propriétaire sans peser sur lui, et sa surcharge est seulement signalée.',
  },
  'RDD-78': {
    title: 'Les conteneurs',
    summary:
      'Un conteneur a une capacité et son propre encombrement, et peut en contenir d’autres, mais jamais lui-même. Un objet n’y entre que si le contenu, à toute profondeur, reste dans la capacité. Tout compte en entier dans la charge, jusqu’au brin d’herbe, qui pèse 0,00005. Choix de Paravent : un conteneur se pose sans action, ne pèse plus, et son contenu ne sert plus avant qu’on le reprenne. En combat, le reprendre ou y ranger quelque chose est une autre action ; une arme, une armure ou une potion rangée ne sert qu’une fois sortie.',
  },
  'RDD-79': {
    title: 'Alchimie et gemmes',
    summary:
      'Chaque étape d’une recette est une couleur, en Vue et Alchimie, à −4 sans cristal alchimique, ou une consistance, en Dextérité et Alchimie. Sa difficulté est de −1 par terme, et d’un point plus facile si tous sont identiques ; le moindre échec gâche la recette. Ingrédients, durée et produit sont l’affaire du Gardien. Une gemme a pour inertie 7 − pureté, pour enchantabilité taille − inertie, vaut taille × pureté + qualité en sols, et peut garder 7 points de rêve par point d’enchantabilité. Choix de Paravent : ni l’enchantabilité ni le prix ne descendent sous 0.',
  },
  'RDD-80': {
    title: 'Cuisine et dégustation',
    summary:
      'Cuisiner est une œuvre en Odorat-Goût et Cuisine, qui donne une portion par point entier de sustentation, et une au moins. Si l’exotisme ou la qualité est négatif, le convive fait un jet de Volonté et Cuisine au plus bas des deux : en cas d’échec, il laisse le plat, ou se force et fait un jet de moral malheureux. Sinon, une qualité supérieure à 0 et à sa Cuisine permet un jet d’Odorat-Goût et Cuisine, à plus la qualité, dont la réussite vaut un jet de moral heureux. Il en va de même des boissons. Choix de Paravent : une portion vaut sa qualité en deniers, jamais moins de 0, et ce qui est mangé se déduit de la ration du jour.',
  },
  'RDD-81': {
    title: 'Arts, jeux et livres',
    summary:
      'Un chant ou une musique est une œuvre en Ouïe, et une danse en Agilité ou en Apparence, selon ce qu’elle permet. Un jeu se joue avec l’une de ses caractéristiques, au plus haut de sa base et de la compétence Jeu, et toute réussite gagne. Un livre est une tâche en Intellect et Écriture, à 60 minutes et 2 points de fatigue la période, dont le Gardien accorde l’expérience. Choix de Paravent : entre joueurs, chacun prend sa meilleure caractéristique permise, et la partie va au meilleur résultat d’un jet, ou au meilleur total de points de tâche en cinq jets.',
  },
  'RDD-82': {
    title: 'Météo marine, tarot et noms',
    summary:
      'Ces tirages servent au Gardien et ne modifient aucun jet. La météo prend un dé draconique pour le vent, la mer, le ciel, la pluie et la température ; il ne pleut pas sous un ciel à 3 ou moins, et un d16 oriente le vent comme la mer. Le tarot donne une carte parmi 21, à chances égales, et un nom assemble deux syllabes. Choix de Paravent : les cartes et les syllabes fournies sont de notre invention, et ces cartes sortent du paquet dès que la campagne en a 21 à elle.',
  },
}
