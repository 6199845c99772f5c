### What is said of a program that is checked or marked.

## Whether it builds, starts, plays and ends

built-in = it is a built-in player
builds = it can be built
taken-for = { $file } is taken for { $language }, and runs as: { $command }
not-taken = these may be players too, and are not taken: { $files }
not-unpacked = a part is left out: { $trouble }
passed-over = { $file } was tried first, and does not build or start as a player
starts = it starts, and answers 'hello'
wrong-greeting = the reply is '{ $reply }', and should be '= ITS-NAME 1'
whole-games =
    { $reserve ->
        [0] it plays a whole game on each side, within { $ms } ms a move
       *[other] it plays a whole game on each side, within { $ms } ms a move and a reserve of { $reserve } ms
    }
positions = it answers { $count } positions from the middle of games with a legal move, in time
request = request: { $request }
uses-reserve = it needs the reserve: one game has taken { $ms } ms from it
remembers = it remembers its moves, and so can only play a game from its start
needs-fresh = it remembers its moves, and so needs a new process for each game: --fresh in a match, version = 2 in a tournament
ends-on-quit = it ends on 'quit'
kept-running = it kept running
ends-with-input = it ends at the end of its input
kept-reading = it kept running; leave the loop when reading gives nothing more

## Advice for any program

advice-start = Is the program installed, the path right, and a script executable, with a #! line and Unix line ends?
advice-slow = It is too slow: the reply came, but late. Think less, or ask for more time: a longer --move-time, or a --reserve if only some moves are slow.
advice-slow-start = It starts too slowly: the reply came, but late. Do less at the start, or ask for a longer --start-time.
advice-limits = It needs more than the contest allows.
advice-module = The Python module '{ $module }' is missing. Hand it in too, or install its package with pip.
advice-kaggle-package = It needs Kaggle's own package. Install that: pip install kaggle-environments

## Advice for a bot

advice-line-end = The reply has no line end. End it with a newline.
advice-flush = The reply came only when its input ended: output is never flushed, or it reads all input before it answers. Flush after each reply (Python: print(..., flush=True); C: fflush(stdout); Haskell: hFlush stdout).
advice-equals-sign = It wrote something, but a reply must start with '=' and a space. Any other line is debug output.
advice-stuck = It may be stuck in a loop, think for too long, wait for more input, or never flush its output.
advice-zero = Moves are counted from 1, not from 0. And a bot may not ask the computer with 0.
advice-legal = The move is the first word after '='. Each word in legal= is allowed. Columns and rows count from 1.
advice-one-reply = Write exactly one line that starts with '= ' for each request, and only after reading it.
advice-loop = It has to keep reading requests in a loop until 'quit'. If it crashed, see its stderr above.
advice-read = It has to read its requests from stdin, one line at a time.
advice-refused = A reply that starts with '?' forfeits the game.
advice-no-rules = That matters only if it is meant to have rules of its own.
advice-less-output = Send less to stdout; stderr has no limit.

## Advice for a solution to the assignment, and for a Kaggle agent

advice-endless = It is too slow, or never returns. Search less deeply, or ask for a longer --move-time or a --reserve.
advice-endless-start = Its file takes too long to load, or its first call never returns. Take out any test calls at top level.
advice-solution-column = For column 0, the second part of the result must be the column that the computer has chosen: 1 to 7, and not full.
advice-solution-refusal = The function has refused a legal call for column 0, with the message above. Column 0 asks the computer to choose, for either colour.
advice-solution-exception = The function has raised an exception, or ended the program. It should return a board, a column and a message for each call.
advice-agent-column = The agent must return the number of a column that is not full, counted from 0; above, it is counted from 1. The last function in the file is the agent.
advice-agent-exception = The agent has raised an exception, or ended the program; see above. The last function in the file is the agent.

## What plays here, and fails on Kaggle

kaggle-type = on Kaggle, this agent would lose: it returns a { $name }, and there only a plain int counts. Return int(column)
kaggle-late-import = on Kaggle, importing { $name } would fail: the agent's folder is on the path only while its file loads. Import at the top
kaggle-relative-path = on Kaggle, opening { $name } would fail: the agent runs in another folder. Start the path with /kaggle_simulations/agent/
kaggle-module = on Kaggle, this file alone would fail: it imports { $name } from beside it. Upload both in a submission.tar.gz, with the agent as main.py
kaggle-main = on Kaggle, this archive would fail: the agent must be its file main.py, in no folder
kaggle-time = on Kaggle, this agent would run out of time: it has 2 s for a move, and a reserve of 60 s

## The topics of the rules

no-rules = its rules are not examined, since it does not answer the request 'spielzug'
message-0 = message 0: a move is made
message-1 = message 1: a move wins
way-of-win = message 1: { $way }
no-false-win = no win is reported where there is none
message-2 = message 2: the other side has won
message-3 = message 3: a move draws the game
message-4 = message 4: the move is used up, like a full column
message-5 = message 5: there is no such move
message-6 = message 6: it is not this stone's turn
computer = move 0: the computer chooses

## What is wrong in them

hidden-by-other = this cannot be tested until the other faults are mended
fault-no-answer = it gives no result
fault-illegal-choice = the computer's move comes back as { $played }, which is no legal move
fault-unchanged = the board comes back unchanged, without the move
fault-unchanged-by-computer = the board comes back unchanged, without the computer's move { $played }
fault-board = the board that comes back is not the one after the move
fault-board-changed = the move is refused, and yet the board has changed
fault-false-win = it gives message { $given }, but nobody has won
fault-missed-win = it does not see the win: the message is { $given }, and should be { $due }
fault-moves-twice = it lets { $stone } move twice in a row, out of turn: the message is { $given }, and should be { $due }
fault-refused = it refuses a legal move: the message is { $given }, and should be { $due }
fault-message = the message is { $given }, and should be { $due }
example = Calls that fail so: { $count }. A small one is for { $stone }, with the move { $move }:
board-given = given
board-due = expected (message { $message })
board-returned = returned (message { $message })

## What the assignment leaves open. $given is a message, or `none` for no answer.

yellow-starts = in this solution, gelb starts
either-starts = in this solution, either colour may start
cell-order = in this solution, the order of the cells is { $order }
open-named-move = a move that the caller has named does not come back in the result
open-winner =
    { $given ->
        [none] a call by the winner after the end gets no answer; ours gives message 1
       *[other] a call by the winner after the end gets message { $given }; ours gives 1
    }
open-draw =
    { $given ->
        [none] a call after a draw gets no answer; ours gives message 3
       *[other] a call after a draw gets message { $given }; ours gives 3
    }
open-impossible =
    { $given ->
        [none] an impossible board gets no answer; ours gives message 7
       *[other] an impossible board gets message { $given }; ours gives 7
    }

## Style

visible-names = visible at top level, which the assignment forbids: { $list }
several-functions = the first of these is examined, since it is the last in the file that has the right type: { $list }
uses-ref = it uses ref: { $list }
uses-arrays = it uses arrays: { $list }
value-restriction = today's value restriction refuses these values, so they run as functions: { $list }
