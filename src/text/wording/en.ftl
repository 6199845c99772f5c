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

## Every page. A page fills in variables, but cannot choose between variants such as plurals.

language-name = English
theme = Light/dark
no-answer = The server does not answer.

## The page for playing

restart-server = { no-answer } Start it again, and reload.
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
review-unsolved = Some moves were too hard to judge.
default-page-help = Choose a move below the board.

## A report

link-play = Play
waiting = Waiting for a tournament …
running = The tournament is running
winner = Winner: { $player }
shared-first-place = First place is shared
no-winner = No winner: nobody who could start is left
game-count = { $count } games
standings = Standings
column-player = Player
column-points = Points
column-wins = Wins
column-draws = Draws
column-losses = Losses
column-buchholz = Buchholz
column-rating = Elo (95%)
move-times = Time for a move, in milliseconds
column-mean-time = Mean
column-longest-time = Longest
column-ahead = Ahead
by-progress = by getting further
by-share = by its share of the points
by-buchholz = by Buchholz
by-tie-break = by a tie-break
by-wins = by more wins
by-forfeits = by fewer forfeits
by-seeding = by the seeding
repeats = Repeated games: { $repeats } of { $count }. They prove nothing more; other openings would make them differ.
rounds = Rounds
forfeits = Forfeits
more-forfeits = { $count } more are in the journal.
group = Group { $number }
cross-table = Cross table: points/games
knock-out = Knock-out
round = Round { $number }
final = Final
bye = bye
replays = Replays
replay-game = Game
replay-move = Move
replay-back = Back
replay-next = Next
replays-kept = { $kept } of { $count } games are here: later rounds first, then first forfeits, then each pair's earliest games. “spielzug replay” shows any other.

## A student's page

status-ok = runs
status-no-program = not found
status-build-failed = does not compile
status-cannot-start = does not start
one-of = { $one } of { $all }
check-ok = Right
check-note = Note
check-wrong = Wrong
feedback-program = Program
feedback-rules = Rules
feedback-strategy = Strategy
feedback-rank = Rank
feedback-checks = Checks
feedback-stone = Your side: { $stone }.
feedback-failures = Tasks without a legal move in time: { $count }.
feedback-method = All programs had the same tasks. A best move counts fully, an inaccuracy half, and a blunder nothing.
feedback-games = Your games
feedback-score = Wins: { $wins }. Draws: { $draws }. Losses: { $losses }.
feedback-opponents = Each opponent is called by its rank. Ranks that are close say little.
