import { fr as store } from '../../store/messages/fr.ts'

// What only the terminal shows.
export const fr = {
  'serve.ready': 'Paravent est prêt. Ouvrez ce lien pour mener la partie, et gardez-le pour vous :',
  'serve.data': 'Vos campagnes sont enregistrées dans {folder}',
  'serve.network': 'Le serveur est ouvert au réseau : {addresses}',
  'serve.networkAbsent': 'Le serveur est ouvert au réseau, mais cet ordinateur n’est relié à aucun.',
  'serve.public': 'Les invitations mènent à {url}. Depuis un autre ordinateur, votre lien est :',
  'serve.stop': 'Ctrl+C pour arrêter.',

  'refusal.portBusy':
    'Le port {port} est déjà pris. Arrêtez le programme qui l’occupe, ou choisissez-en un autre avec --port.',
  'refusal.portForbidden': 'Le port {port} n’est pas permis. Choisissez-en un de 1024 à 65535 avec --port.',
  'refusal.badHost':
    'Impossible d’écouter sur « {host} ». Donnez à --host une adresse de cet ordinateur, ou 0.0.0.0 pour toutes.',
  'refusal.badPublicUrl':
    '--public-url : « {text} » n’est pas une adresse de la forme https://table.example/ ou https://table.example/jeu/.',
  ...store,
}
