### What is said in every game. Each game has its own sentences in its own folder.

## The end of a game

you-won = Du hast gewonnen!
you-lost = Du hast verloren.
side-won = { $side } hat gewonnen!
drawn = Unentschieden.

## A move out of turn

not-your-turn = { $side } ist am Zug.

## The review after a game. A game's own sentence follows a verdict.

review-best = Kein Zug war besser als { $move }.
review-inaccuracy = Zug { $number }, ungenau:
review-blunder = Zug { $number }, ein grober Fehler:
review-some-inaccuracy = Ungenau:
review-some-blunder = Ein grober Fehler:
review-counts = Beste Züge: { $best } von { $moves }. Ungenaue: { $inaccuracies }. Grobe Fehler: { $blunders }.
review-estimate = Diese Bewertung ist ganz oder teilweise geschätzt.
review-out-of-reach = Frühe Züge, die zu schwer zu bewerten sind: { $moves }.
review-out-of-time = Die Zeit reicht für keine Bewertung.
review-heading = Deine Züge
review-heading-side = { $side }: deine Züge
decimal-point = ,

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
saved-game-keeps-rules = Es behält seine eigenen Regeln und Seiten.
menu-prompt = Deine Wahl (1-{ $count }):
menu-advice = Gib eine der Nummern oder einen Namen ein. Oder: tipp, ende.
yes-or-no = Gib ja oder nein ein:
retry-advice = 'ja' führt dorthin zurück, 'nein' beendet das Spiel endgültig, und 'zurück' nimmt nur deinen letzten Zug zurück.
hide-screen = Drücke Enter, um den Bildschirm zu leeren.
take-seat = { $side }, drücke Enter, wenn nur du zusiehst.

## What a person may type for each command. The words of every language work in every other.

words-auto = auto
words-help = hilfe
words-hint = tipp
words-no = nein
words-quit = ende
words-undo = zurück zurueck
words-yes = ja j

## Every page. A page fills in variables, but cannot choose between variants such as plurals.

language-name = Deutsch
theme = Hell/dunkel
no-answer = Der Server antwortet nicht.

## The page for playing

restart-server = { no-answer } Starte ihn neu; dein Spiel bleibt erhalten.
not-loaded = Die Spiele konnten nicht geladen werden. Prüfe die Verbindung; dein Spiel bleibt erhalten.
failure-status = Der Server konnte nicht antworten (Status { $status }).
failure-refused = Der Server lehnt dieses Spiel ab: { $reason }
failure-page = Die Seite hat einen Fehler: { $reason }
not-stored = Dieser Browser speichert das Spiel nicht. Es geht verloren, wenn du die Seite verlässt.
other-tab = Läuft in einem anderen Tab
other-tab-advice = Um hier zu spielen, drücke „{ button-go-on }“.
kept-games = Deine Spiele
kept-game = Spiel { $number } (Züge: { $moves })
button-retry = Noch einmal
your-move = Du bist am Zug
side-your-move = { $side }: Du bist am Zug
side-thinks = { $side } überlegt …
paused = Angehalten
button-new = Neues Spiel
button-undo = Zurück
button-redo = Vor
button-hint = Tipp
button-pause = Anhalten
button-go-on = Weiter
setting-you = Du
setting-computer = Computer
setting-off = Aus
setting-on = An
player-person = Mensch
player-random = Zufall
player-best = Bester
review-blunders = Grobe Fehler
review-no-blunders = Es gab keine.
review-pending = Die Züge werden bewertet …
review-try-again = Hier neu versuchen
review-go-there = Dorthin
default-page-help = Wähle einen Zug unter dem Brett.
