/** What the library, the settings and the command line say of lists, settings and flags. */
export const help = {
  'content.herb.help': 'Prix en sols, le brin. Un niveau modifié vaut aussi pour les brins déjà cueillis.',
  'content.skill.help': 'Elles s’ajoutent à toutes les feuilles, au niveau de base de leur famille.',
  'content.performance.help':
    'Chants, musiques et danses. Sans caractéristique, celle d’usage sert. Les trois fournies sont de notre invention.',
  'content.tarot.help':
    'Les sept cartes fournies sont de notre invention. Elles sortent du paquet dès que vous en avez 21 à vous.',
  'content.syllables.help': 'Un nom prend deux syllabes d’une série. Celles fournies sont de notre invention.',
  'content.creature.help': 'Votre bestiaire. Une compétence qui a des dommages est une attaque.',
  'content.entity.help': 'Leur endurance vaut Taille + Rêve. Un niveau laissé vide se déduit du Rêve.',
  'content.ailment.help': 'Un jet de Constitution par période, que l’horloge fait d’elle-même.',
  'content.remedy.help': 'Prix en sols, la dose. Chaque mal dit lesquels le soignent, et avec quel bonus.',
  'content.weapon.help': 'Prix en sols. Une arme déjà sur une feuille garde ses chiffres.',
  'content.armour.help': 'Prix en sols. Une armure déjà portée garde ses chiffres.',
  'content.item.help': 'Prix en sols, à l’unité. Les chiffres des pansements, de l’eau et des vivres sont de Paravent.',
  'content.task.help': 'Les tâches qui reviennent, à confier depuis une feuille.',
  'content.spell.help': 'Seuls les trois rituels des potions sont fournis : recopiez les autres de votre livre.',
  'content.head.help':
    'Les dons que vaut un Rêve de Dragon maîtrisé par une particulière. Celles marquées « Paravent » sont de notre invention, et ne sortent qu’à défaut des vôtres.',
  'content.tail.help':
    'Ce que laisse un Rêve de Dragon non maîtrisé. Celles marquées « Paravent » sont de notre invention, et ne sortent qu’à défaut des vôtres.',
  'content.breath.help':
    'Ce que coûtent un refoulement manqué ou un échec total en case humide. Ceux marqués « Paravent » sont de notre invention, et ne sortent qu’à défaut des vôtres.',
  'content.mishap.help':
    'Ce qui arrive quand un sort tourne à l’échec total. Celles marquées « Paravent » sont de notre invention, et ne sortent qu’à défaut des vôtres.',
  'content.encounter.help':
    'Les vôtres ne sortent pas aux dés : envoyez-les depuis la carte. Une rencontre retirée ne survient plus.',
  'content.meditation.help':
    'Les méthodes qui font naître un signe draconique. Celles marquées « Paravent » sont de notre invention.',
  'content.cellName.help':
    'Aucun n’est fourni : nommez les cases depuis la carte, ou importez un CSV de noms et de cases.',
  'content.container.help': 'Prix en sols. Les trois fournis sont de notre invention.',
  'content.vehicle.help': 'Prix en sols. Les deux fournis sont de notre invention.',
  'content.gem.help': 'Leur prix et leur poids se calculent. Les deux fournies sont de notre invention.',
  'content.recipe.help': 'Séparez les termes par des tirets. Les deux fournies sont de notre invention.',
  'content.dish.help': 'La sustentation est celle d’une fournée. Les trois fournies sont de notre invention.',
  'content.game.help': 'La base remplace un niveau de Jeu plus bas. Les deux fournis sont de notre invention.',
  'content.book.help': 'Prix en sols. Les deux fournis sont de notre invention.',
  'preset.text': 'Règles résumées',
  'preset.text.help':
    'Pour qui joue d’après le résumé des règles, ou veut un jeu plus rude : la chance ne revient pas, on guérit lentement.',
  'preset.published': 'Règles usuelles',
  'preset.published.help': 'Pour qui connaît déjà le jeu ou vient de Foundry : la chance revient, on guérit plus vite.',
  'quick.score': 'Caractéristique testée',
  'quick.adjustment': 'Ajustement final',
  'quick.significant': 'Exiger une significative',
  'setting.d20Inclusive.help': 'Les jets de moral et d’endurance réussissent aussi quand le dé égale le seuil.',
  'setting.luckRecovery.help': 'Un point de chance revient à la fin de chaque journée où aucun n’a été dépensé.',
  'setting.initiativeTiers.help':
    'Les armes agissent d’abord, puis les mains nues et les armes naturelles, puis les demi-surpris.',
  'setting.publishedParticulars.help':
    'Finesse pour toute arme de mêlée, rapidité pour les armes rapides, à condition d’attaquer à −1 ou moins.',
  'setting.generousSleep.help':
    'Une heure de sommeil efface aussi le segment précédent quand le dernier est à peine entamé.',
  'setting.dailyHealingRetry.help': 'Après un échec, le jet de guérison se refait dès le lendemain, sans bonus.',
  'setting.healingByDawns.help':
    'Une blessure prend un jour à chaque aube, même reçue dans la nuit. Sinon, il lui faut 2, 4 ou 6 jours pleins.',
  'setting.freeDespair.help':
    'L’énergie du désespoir donne toujours son +1, mais un échec coûte un vrai point de moral.',
  'setting.parryGroups.help': 'Parer une arme d’une autre catégorie demande une significative.',
  'setting.deterioration.help': 'Les armes qui parent et les armures qui encaissent s’abîment.',
  'setting.knockback.help': 'Une charge ou une attaque en force peut faire reculer, voire tomber.',
  'setting.fumbles.help': 'Un échec total en combat se lit sur la table des maladresses.',
  'setting.twoSeriousCap.help': 'Le plus haut niveau auquel l’endurance peut alors remonter.',
  'setting.askBeforeDeath.help':
    'Le Gardien confirme chaque mort. Qui est épargné garde juste assez de vie, et ses blessures.',
  'setting.askBeforeBreakage.help': 'Une arme que le Gardien épargne garde 1 point de résistance.',
  'setting.askBeforeFumble.help': 'Le Gardien lit le résultat de la table, puis l’applique ou non.',
  'setting.provisions.help':
    'Chaque jour, les voyageurs puisent vivres et eau dans leur équipement, et s’affaiblissent s’ils en manquent.',
  'setting.drawMarks.help': 'Dès qu’ils sont dus. Sinon, ils attendent que le Gardien les tire ou les désigne.',
}
