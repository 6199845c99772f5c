#!/bin/sh
# A starter bot that plays the first legal move.
#
#     spielzug check connect4 'cmd:sh bot.sh'

while read -r command _game _view _stone options; do
    case $command in
    hello) echo "= starter-shell 1" ;;
    choose)
        legal=${options##*legal=}
        echo "= ${legal%%[, ]*}"
        ;;
    quit) break ;;
    esac
done
