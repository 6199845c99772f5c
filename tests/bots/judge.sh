#!/bin/sh
# A judge for a game in which each side takes 1 or 2 from a heap, and whoever takes the last wins.
# A board is HEAP:STONE. Once the heap is below 4, it misbehaves as its first argument says.
while read -r command _ board _ move _; do
    heap=${board%:*} mover=${board#*:}
    if [ "$mover" = left ]; then other=right; else other=left; fi
    fault=
    case $command in status | moves | view | spielzug) [ "$heap" -lt 4 ] && fault=$1 ;; esac
    case $command:$1 in
    new:shows-seed) seed=${board#seed=} ;;
    view:shows-seed) board=$board:$seed ;;
    esac
    case $command:$fault in
    quit:*) break ;;
    hello:*) echo "= heap-judge 1 games=heap" ;;
    new:*) if [ -z "$2" ]; then echo "= 7:left"; else echo "$2"; fi ;;
    *:crashes) echo "division by zero" >&2 && exit 1 ;;
    *:hangs) sleep 1000 ;;
    *:refuses) echo "? bad-board no idea" ;;
    status:mumbles) echo "heap is $heap" >&2 && echo "= perhaps" ;;
    view:counts) asked=$((asked + 1)) && echo "= $asked" ;;
    view:has-pair) echo "= $board bids=" ;;
    moves:repeats) echo "= 1 1" ;;
    status:third-side) echo "= turn middle" ;;
    moves:no-moves) echo "=" ;;
    moves:from-zero) echo "= 0 1" ;;
    moves:equals-sign) echo "= 1 e8=Q" ;;
    view:long) printf '= %070000d\n' 0 ;;
    view:spaces) echo "= two words" ;;
    view:secretive) echo "= hidden" ;;
    spielzug:takes-back) echo "= $board 0 5" ;;
    spielzug:contradicts) echo "= 2:$other $move 1" ;;
    spielzug:endless) echo "= 3:$other $move 0" ;;
    status:*) if [ "$heap" = 0 ]; then echo "= won $other"; else echo "= turn $mover"; fi ;;
    moves:*) if [ "$heap" = 1 ]; then echo "= 1"; else echo "= 1 2"; fi ;;
    view:*) echo "= $board" ;;
    spielzug:*) echo "= $((heap - move)):$other $move $((heap == move))" ;;
    esac
done
