export const fr = {
  'open.ready': 'Paravent est prêt, et s’ouvre dans votre navigateur.',
  'open.link': 'Si rien ne s’ouvre, copiez ce lien dans votre navigateur. Gardez-le pour vous :',
  'open.otherPort':
    'Un autre programme occupe le port {port} : Paravent a pris le {other}. Vos joueurs auront peut-être besoin d’une nouvelle invitation.',
  'open.stop':
    'Laissez cette fenêtre ouverte pendant la partie.\nPour arrêter : « Quitter Paravent » sur la page d’accueil, ou fermez cette fenêtre.',
  'open.noBrowser': 'Aucun navigateur ne s’est ouvert : servez-vous du lien ci-dessus.',
  'open.running': 'Paravent tourne déjà : il s’ouvre dans votre navigateur.',
  'open.noAnswer':
    'Un autre Paravent occupe le dossier {folder}, et ne répond pas. Fermez sa fenêtre ou redémarrez l’ordinateur, puis réessayez. Vos campagnes sont intactes.',
  'open.damaged': 'Le fichier de vos campagnes est abîmé, dans {folder}.',
  'open.restore':
    'Revenir à la sauvegarde du {date} ? Le fichier abîmé sera mis de côté. Tapez oui ou non, puis Entrée :',
  'open.failed': 'Paravent n’a pas pu s’ouvrir.',
}
