### Vier gewinnt

## Die Seiten. $symbol ist der Buchstabe, der auf dem Brett für die Steine der Seite steht.

side-red = Rot ({ $symbol })
side-yellow = Gelb ({ $symbol })

## Ein Zug

help = Vier in einer Reihe gewinnen. Gib die Nummer einer Spalte ein.
prompt = { $side }, deine Spalte:
played = { $side } wirft in Spalte { $column }.

## Abgelehnte Eingaben

not-a-column = Gib eine Spalte von 1 bis { $columns } ein.
no-such-column = Die Spalten gehen von 1 bis { $columns }.
column-full = Spalte { $column } ist voll.

## Ein Tipp. Auf ihn folgt eine der Aussichten.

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
outlook-unknown = Der Ausgang ist noch nicht abzusehen.
