#!/bin/sh
# A bot that knows the rules of judge.sh. It gives message 4 for a move that takes more than is left.
while read -r command _ board stone move _; do
    heap=${board%:*} mover=${board#*:}
    if [ "$mover" = left ]; then other=right; else other=left; fi
    [ "$move" = 0 ] && move=1
    case $command:$stone in
    quit:*) break ;;
    hello:*) echo "= heap-bot 1" ;;
    choose:*) echo "= 1" ;;
    spielzug:left | spielzug:right)
        if [ "$heap" = 0 ]; then
            if [ "$stone" = "$mover" ]; then echo "= $board 0 2"; else echo "= $board 0 1"; fi
        elif [ "$stone" != "$mover" ]; then
            echo "= $board 0 6"
        elif [ "$move" -gt "$heap" ]; then
            echo "= $board 0 4"
        elif [ "$move" -gt 2 ]; then
            echo "= $board 0 5"
        else
            echo "= $((heap - move)):$other $move $((heap == move))"
        fi
        ;;
    *) echo "? syntax" ;;
    esac
done
