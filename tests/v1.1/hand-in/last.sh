#!/bin/sh
# Plays the last legal move.
while read -r line; do
    case $line in
    hello) echo "= last 1" ;;
    quit) exit ;;
    *) echo "= ${line##*[=,]}" ;;
    esac
done
