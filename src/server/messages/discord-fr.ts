// What only a Discord channel is told.
export const fr = {
  'discord.greeting': 'Ce salon suit désormais « {campaign} » : il recevra ce que tous les joueurs peuvent voir.',
  'discord.undone': 'Annulé par le meneur',
  'discord.redone': 'Rétabli par le meneur',
  'discord.awaited': 'On attend : {names}',
}
