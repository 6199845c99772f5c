### Connect Four

## The sides. $symbol is the letter that stands for the side's stones on the board.

side-red = Red ({ $symbol })
side-yellow = Yellow ({ $symbol })

## A turn

help = Four in a line win. Type the number of a column.
prompt = { $side }, your column:
played = { $side } plays column { $column }.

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
outlook-unknown = The outcome is still out of sight.
