#!/usr/bin/env bash
# Makes the pictures in docs/images from the real game. It needs what .ci/run installs.
# Usage: docs/capture.sh PATH-TO-GRIDLOOT   (a release build animates more smoothly)
set -euo pipefail
gridloot=$(realpath "$1")
images=$(realpath "$(dirname "$0")/images")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"

for terrain in walk ridges craters canyons minefield; do
    "$gridloot" map --terrain "$terrain" --seed 1 --picture "$images/$terrain.gif"
done
"$gridloot" map --buried --seed 1 --picture "$images/burying.gif"

# The screen is larger than the window, which leaves room for a title bar and a task bar.
crop=(-crop 1120x700+0+0 +repage)
Xvfb -displayfd 3 -screen 0 1200x840x24 -fbdir . -nolisten tcp -noreset 3>display &
until [ -s display ]; do sleep 0.1; done
DISPLAY=":$(cat display)"
export DISPLAY GRIDLOOT_HOME="$scratch/home"

game=
open() {
    if [ -n "$game" ]; then
        kill "$game"
        wait "$game" || true
    fi
    rm -rf home && mkdir home
    echo '{"version": 1, "tips": ["watch", "zoom"]}' >home/progress.json
    echo '{"version": 1, "window_size": [1120, 700]}' >home/preferences.json
    "$gridloot" "$@" --window &
    game=$!
    xdotool search --sync --onlyvisible --name gridloot: windowmove 0 0 windowfocus mousemove 400 10
    sleep 1
}
keys() { xdotool key --delay 150 "$@"; }
still() { sleep 1.5 && convert xwd:Xvfb_screen0 "${crop[@]}" -strip "$images/$1.png"; }
click() { xdotool mousemove "$1" "$2" sleep 0.6 mousedown 1 sleep 0.12 mouseup 1 mousemove 400 10; }
frame=1000
film() {
    for _ in $(seq "$1"); do
        cp Xvfb_screen0 "frame$((frame++)).xwd"
        sleep 0.12
    done
}

# This runs to the first spill, and selects the robber who spilled.
pause_at_a_spill() { keys space Home g && sleep 2 && keys i i i; }

open chase --seed 85
pause_at_a_spill
still inspect

keys Escape Escape space plus plus plus plus plus
sleep 4
click 970 393
sleep 5
still usual

open chase --seed 218606
sleep 9
still chase

keys F2
sleep 2
still start

open chase --preset heist --seed 3 --play robbers --police-ai tactician
keys h
still heist

open puzzle --level hard --seed 1
keys h
still puzzle

keys b Down Down Right
still editor

open rover --mission 14 --seed 3
keys Up Up Right Up Up v
still detector

open rover --mission 28 --seed 3
keys h
still buried

open rover --seed 2041 --terrain craters --autopilot
sleep 9
still rover

keys plus plus plus plus plus
sleep 4
keys w
film 110

on_a_phone() {
    open "$@"
    xdotool search --onlyvisible --name gridloot: windowsize 390 664 mousemove 800 10
}
phone_still() { sleep 3 && convert xwd:Xvfb_screen0 -crop 390x664+0+0 +repage "$1.png"; }

on_a_phone chase --seed 85
keys space Home g
phone_still inspect
on_a_phone puzzle --daily 2027-01-05
phone_still puzzle
on_a_phone rover --mission 26 --seed 3
phone_still rover
montage inspect.png puzzle.png rover.png -tile 3x -geometry +8+0 -background none -strip "$images/phone.png"

convert -delay 13 frame*.xwd "${crop[@]}" -resize 75% +dither -colors 127 -fuzz 3% -layers Optimize "$images/making.gif"
