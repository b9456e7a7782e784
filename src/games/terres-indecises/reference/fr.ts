import type { RuleId } from './origins.ts'

export const fr: Record<RuleId, { title: string; summary: string }> = {
  'IND-01': {
    title: 'Le test de dé 100',
    summary:
      'Deux d10, l’un pour les dizaines et l’autre pour les unités, donnent de 1 à 100 : le double zéro vaut 100. Plus le jet est haut, mieux c’est. Le résultat dépend du dé, de la difficulté et du niveau de la caractéristique et de la compétence.',
  },
  'IND-02': {
    title: 'Niveaux de réussite',
    summary:
      'Tout jet se lit sur sept niveaux. Après l’échec critique viennent « T’as fait un truc là ? », « Si ça se trouve, ça passe… », « Correct, mais sans plus », « La classe ! », « Juste trop parfait » et le 100 direct. Choix de Paravent : ils sont numérotés du rang 0 au rang 6, et le premier, dont le nom est perdu, s’appelle Échec critique.',
  },
  'IND-03': {
    title: 'Niveau d’un test',
    summary:
      'Choix de Paravent : le niveau additionne une caractéristique, une compétence et ce qui les modifie, comme l’armure ou Vif. Il peut être négatif ou finir par un demi. Le jet gagne 5 par niveau, arrondi en dessous : +12 au niveau 2,5.',
  },
  'IND-04': {
    title: 'Table de réussite',
    summary:
      'Choix de Paravent : la table de l’auteur est perdue, et toutes les chances affichées reposent sur celle-ci. Le total du dé, du bonus de niveau et des modificateurs atteint les rangs 1 à 5 à partir de 6, 31, 51, 76 et 96. Le 01 et le 100 ne s’additionnent à rien. Le meneur peut changer ces seuils, ou saisir une table à une ligne par niveau, lue alors sans bonus de niveau.',
  },
  'IND-05': {
    title: 'Niveaux de difficulté',
    summary:
      'La difficulté modifie le jet et fixe le rang à atteindre. « Les doigts dans l’nez » donne +20 et demande le rang 2, « Tout en souplesse » demande le rang 3, « C’est coton, mais possible » le rang 4 à −10, et « Pries ! » le rang 5 à −20. Choix de Paravent : ces modificateurs valent aussi pour les personnages non joueurs.',
  },
  'IND-06': {
    title: 'Réussite automatique',
    summary:
      'Une action plus simple encore que « Les doigts dans l’nez » réussit sans jet. C’est le meneur qui en juge.',
  },
  'IND-07': {
    title: 'Échec critique et échec absolu',
    summary:
      'Au plus bas niveau, l’action échoue et attire aussitôt un ennui : un coup, du vacarme, une mauvaise posture. Le 01 est l’échec absolu, quels que soient les bonus. Choix de Paravent : l’ennui est signalé, et le meneur le choisit et l’applique.',
  },
  'IND-08': {
    title: 'Le 100 direct',
    summary:
      'Un 100 sur les dés est un niveau à part, au-dessus de « Juste trop parfait ». Choix de Paravent : aucun bonus n’y mène, et aucun malus n’en prive.',
  },
  'IND-09': {
    title: 'Tests opposés',
    summary:
      'Choix de Paravent : chacun lance le dé, sans difficulté, et le plus haut rang l’emporte. À égalité, celui qui résiste gagne ; si personne ne résiste, rien ne change.',
  },
  'IND-10': {
    title: 'Espèces et races',
    summary:
      'On joue un elfe ou un nain, et chaque espèce compte trois races. Seuls les lutins, ou elfes d’argent, sont connus : de 60 à 70 cm, à raison de 4 kg pour 10 cm. Le meneur peut ajouter les cinq autres.',
  },
  'IND-11': {
    title: 'Aptitudes des lutins',
    summary:
      'Un lutin choisit gratuitement 3 aptitudes. Vif donne +1 en Initiative, Agile réduit de 10 le malus contre les projectiles, Grand Destin rend 1 point par heure de veille et 4 par heure de sommeil, Virtuose donne une action de plus et Zip Zap téléporte en un lieu visible. Dans l’autre version il en choisit 4, Vif donne +2, Grand Destin rend 1 point par tour, et Célérité s’ajoute, sans effet connu. Choix de Paravent : Virtuose vaut 1 point d’action par tour, et Zip Zap porte à 10 m pour 1 point d’action et 1 de Destin.',
  },
  'IND-12': {
    title: 'Dur à cuire',
    summary:
      'Cette aptitude est propre aux nains. Celui qui la possède remonte d’un cran par heure de repos, au lieu d’un toutes les 10 heures.',
  },
  'IND-13': {
    title: 'Caractéristiques et compétences',
    summary:
      'Choix de Paravent : Adresse et Esprit complètent Puissance, Vitalité et Initiative, que nomme l’auteur. À son Esquive s’ajoutent Mêlée, Tir, Soins, Magie, dix compétences de tous les jours (de Discrétion à Ripaille) et toute compétence qu’un joueur invente. Les niveaux vont de 0 à 3, et plus haut pour les créatures du meneur.',
  },
  'IND-14': {
    title: 'Création',
    summary:
      'Choix de Paravent : on choisit une race, puis on répartit 7 points de caractéristique et 10 de compétence, sans dépasser le niveau 3. On prend les aptitudes de sa race et l’équipement ordinaire que le meneur accepte. On commence En forme, le Destin au maximum ; le meneur accorde les niveaux suivants à la main.',
  },
  'IND-15': {
    title: 'Le Destin soigne',
    summary:
      'Un point de Destin fait remonter d’un cran, sans jet, une fois par tour à moins que le meneur n’en permette plus. Choix de Paravent : cela ne coûte pas d’action et se fait à tout moment, sauf au milieu d’une attaque, dans le coma ou KO. Hors combat, il n’y a pas de limite.',
  },
  'IND-16': {
    title: 'Le Destin achète des actions',
    summary:
      'Un point de Destin vaut un point d’action, sans limite connue. Choix de Paravent : un point acheté est perdu à la fin du tour.',
  },
  'IND-17': {
    title: 'Réserve de Destin',
    summary:
      'La réserve est de 9 points. Dans l’autre version, elle remonte de 2 par heure de repos et de 4 par heure de sommeil. Choix de Paravent : elle remonte d’ordinaire moitié moins vite, par heure entière, et un personnage non joueur n’en a que si le meneur lui en donne.',
  },
  'IND-18': {
    title: 'Tour et initiative',
    summary:
      'Choix de Paravent : un tour dure 6 secondes. Au début du combat, chacun ajoute à un d100 le bonus de son niveau d’Initiative, et le plus haut agit en premier jusqu’à la fin. À égalité passent le plus haut niveau, puis les personnages joueurs, puis les premiers arrivés.',
  },
  'IND-19': {
    title: 'Points d’action',
    summary:
      'Choix de Paravent : chacun reçoit 2 points au début du tour, et n’en garde aucun pour le suivant. Un point paie une attaque, une parade, un déplacement, un changement d’arme, un coup rechargé, une potion, un sort ou un test. Esquiver est gratuit et sans limite.',
  },
  'IND-20': {
    title: 'Attaque et défense',
    summary:
      'Choix de Paravent : on frappe avec Mêlée et la meilleure de Puissance et d’Adresse (Puissance seule pour une arme lourde), et l’on tire avec Adresse + Tir. On esquive avec Adresse + Esquive, moins l’armure, et à −20 contre un projectile. La parade se lance comme une attaque, coûte 1 point d’action, demande une arme de mêlée en main et n’arrête aucun projectile. Une cible surprise ou inconsciente compte pour le rang 1.',
  },
  'IND-21': {
    title: 'Table de combat',
    summary:
      'Le rang de l’attaque désigne la ligne, celui de la défense la colonne. Une attaque meilleure blesse d’autant de crans qu’elle a de rangs d’avance, parfois avec un bonus de Loca ou la Loca au choix. Une défense meilleure rapporte de +5 à +50 à la prochaine action. Choix de Paravent : huit cases perdues sont reconstituées d’après cette échelle de bonus.',
  },
  'IND-22': {
    title: 'Égalité',
    summary:
      'À niveau de réussite égal, la défense l’emporte, sans bonus. Choix de Paravent : on compare les rangs, jamais les totaux.',
  },
  'IND-23': {
    title: 'La prochaine action',
    summary:
      'Un bonus ou un malus à la prochaine action s’y ajoute, puis disparaît. Choix de Paravent : il s’agit du prochain jet qui coûte un point d’action, donc jamais d’une esquive. Seul le meilleur bonus est gardé, le −10 d’un test de Vitalité s’y ajoute, et tout s’efface à la fin du combat.',
  },
  'IND-24': {
    title: 'Localisation annoncée',
    summary:
      'L’attaquant annonce ce qu’il vise, jusqu’à l’orteil s’il y tient. Avec la Loca au choix, le coup y arrive. Choix de Paravent : viser ne coûte rien, chaque endroit relève de l’une des six pièces d’armure, et l’on vise le torse par défaut.',
  },
  'IND-25': {
    title: 'Dé de localisation',
    summary:
      'Choix de Paravent : sans Loca au choix, un d10 décide : 1 les pieds, 2 et 3 les jambes, 4 les mains, de 5 à 7 le torse, 8 et 9 les épaules, 10 la tête. Un bonus de Loca rapproche le dé de la zone visée, d’autant de faces au plus. La zone ne compte que pour l’armure et le KO.',
  },
  'IND-26': {
    title: 'Crans de blessure',
    summary:
      'Aux crans de la table, on ajoute ceux de l’arme et l’on retire ceux de l’armure. La cible descend d’autant d’états. Choix de Paravent : un coup peut être réduit à rien, sauf réglage contraire, et les crans au-delà du Coma sont perdus.',
  },
  'IND-27': {
    title: 'Coma direct !',
    summary:
      'Un 100 contre un échec critique envoie la cible dans le coma, à l’endroit visé. Choix de Paravent : ni l’arme ni l’armure ne comptent, mais la plaque arrête toujours un coup de taille.',
  },
  'IND-28': {
    title: 'Armes de corps à corps',
    summary:
      'Les mains nues et la matraque font un cran de moins, les armes légères ne changent rien et les armes lourdes font un cran de plus. Choix de Paravent : chaque arme a son type de blessure, et la hallebarde laisse le choix entre taille et pointe.',
  },
  'IND-29': {
    title: 'Élan',
    summary:
      'Qui met tout son poids dans un coup à mains nues ou à la matraque n’a plus son cran en moins. Choix de Paravent : l’élan coûte un point d’action de plus.',
  },
  'IND-30': {
    title: 'Armes à distance',
    summary:
      'Pistolets, arcs et arbalète de poing sont légers, et portent de 5 à 50 m. Mousquet, tromblon, arquebuse et arbalète sont lourds, font un cran de plus et portent de 10 à 150 m. Choix de Paravent : tous sont perforants.',
  },
  'IND-31': {
    title: 'Portée et rechargement',
    summary:
      'Choix de Paravent : une arme tient un coup, ou jusqu’à trois selon le modèle, et commence chargée. Vide, elle ne tire plus ; un arc n’a pas à être chargé. La distance est facultative, et seul le meneur permet un tir hors de portée.',
  },
  'IND-32': {
    title: 'Armes hybrides',
    summary:
      'Pistolame, pistohache, mousquépée et tromblache valent ce que valent les armes qu’elles marient. Choix de Paravent : elles ont deux usages, tir et corps à corps, et l’on en choisit un à chaque attaque.',
  },
  'IND-33': {
    title: 'Armes légendaires',
    summary:
      'Une arme légendaire ou magique fait exactement un cran de plus que son modèle : +1 pour une rapière, +2 pour une épée à deux mains. Toutes sortent des mains de Baf, la déesse de la guerre.',
  },
  'IND-34': {
    title: 'Pouvoirs légendaires',
    summary:
      'Le meneur invente les pouvoirs, sans excès. Une arme au nom perdu donne une action de plus pendant une minute, et Tabasse un cran de plus, chacune trois fois par jour ; Tabasse porte aussi la Puissance à 3. Choix de Paravent : l’arme doit être en main, un pouvoir ne coûte pas d’action, et le cran de Tabasse se décide après avoir touché, en plus de son +2. Les usages reviennent à minuit.',
  },
  'IND-35': {
    title: 'Résistance aux dégâts',
    summary: 'Seule l’armure réduit une blessure. Aucune caractéristique n’y change rien, pas même la Vitalité.',
  },
  'IND-36': {
    title: 'Maille et cuir épais',
    summary:
      'Ils retirent un cran aux coups de taille, perforants et contondants. Chacune des six pièces coûte un demi-niveau d’Initiative et d’esquive, donc 3 niveaux pour le tout.',
  },
  'IND-37': {
    title: 'Plaque',
    summary:
      'Elle arrête net les coups de taille, et retire deux crans aux coups perforants et contondants. Chacune des six pièces coûte un niveau d’Initiative et d’esquive.',
  },
  'IND-38': {
    title: 'Armures dépareillées',
    summary:
      'Choix de Paravent : une pièce ne protège que sa zone, à raison d’une pièce par zone. On peut mêler les matières, et les malus s’additionnent. Le feu, le poison et les chutes ignorent l’armure.',
  },
  'IND-39': {
    title: 'État physique',
    summary:
      'Il n’y a pas de points de vie, mais sept états : En forme, Contusion, Blessure, Blessure grave, Tout cassé, « Ça sent l’sapin ! » et Coma. Les blessures font descendre, les soins remonter. Choix de Paravent : aucun état ne pénalise les tests ordinaires.',
  },
  'IND-40': {
    title: 'Test de Vitalité',
    summary:
      'Il se tente sans malus en Blessure grave, à −5 Tout cassé et à −10 quand ça sent l’sapin. Un 100 fait remonter d’un cran, et un 01 descendre d’un. Choix de Paravent : les malus sont calés sur celui du coma, et le rang 3 fait remonter d’un cran avec −10 à la prochaine action. Le test est facultatif, en combat seulement et une fois par tour.',
  },
  'IND-41': {
    title: 'Plafond en combat',
    summary:
      'Tant que dure le combat, personne ne remonte plus haut que Blessure. Choix de Paravent : cela vaut pour tous les soins, et une tentative refusée ne coûte rien.',
  },
  'IND-42': {
    title: 'Coma',
    summary:
      'Dès le tour suivant, un point de Destin paie un test de Vitalité à −20, ou pire si le meneur juge le choc rude. Une réussite ramène à « Ça sent l’sapin ! » avec −10 à la prochaine action, dont un 100 dispense ; un 01 ajoute −10 aux tests suivants. Choix de Paravent : on a un essai par tour, même après le combat, et le malus d’un choc rude diminue de 10 par tour. On agit le tour qui suit le réveil.',
  },
  'IND-43': {
    title: 'KO',
    summary:
      'Dès le tour suivant, un personnage KO teste sa Vitalité à −20, puis à −10, puis sans malus. Choix de Paravent : le KO vient d’un coup contondant annoncé comme tel, qui touche la tête et garde un cran après l’armure, le malus des mains nues mis à part. Le test est gratuit, le rang 3 réveille pour le tour suivant, le coma remplace le KO et la fin du combat le dissipe.',
  },
  'IND-44': {
    title: 'Repos',
    summary:
      'Dix heures de repos font remonter d’un cran. Choix de Paravent : cela se répète, le sommeil compte, et même le coma finit par céder. Les heures en trop sont gardées jusqu’à la prochaine blessure.',
  },
  'IND-45': {
    title: 'Soins et potions',
    summary:
      'Choix de Paravent : hors combat, Esprit + Soins fait remonter d’un cran, ou de deux dès le rang 5. C’est « Tout en souplesse », ou « C’est coton » à partir de Tout cassé, et chaque patient a droit à un essai par jour. Une potion fait remonter d’un cran sans jet. L’un et l’autre agissent sur un comateux.',
  },
  'IND-46': {
    title: 'Fuite, fin du combat et mort',
    summary:
      'Choix de Paravent : le combat cesse quand un seul camp a encore quelqu’un debout, ou quand le meneur le décide. Fuir coûte un point d’action et demande de battre en Initiative le meilleur poursuivant. Aucune règle connue ne tue : seul le meneur déclare une mort.',
  },
  'IND-47': {
    title: 'Magie',
    summary:
      'Choix de Paravent : un sort coûte un point d’action et son prix en Destin, même s’il rate, et se lance avec Esprit + Magie. Un sort d’attaque se joue comme un tir, les autres comme un test à leur difficulté. Les douze sorts fournis sont des exemples, et le meneur écrit les siens.',
  },
}
