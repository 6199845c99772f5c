### Connect Four

title = Vier gewinnt
goal = Vier in einer Reihe gewinnen.

## The sides. $symbol is the letter that stands for the side's stones on the board.

red = Rot
yellow = Gelb
side-red = { red } ({ $symbol })
side-yellow = { yellow } ({ $symbol })

## A turn

help = { goal } Gib die Nummer einer Spalte ein.
prompt = { $side }, deine Spalte:
played = { $side } wirft in Spalte { $column }.
conclusion-line = { $player } hat vier in einer Reihe.
conclusion-full = Das Spielfeld ist voll, und niemand hat vier in einer Reihe.

## Entries that are refused

not-a-column = Gib eine Spalte von 1 bis { $columns } ein.
no-such-column = Die Spalten gehen von 1 bis { $columns }.
column-full = Spalte { $column } ist voll.

## A hint. One of the outlooks follows it.

hint = Versuch es mit Spalte { $column }.
outlook-win =
    { $moves ->
        [one] Du kannst in einem Zug gewinnen.
       *[other] Du kannst in { $moves } Zügen gewinnen.
    }
outlook-loss =
    { $moves ->
        [one] Die Gegenseite kann in einem Zug gewinnen.
       *[other] Die Gegenseite kann in { $moves } Zügen gewinnen.
    }
outlook-draw = Perfektes Spiel endet unentschieden.

## Why the solver has no answer

unknown-no-time = Der Ausgang ist unbekannt: Der Suche hat die Zeit nicht gereicht.
unknown-too-early = Der Ausgang ist unbekannt: Auf diesem Brett sind noch zu viele Züge übrig, um alle zu prüfen.

## The page

page-help = { goal } Klicke auf eine Spalte, oder drücke ihre Ziffer.
setting-size = Brett
setting-analysis = Analyse
player-level = Stufe { $depth }
player-perfect = Perfekt
column-content = Spalte { $column }: { $stones }.
no-stones = leer
winning-stone = { $color } (Gewinnreihe)

## The analysis above each column

wins-in = siegt in { $moves }
loses-in = verliert in { $moves }
draws = remis
wins = siegt
loses = verliert
unknown-columns = Wo eine Spalte „?“ oder keine Zahl hat, hat der Suche die Zeit nicht gereicht.

## The review of a move. $before and $after are each one of the three outcomes.

review-mistake = Spalte { $column }: vorher { $before }, danach { $after }; am besten war { $best }.
a-win = Sieg in { $moves }
a-draw = Remis
a-loss = Niederlage in { $moves }

## Die Prüfung der Regeln einer Abgabe

four-in-a-row = vier in einer Zeile
four-in-a-column = vier in einer Spalte
four-rising = vier auf einer steigenden Diagonale
four-falling = vier auf einer fallenden Diagonale
near-win-wrapped = Vier Steine liegen hier nur in einer Reihe, wenn diese über den Rand des Spielfelds hinausläuft.
near-win-three = Es liegen nur drei in einer Reihe.
