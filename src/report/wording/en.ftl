### The report on a contest, its live view, and a student's page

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
