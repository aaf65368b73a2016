#!/usr/bin/env bash
# Runs a command of the manual with $SEGUE, at a size and a rate that a test can afford.
set -euo pipefail

# This reads the options as they are written, and stops.
"$SEGUE" "$@" --help >/dev/null

kept=()
while (($#)); do
  case $1 in
  --size | --fps | --samples | --frames) shift ;;
  --osc) kept+=(--osc 0) && shift ;;
  *) kept+=("$1") ;;
  esac
  shift
done

case "${kept[*]}" in
render*.mp4* | render*.mov* | render*.webm* | render*%0*) kept+=(--size 24x14 --fps 0.2 --samples 2) ;;
render*) kept+=(--size 24x14) ;;
bench*) kept+=(--size 24x14 --frames 2) ;;
pack*--web*) kept+=(--player "$HOME/web") ;;
pack* | new* | check* | modules* | schema* | completions*) ;;
*)
  # A window stays open, so the test starts it afterwards.
  echo "cd ${PWD@Q} && exec ${SEGUE@Q} ${kept[*]@Q} --size 96x54" >>"$HOME/to-play"
  exit
  ;;
esac
exec "$SEGUE" "${kept[@]}"
