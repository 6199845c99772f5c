### What is said in every game. Each game has its own sentences in its own folder.

## The end of a game

you-won = Du hast gewonnen!
you-lost = Du hast verloren.
side-won = { $side } hat gewonnen!
drawn = Unentschieden.

## A game that has no sentences of its own

default-help = Gib einen Zug ein, etwa { $example }.
default-prompt = { $side }, dein Zug:
default-no-move = Das ist kein Zug.
default-refused = Die Regeln erlauben { $move } jetzt nicht.
default-moves = Du kannst spielen: { $moves }
default-played = { $side } spielt { $move }.
default-moved = { $side } hat gezogen.
default-hint = Versuch es mit { $move }.

## The terminal

commands = Oder: tipp, auto (der Computer zieht für dich), zurück, hilfe, ende.
nothing-to-undo = Es gibt keinen Zug zurückzunehmen.
saved-game-goes-on = Das gespeicherte Spiel geht weiter.
menu-prompt = Deine Wahl (1-{ $count }):
menu-advice = Gib eine der Nummern ein.
hide-screen = Drücke Enter, um den Bildschirm zu leeren.
take-seat = { $side }, drücke Enter, wenn nur du zusiehst.

## What a person may type for each command. The words of every language work in every other.

words-auto = auto
words-help = hilfe
words-hint = tipp
words-quit = ende
words-undo = zurück zurueck
