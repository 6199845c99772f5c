#!/bin/sh
# Plays the first legal move.
while read -r line; do
    case $line in
    hello) echo "= first 1" ;;
    quit) exit ;;
    *) moves=${line##*legal=} && echo "= ${moves%%,*}" ;;
    esac
done
