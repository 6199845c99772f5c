### Mastermind

title = Mastermind
code-form = A code is { $pins } digits from 1 to { $colors }, like { $example }.
help = { code-form } Guesses: { $guesses }. (1/2) means one pin in the right place, and two more of a right colour.
side-maker = The code maker
side-breaker = The code breaker

## The board

rows-heading = The board so far:
no-rows = (empty)
code-was = The code was { $code }.

## Asking for a move

prompt-code = Please enter the secret code:
prompt-guess = Please enter a guess:

## What an onlooker is told

player-sets = { $player } sets the code { $code }.
player-guesses = { $player } guesses { $guess }: { feedback }.
conclusion-found = { $player } has found the code with guess { $guesses }.
conclusion-not-found = { $player } has not found the code by guess { $guesses }, the last one.

## A hint

codes-left =
    { $count ->
        [one] One code is still possible.
       *[other] { $count } codes are still possible.
    }
hint-guess = Try { $guess }.
hint-code = A code drawn at random is hardest to guess.
hint-answer = Only you know your code. The answer “{ feedback }” leaves the most codes.

## A person keeps a code in mind, and the computer guesses it

quiz-help =
    Think of { $pins } digits from 1 to { $colors }. Answer each guess with two numbers, like 1 2:
    the pins in the right place, and the further pins of a right colour.
quiz-prompt = I guess { $guess }. Your answer:
quiz-contradiction =
    { $count ->
        [one] No code fits both that and your answer in row { $rows }.
       *[other] No code fits both that and your answers in rows { $rows }.
    } Answer again, or undo an earlier answer.
quiz-no-such-answer = No code gives that answer to this guess.
quiz-code-found = Your code is { $code }.

## The page

page-help = ● is a pin in the right place, ○ one more of a right colour. Digits, Backspace and Enter work too.
page-quiz-help = Think of a code. For each guess, count the pins in the right place, and the further pins of a right colour. You can type the two numbers, and Enter.
setting-size = Pins × colours
guess-the-code = Guess the code
keep-a-code-in-mind = Keep a code in mind
set-the-code = Set the code
button-guess = Guess
button-erase = Erase
button-answer = Answer
count-exact = ● In the right place
count-misplaced = ○ Right colour, wrong place
your-answer = Your answer?
guesses = Guesses
code = Code
feedback = { $exact } exact, { $misplaced } misplaced
counts = Codes still possible: { $codes } · guesses left: { $guesses }

## The review of a move

review-slower = { $guess } takes { $guesses } guesses more on average than { $best }.
review-misses = After { $guess }, the code is found in time less often than after { $best }.
