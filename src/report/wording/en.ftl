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

## What a program did wrong. Each is a clause that can follow a colon.

cause-at-hello = at its start, { $cause }
cause-no-program = there is no program among the files
cause-no-known-language = there is no program in a known language among these files: { $value }
cause-no-entry-point = the plan names { $value } as the entry point, and there is no such file
cause-not-built = it does not compile or load
cause-not-running = it is not running
cause-not-restarted = it has not started again
cause-exit-code = it ended with exit code { $value }
cause-signal = it was ended by signal { $value }
cause-late = it did not answer within { $value } ms
cause-late-despite-reserve = { cause-late }, which included the rest of its reserve
cause-not-flushed = { cause-late }; the reply is slow, or not flushed
cause-no-reply-line = no line that starts with '=' came
cause-not-reading = it did not read its request within { $value } ms
cause-unasked = a reply was waiting before it had read its request
cause-error-reply = it answered with an error
cause-no-move = it gave no move
cause-no-rules-reply = its reply is not '= BOARD MOVE MESSAGE'
cause-refused-move = the rules do not allow the move { $value } here
cause-unreadable = { $value } is no move in this game
cause-flood = it wrote more than { $value } MiB of debug output for one move
cause-long-line = it wrote a line of more than { $value } KiB
cause-memory = it used more than { $value } MiB of memory
cause-memory-and-files = { cause-memory } and scratch files
cause-files = it made more than { $value } files, or nested its folders too deeply
cause-processes = it had more than { $value } processes and threads
# What the operating system or an archive has reported. English needs no words around it.
cause-other = { $value }
output-line = line
output-debug = debug
output-stderr = stderr
advice-confined = It is confined: it writes only to TMPDIR, and reads only the files in its command and a folder that is its alone. If it needs more, --allow PATH or the key 'allow' grants that, such as --allow .
