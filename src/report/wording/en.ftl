### The report on a contest, its live view, and a student's page

## How far a contest has got

overview = Overview
games = Games
projector = Projector
link-play = Play
waiting = Waiting for a tournament …
running = The tournament is running
stopped = Stopped before the end
stopped-explained = No run is at work on this folder. To go on, run the same command again.
winner = Winner: { $player }
shared-first-place = First place is shared: { $players }
no-winner = No winner: nobody who could start is left
format-match = Match
format-round-robin = Round robin
format-groups = Groups and knock-out
format-swiss = Swiss system
format-gauntlet = Gauntlet
game-count = Games: { $count }
games-of = { $games } of { $total } games
games-of-about = { $games } of about { $total } games
games-of-at-most = { $games } of at most { $total } games
percent = { $number }%

## Tables

standings = Standings
column-player = Player
column-points = Points
column-share = Share
column-wins = Wins
column-draws = Draws
column-losses = Losses
column-byes = Byes
column-buchholz = Buchholz
column-rating = Elo (95%)
column-ahead = Ahead
column-remark = Remark
column-reason = Reason
move-times = Time for a move, in milliseconds
column-mean-time = Mean
column-longest-time = Longest
by-progress = by getting further
by-share = by its share of the points
by-buchholz = by Buchholz
by-tie-break = by a tie-break
by-wins = by more wins
by-forfeits = by fewer forfeits
by-seeding = by the seeding
ranked-round-robin = Ranked by points, then by wins, then by fewer forfeits.
ranked-knock-out = Ranked by how far a player has got, then by points, wins and fewer forfeits.
ranked-swiss = Ranked by points, then by Buchholz, which is the sum of the opponents' points; then by wins and fewer forfeits.
ranked-gauntlet = Ranked by the share of the points against { $player }, who itself counts as a half.
ranked-group = Ranked by points, wins, fewer forfeits and the seeding. Those that go on from each group: { $count }.
ratings-explained = Where two bars for Elo overlap widely, the ranks say little about strength.
repeats = Repeated games: { $repeats } of { $count }. They prove nothing more; other openings would make them differ.
groups = Groups
group = Group { $number }
goes-on = goes on
cross-table = Cross table
cross-table-explained = Each cell has the points of its row's player, and the number of games.
cross-table-cut = These are the best { $count }.

## Rounds

rounds = Rounds
knock-out = Knock-out
round = Round { $number }
round-of = Round { $number } of { $count }
final = Final
bye = bye
nobody-goes-on = nobody goes on
ties-explained = A level tie plays a tie-break of further games. After that, fewer forfeits win it, and then the better seed.
swiss-explained = In each round, those with about equal points meet. A bye gives full points.

## What the games of two players prove

elo-difference = Difference in strength
elo-interval = { $player }: { $elo } ± { $margin } Elo (95%).
elo-at-least = { $player }: at least { $elo } Elo (95%).
elo-at-most = { $player }: at most { $elo } Elo (95%).
elo-unknown = It is unknown, since that takes two different pairs of games.
elo-superiority = The likelihood that this is the stronger player is { $share }.
elo-forfeits = Forfeits count as losses in these figures.
test-running = The test is running
test-passed = The test has passed
test-failed = The test has failed
test-open = The test has ended without a verdict
sprt = Sequential test (SPRT)
sprt-stronger = The games speak for a lead of { $elo1 } Elo for { $player }, and against one of { $elo0 }.
sprt-not-stronger = The games speak for a lead of { $elo0 } Elo for { $player }, and against one of { $elo1 }.
sprt-open = These games do not tell whether { $player } has a lead of { $elo0 } or of { $elo1 } Elo.
sprt-upper = It passes at { $bound }
sprt-lower = It fails at { $bound }
sprt-ratio = The log-likelihood ratio from game 0 to game { $games }. It stands at { $llr }.

## Lists of games

newest-games = Newest games
all-games = All games
all-games-of = All games of { $player }
no-games = There is no game here so far.
no-such-player = There is no such player
rank-of = Rank { $rank } of { $count }. Points: { $points }.
score = Wins: { $wins }. Draws: { $draws }. Losses: { $losses }.
byes = Byes, which give full points: { $count }.
game-won = Won
game-drawn = Drawn
game-lost = Lost
against = against { $player }
game-number = Game { $number }
without-replay = not in this file
page-of = Page { $number } of { $count }
earlier-games = Earlier games
later-games = Later games
games-listed = The lists have { $listed } of the contest's { $count } games.
more-forfeits = Further ones in the journal: { $count }.
serve-replays = “spielzug serve --follow FOLDER” replays every game of the contest in that folder.

## Forfeits

forfeits = Forfeits
player-forfeits = { $player } forfeits: { $cause }.
reason-cannot-start = does not start
reason-exited = crashed or quit
reason-timeout = out of time
reason-not-reading = does not read
reason-answered-twice = answered twice
reason-refused = gave no move
reason-illegal-move = illegal move
reason-flood = too much output
reason-endless-line = too long a line
reason-memory = too much memory
reason-processes = too many processes

## A replay

replay-loading = Loading the game …
no-such-game = This game is not here
not-played-yet = It appears as soon as it has been played.
replay-needs-judge = Only the judge knows these boards. The contest's report.html will have them.
replay-move = Move
replay-back = One move back
replay-next = One move on
replay-part-back = Back to the start of a part
replay-part-next = On to the next part, or to the end
replay-play = Autoplay
replay-pause = Pause
leg = Leg { $number }
move-of = Move { $number } of { $count }
first-board = The referee has set up this first board, with the opening if there is one.
parts = Jump to
how-it-ended = How it ended
won = { $player } has won.
legs-compared = Each has had both roles once, and whoever has done better wins.
both-lost = Both have lost.
last-words = The last words of { $player }
review = Review
review-coming = The moves are being reviewed …
review-too-hard = To review this game takes too long here. “spielzug review” has no time limit.
review-not-kept = This file has no review of this game. “spielzug serve --follow FOLDER” makes one.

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
feedback-side = Your side: { $side }.
feedback-failures = Tasks without a legal move in time: { $count }.
feedback-method = All programs had the same tasks. A best move counts fully, an inaccuracy half, and a blunder nothing.
feedback-games = Your games
feedback-games-listed = These are { $listed } of your { $count } games.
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
advice-confined = It is confined: it writes only to TMPDIR, and reads only the files in its command and a folder that is its alone. If it needs to read more, --allow PATH or the key 'allow' grants that, such as --allow .
