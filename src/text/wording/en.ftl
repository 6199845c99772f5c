### What is said in every game. Each game has its own sentences in its own folder.

## The end of a game

you-won = You have won!
you-lost = You have lost.
side-won = { $side } has won!
drawn = The game is drawn.

## A move out of turn

not-your-turn = { $side } is to move.

## The review after a game. A game's own sentence follows a verdict.

review-best = No move was better than { $move }.
review-inaccuracy = Move { $number }, an inaccuracy:
review-blunder = Move { $number }, a blunder:
review-some-inaccuracy = An inaccuracy:
review-some-blunder = A blunder:
review-counts = Best moves: { $best } of { $moves }. Inaccuracies: { $inaccuracies }. Blunders: { $blunders }.
review-estimate = This review is an estimate, wholly or in part.
review-out-of-reach = Early moves that are too hard to judge: { $moves }.
review-out-of-time = There is no review within the time.
review-heading = Your moves
review-heading-side = { $side }: your moves
decimal-point = .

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
saved-game-keeps-rules = It keeps its own rules and sides.
menu-prompt = Your choice (1-{ $count }):
menu-advice = Type one of the numbers or names. Or: hint, quit.
yes-or-no = Type yes or no:
retry-advice = 'yes' goes back there, 'no' ends the game for good, and 'undo' takes back only your last move.
hide-screen = Press Enter to hide the screen.
take-seat = { $side }, press Enter when only you can see.

## What a person may type for each command. The words of every language work in every other.

words-auto = auto
words-help = help ?
words-hint = hint
words-no = no n
words-quit = quit q exit
words-undo = undo u
words-yes = yes y

## Every page. A page fills in variables, but cannot choose between variants such as plurals.

language-name = English
theme = Light/dark
no-answer = The server does not answer.

## The page for playing

restart-server = { no-answer } Start it again; your game is kept.
not-loaded = The games could not be loaded. Check the connection; your game is kept.
failure-status = The server could not answer (status { $status }).
failure-refused = The server refuses this game: { $reason }
failure-page = The page has a bug: { $reason }
not-stored = This browser does not store the game. It is lost when you leave the page.
other-tab = Playing in another tab
other-tab-advice = To play here, press “{ button-go-on }”.
kept-games = Your games
kept-game = Game { $number } (moves: { $moves })
button-retry = Try again
your-move = Your move
side-your-move = { $side }: your move
side-thinks = { $side } is thinking …
paused = Paused
button-new = New game
button-undo = Undo
button-redo = Redo
button-hint = Hint
button-pause = Pause
button-go-on = Go on
setting-you = You
setting-computer = Computer
setting-off = Off
setting-on = On
player-person = Person
player-random = Random
player-best = Best
review-blunders = Blunders
review-no-blunders = There were none.
review-pending = The moves are being judged …
review-try-again = Try again here
review-go-there = Go there
default-page-help = Choose a move below the board.
