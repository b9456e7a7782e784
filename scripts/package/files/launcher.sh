#!/bin/sh
# Double-clicked, this opens Paravent in the browser. With arguments, it is the command line.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in
  */*) app=${self%/*}/app ;;
  *) app=./app ;;
esac

# macOS marks each file of a download. This one was let through, and the others would each ask again, in mid-game.
[ -x /usr/bin/xattr ] && case $self in *.command) /usr/bin/xattr -dr com.apple.quarantine "$app" 2>/dev/null ;; esac

[ $# -gt 0 ] && exec "$app/node" "$app/dist/cli/main.js" "$@"
[ -t 0 ] && [ -t 2 ] || exec "$app/node" "$app/dist/cli/main.js" open

# In a window, which must not close before Paravent has, nor take a failure's message with it.
trap : INT
if [ -x "$app/node" ]; then
  "$app/node" "$app/dist/cli/main.js" open && exit
  status=$?
else
  echo "Extrayez toute l’archive, et laissez ce fichier à côté du dossier app."
  echo "Extract the whole archive, and leave this file beside the folder app."
  status=1
fi
printf '\nEntrée pour fermer. Press Enter to close. '
read -r _
exit $status
