#!/bin/sh
# A bot that misbehaves as its first argument says. What its second means depends on that.
[ "$1" = slow-start ] && sleep 1
[ "$1" = mute ] && exit 3
read -r _ && echo "= mock 1"
[ "$1" = deaf ] && exec sleep 1000

# Works until this process has had so many more hundredths of a second on the processor.
think() {
    ticks && end=$((ticks + $1))
    while [ "$ticks" -lt "$end" ]; do ticks; done
}

ticks() {
    read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/self/stat
    ticks=$((user + system))
}

while read -r command rest; do
    [ "$command" = quit ] && break
    move=${rest##*legal=} && move=${move%%,*}
    case $1 in
    exits) echo "out of ideas" >&2 && exit 3 ;;
    abandons) (sleep 1000 &) && exit 3 ;;
    hangs) sleep 1000 ;;
    late) sleep 1 && echo "= $move" ;;
    twice) printf '= %s\n= %s\n' "$move" "$move" ;;
    illegal) echo "= 9 <b>" ;;
    zero) echo "= 0 computer=yes" ;;
    refuses) echo "? no" ;;
    bare) echo "$move" ;;
    floods) yes thinking ;;
    endless) yes | tr -d '\n' ;;
    grows) { head -c 300000000 /dev/zero && sleep 1000; } | tail ;;
    noisy) printf '=======\r\n?!\n' && head -c 1500000 /dev/zero >&2 && printf '= ' && sleep 0.01 && printf '%s  \r\n' "$move" ;;
    remembers) # It counts its own stones, and so loses track in a second game.
        stones=$((stones + 1)) && view=${rest#* } && view=${view%% *}
        [ "$(printf %s "$view" | tr -d ./ | wc -c)" -ge $((2 * stones - 2)) ] || move=9
        echo "= $move"
        ;;
    thinks) think "$2" && echo "= $move" ;;
    crowds) # A busy child of its own keeps it from the core.
        (while :; do :; done) &
        think "$2" && echo "= $move"
        ;;
    pauses) # The referee stands still during each first move, as on a paused machine.
        [ -n "$paused" ] || { paused=yes && kill -STOP "$PPID" && eval "$2" && kill -CONT "$PPID"; }
        echo "= $move"
        ;;
    shares) # Eight children share its 20 MB.
        [ -n "$table" ] || table=$(head -c 20000000 /dev/zero | tr '\0' x)
        for _ in 1 2 3 4 5 6 7 8; do (sleep 0.4 && :) & done
        wait && echo "= $move"
        ;;
    echoes) echo "$rest" >&2 && echo "= $move" ;;
    breeds) (setsid sleep "$2" &) && (sleep "$2" &) && echo "= $move" ;;
    breeds-and-hangs) (setsid sleep "$2" &) && sleep "$2" ;;
    *) echo "= $move" ;;
    esac
done
