### Connect Four

title = Connect Four
goal = Four in a line win.

## The sides. $symbol is the letter that stands for the side's stones on the board.

red = Red
yellow = Yellow
side-red = { red } ({ $symbol })
side-yellow = { yellow } ({ $symbol })

## A turn

help = { goal } Type the number of a column.
prompt = { $side }, your column:
played = { $side } plays column { $column }.
conclusion-line = { $player } has four in a row.
conclusion-full = The board is full, and nobody has four in a row.

## Entries that are refused

not-a-column = Type a column from 1 to { $columns }.
no-such-column = The columns go from 1 to { $columns }.
column-full = Column { $column } is full.

## A hint. One of the outlooks follows it.

hint = Try column { $column }.
outlook-win =
    { $moves ->
        [one] You can win in one move.
       *[other] You can win in { $moves } moves.
    }
outlook-loss =
    { $moves ->
        [one] The other side can win in one move.
       *[other] The other side can win in { $moves } moves.
    }
outlook-draw = Perfect play is a draw.

## Why the solver has no answer

unknown-no-time = The outcome is unknown: the search ran out of time.
unknown-too-early = The outcome is unknown: on this board, too many moves are left to search them all.

## The page

page-help = { goal } Click a column, or press its digit.
setting-size = Board
setting-analysis = Analysis
player-level = Level { $depth }
player-perfect = Perfect
column-content = Column { $column }: { $stones }.
no-stones = empty
winning-stone = { $color } (winning)

## The analysis above each column

wins-in = wins in { $moves }
loses-in = loses in { $moves }
draws = draw
wins = wins
loses = loses
unknown-columns = Where a column has “?” or no number, the search ran out of time.

## The review of a move. $before and $after are each one of the three outcomes.

review-mistake = Column { $column } turned { $before } into { $after }; { $best } was best.
a-win = a win in { $moves }
a-draw = a draw
a-loss = a loss in { $moves }

## The examination of a student's rules

four-in-a-row = four in a row
four-in-a-column = four in a column
four-rising = four on a rising diagonal
four-falling = four on a falling diagonal
near-win-wrapped = Four stones are in a line here only if it wraps around the edge of the board.
near-win-three = There are only three in a line.
