### What is said in every game. Each game has its own sentences in its own folder.

## The end of a game

you-won = You have won!
you-lost = You have lost.
side-won = { $side } has won!
drawn = The game is drawn.

## A game that has no sentences of its own

default-help = Type a move, such as { $example }.
default-prompt = { $side }, your move:
default-no-move = That is no move.
default-refused = The rules do not allow { $move } now.
default-moves = You can play: { $moves }
default-played = { $side } plays { $move }.
default-moved = { $side } has moved.
default-hint = Try { $move }.

## The terminal

commands = Or: hint, auto (the computer moves for you), undo, help, quit.
nothing-to-undo = There is no move to take back.
saved-game-goes-on = The saved game goes on.
menu-prompt = Your choice (1-{ $count }):
menu-advice = Type one of the numbers.
hide-screen = Press Enter to hide the screen.
take-seat = { $side }, press Enter when only you can see.

## What a person may type for each command. The words of every language work in every other.

words-auto = auto
words-help = help ?
words-hint = hint
words-quit = quit q exit
words-undo = undo u
