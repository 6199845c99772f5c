#!/bin/sh
# Plays one game between two bot commands, and knows no rules:
#
#     sh referee.sh GAME 'FIRST BOT' 'SECOND BOT' [RULE=VALUE...]
#
# SPIELZUG names the program that judges (default: spielzug). MS is the time per move that the bots
# are told (default: 1000); unlike referee.py, this script waits for a late bot.
set -euf

[ $# -ge 3 ] || { echo "usage: $0 GAME 'FIRST BOT' 'SECOND BOT' [RULE=VALUE...]" >&2; exit 2; }
game=$1 first=$2 second=$3
shift 3

pipes=$(mktemp -d)
trap 'rm -rf "$pipes"' EXIT
trap '' PIPE # A bot that has died must not take the referee with it.
for name in judge first second; do mkfifo "$pipes/$name.in" "$pipes/$name.out"; done
"${SPIELZUG:-spielzug}" <"$pipes/judge.in" >"$pipes/judge.out" &
sh -c "$first" <"$pipes/first.in" >"$pipes/first.out" &
sh -c "$second" <"$pipes/second.in" >"$pipes/second.out" &
exec 3>"$pipes/judge.in" 4<"$pipes/judge.out"
exec 5>"$pipes/first.in" 6<"$pipes/first.out"
exec 7>"$pipes/second.in" 8<"$pipes/second.out"
return=$(printf '\r') tab=$(printf '\t')

# ask DESCRIPTOR REQUEST: puts what follows the `=` into $reply, or fails. Other lines are debug output.
ask() {
    reply='no reply'
    printf '%s\n' "$2" 2>/dev/null 1>&"$1" || return 1
    while IFS= read -r line <&$(($1 + 1)); do
        line=${line%"$return"}
        case $line in
        = | "= "* | "=$tab"*) reply=${line#=} && reply=${reply#?} && return 0 ;;
        \? | "? "*) reply=$line && return 1 ;;
        *) printf 'debug: %s\n' "$line" >&2 ;;
        esac
    done
    return 1
}

judge() {
    ask 3 "$1" || { printf 'the judge refuses: %s\n' "$reply" >&2; exit 1; }
}

finish() {
    printf 'result: %s\n' "$1"
    for descriptor in 3 5 7; do echo quit 2>/dev/null 1>&"$descriptor" || true; done
    exit 0
}

judge "new $game $*"
board=$reply opener=
ask 5 hello || finish "the first bot forfeits: $reply"
ask 7 hello || finish "the second bot forfeits: $reply"

while judge "status $game $board" && [ "${reply%% *}" = turn ]; do
    stone=${reply#turn }
    if [ "${opener:=$stone}" = "$stone" ]; then bot=5; else bot=7; fi
    judge "view $game $board $stone"
    request="choose $game $reply $stone ms=${MS:-1000}"
    judge "moves $game $board"
    legal=" legal=$(printf %s "$reply" | tr ' ' ,)"
    [ $((${#request} + ${#legal})) -gt 65536 ] || request=$request$legal
    ask $bot "$request" || finish "$stone forfeits: $reply"
    read -r move _ <<EOF
$reply
EOF
    ask 3 "spielzug $game $board $stone $move computer=no" || finish "$stone forfeits: '$move' is no move"
    read -r board played message details <<EOF
$reply
EOF
    [ "$played" != 0 ] || finish "$stone forfeits: '$move' gets message $message"
    printf '%s\n' "$stone $played${details:+ $details}"
done
finish "$reply"
