### Battleship

title = Battleship
help = Place a ship by its top-left cell and h or v, like B3h; 'auto' places the rest. Shoot like B3.
legend = # ship   o miss   x hit   X sunk   - no ship can be there
side-first = Player 1
side-second = Player 2

## The two fields

own-field = Your fleet
target-field = Your shots
still-to-sink = Still to sink: { $lengths }

## Asking for a move

prompt-ship = Place a ship of length { $length }:
prompt-shot = Your shot:
how-to-place = Type a cell and h (across) or v (down), like B3h.
how-to-shoot = Type a cell, like B3.

## Why a move is refused

beyond-the-field = That goes beyond the field, which runs from A1 to { $corner }.
shot-before = You have shot at { $cell } before.
would-overlap = That would overlap your ship at { $cell }.
would-touch = That would touch your ship at { $cell }.
no-room-left = That would leave no room for your other ships.

## What a shot did. $outcome is one of the three outcomes, in its colour.

you-shoot = You shoot at { $cell }: { $outcome }
other-side-shoots = The other side shoots at { $cell }: { $outcome }
outcome-miss = miss.
outcome-hit = hit!
outcome-sunk = a ship of length { $length } sinks!

## What an onlooker is told

player-places = { $player } places a ship of length { $length } at { $cell }.
player-shoots = { $player } shoots at { $cell }: { $outcome }
conclusion = { $winner } has sunk the whole fleet of { $loser }.
chapter-placing = Placing the fleets
chapter-shooting = The battle

## A hint

hint-odds = The odds of a ship, in percent:
hint-move = Try { $move }.
hint-shot = Shoot at { $cell }.
hint-place = Place the ship at { $cell }.
hint-place-across = Place the ship across, from { $cell }.
hint-place-down = Place the ship downwards, from { $cell }.

## What a person may type for each direction. The words of every language work in every other.

words-horizontal = h horizontal across
words-vertical = v vertical down

## The page

page-help = Drag the next ship to its top-left cell, or use the arrows and Enter. Hatched cells are ruled out. • { cell-miss }, ✸ { cell-hit }, ✖ { cell-sunk }.
other-side = The other side
next-ship = Next ship, length { $length }
button-turn = Turn (R)
button-shuffle = Shuffle the rest
button-shuffle-again = Shuffle again
afloat = Afloat: { $lengths }
player-strong = Strong
player-medium = Medium
setting-fleet = Fleet
fleet-course = Course: 9 ships
fleet-common = Common: 5 ships
setting-odds = Odds in percent

## The rules on the page

field-and-fleet = Field of { $size } × { $size }, ships of { $lengths }
touching-never = Ships never touch
touching-corners = Only corners may touch
touching-allowed = Ships may touch
extra-shot-yes = Shoot again after a hit
extra-shot-no = One shot each, in turn
own-rules = Your own rules
rule-size = Size of the field
rule-fleet = Lengths of the ships
rule-fleet-form = One number for each ship, like 5, 4, 3, 3, 2
rule-touching = Distance
rule-extra-shot = Turns
button-start = Start with these rules
bad-length = A ship cannot have length { $length }. On this field, the lengths go from 1 to { $size }.
too-many-ships = A fleet has at most { $count } ships.
no-room = That fleet does not fit on { $size } × { $size }, or is too crowded to be placed.

## What a screen reader says of a cell

cell-miss = miss
cell-hit = hit
cell-sunk = sunk
cell-ship = ship
cell-empty = empty
cell-barred = not allowed

## The review of a move

review-wasted = No ship could lie on { $cell }; { $best } was the likeliest cell.
review-shot = { $cell } had a chance of { $odds }% to hit, and { $best } one of { $best-odds }%.
