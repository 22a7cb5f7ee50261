#!/bin/sh
# Double-click this file to edit the rules beside it in your browser. Quit, in the page, stops the editor.
# Drop a server's config on it to edit that server's rules.
if [ -f "${1:-}" ]; then set -- --config "$(realpath "$1")"; fi
cd "$(dirname "$0")" || exit 2
./houserules edit "$@" && exit
status=$?
# The window stays open on an error, so that it can be read.
if [ "$status" -lt 128 ] && [ -t 0 ]; then
  echo "Press Enter to close." >&2
  read -r _
fi
exit "$status"
