### Battleship

title = Schiffe versenken
help = Setze ein Schiff mit seinem Feld oben links und h oder v, etwa B3h; 'auto' setzt den Rest. Schieße wie B3.
legend = # Schiff   o Wasser   x Treffer   X versenkt   - dort kann kein Schiff sein
side-first = Spieler 1
side-second = Spieler 2

## The two fields

own-field = Deine Flotte
target-field = Deine Schüsse
still-to-sink = Noch zu versenken: { $lengths }

## Asking for a move

prompt-ship = Setze ein Schiff der Länge { $length }:
prompt-shot = Dein Schuss:
how-to-place = Gib ein Feld und h (waagerecht) oder v (senkrecht) ein, etwa B3h.
how-to-shoot = Gib ein Feld ein, etwa B3.

## Why a move is refused

beyond-the-field = Das geht über das Spielfeld hinaus; es reicht von A1 bis { $corner }.
shot-before = Auf { $cell } hast du schon geschossen.
would-overlap = Das würde dein Schiff bei { $cell } überdecken.
would-touch = Das würde dein Schiff bei { $cell } berühren.
no-room-left = Dann bliebe kein Platz für deine übrigen Schiffe.

## What a shot did. $outcome is one of the three outcomes, in its colour.

you-shoot = Du schießt auf { $cell }: { $outcome }
other-side-shoots = Die Gegenseite schießt auf { $cell }: { $outcome }
outcome-miss = Wasser.
outcome-hit = Treffer!
outcome-sunk = ein Schiff der Länge { $length } sinkt!

## What an onlooker is told

player-places = { $player } setzt ein Schiff der Länge { $length } auf { $cell }.
player-shoots = { $player } schießt auf { $cell }: { $outcome }
conclusion = { $winner } hat die ganze Flotte von { $loser } versenkt.
chapter-placing = Aufstellen der Flotten
chapter-shooting = Das Gefecht

## A hint

hint-odds = Die Chance auf ein Schiff, in Prozent:
hint-move = Versuch es mit { $move }.
hint-shot = Schieße auf { $cell }.
hint-place = Setze das Schiff auf { $cell }.
hint-place-across = Setze das Schiff waagerecht, ab { $cell }.
hint-place-down = Setze das Schiff senkrecht, ab { $cell }.

## What a person may type for each direction. The words of every language work in every other.

words-horizontal = w waagerecht
words-vertical = s senkrecht vertikal

## The page

page-help = Ziehe das nächste Schiff auf sein Feld oben links, oder nimm Pfeiltasten und Enter. Schraffierte Felder scheiden aus. • { cell-miss }, ✸ { cell-hit }, ✖ { cell-sunk }.
other-side = Die Gegenseite
next-ship = Nächstes Schiff, Länge { $length }
button-turn = Drehen (R)
button-shuffle = Rest mischen
button-shuffle-again = Neu mischen
afloat = Noch da: { $lengths }
player-strong = Stark
player-medium = Mittel
setting-fleet = Flotte
fleet-course = Kurs: 9 Schiffe
fleet-common = Üblich: 5 Schiffe
setting-odds = Chancen in Prozent

## The rules on the page

field-and-fleet = Spielfeld { $size } × { $size }, Schiffe mit { $lengths }
touching-never = Schiffe berühren sich nie
touching-corners = Berühren nur an Ecken
touching-allowed = Berühren ist erlaubt
extra-shot-yes = Nach Treffer weiter
extra-shot-no = Immer abwechselnd
own-rules = Eigene Regeln
rule-size = Größe des Spielfelds
rule-fleet = Längen der Schiffe
rule-fleet-form = Eine Zahl je Schiff, etwa 5, 4, 3, 3, 2
rule-touching = Abstand
rule-extra-shot = Zugfolge
button-start = Mit diesen Regeln starten
bad-length = Ein Schiff kann nicht die Länge { $length } haben. Auf diesem Feld gehen die Längen von 1 bis { $size }.
too-many-ships = Eine Flotte hat höchstens { $count } Schiffe.
no-room = Diese Flotte passt nicht auf { $size } × { $size }, oder ist zu eng zum Aufstellen.

## What a screen reader says of a cell

cell-miss = Wasser
cell-hit = Treffer
cell-sunk = versenkt
cell-ship = Schiff
cell-empty = leer
cell-barred = nicht erlaubt

## The review of a move

review-wasted = Auf { $cell } konnte kein Schiff liegen; { $best } war das aussichtsreichste Feld.
review-shot = Die Trefferchance lag für { $cell } bei { $odds } %, für { $best } bei { $best-odds } %.
