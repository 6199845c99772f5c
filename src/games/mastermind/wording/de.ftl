### Mastermind. The board and the request for a guess read as in the course's example.

title = Mastermind
code-form = Ein Code hat { $pins } Ziffern von 1 bis { $colors }, etwa { $example }.
help = { code-form } Versuche: { $guesses }. (1/2) heißt: ein Stift an der richtigen Stelle, zwei weitere in richtiger Farbe.
side-maker = Der Codierer
side-breaker = Der Rater

## The board

rows-heading = Der aktuelle Spielstand:
no-rows = (leer)
code-was = Der Code war { $code }.

## Asking for a move

prompt-code = Bitte gib den geheimen Code ein:
prompt-guess = Bitte gib einen Versuch ein:

## What an onlooker is told

player-sets = { $player } legt den Code { $code } fest.
player-guesses = { $player } rät { $guess }: { feedback }.
conclusion-found = { $player } hat den Code im { $guesses }. Versuch gefunden.
conclusion-not-found = { $player } hat den Code auch im { $guesses }. und letzten Versuch nicht gefunden.

## A hint

codes-left =
    { $count ->
        [one] Ein Code ist noch möglich.
       *[other] { $count } Codes sind noch möglich.
    }
hint-guess = Versuch es mit { $guess }.
hint-code = Ein zufälliger Code ist am schwersten zu erraten.
hint-answer = Nur du kennst deinen Code. Die Antwort „{ feedback }“ lässt die meisten übrig.

## A person keeps a code in mind, and the computer guesses it

quiz-help =
    Denk dir { $pins } Ziffern von 1 bis { $colors } aus. Antworte auf jeden Versuch mit zwei Zahlen, etwa 1 2:
    Stifte an der richtigen Stelle, und weitere Stifte in richtiger Farbe.
quiz-prompt = Ich rate { $guess }. Deine Antwort:
quiz-contradiction =
    { $count ->
        [one] Kein Code passt dazu und zu deiner Antwort in Zeile { $rows }.
       *[other] Kein Code passt dazu und zu deinen Antworten in den Zeilen { $rows }.
    } Antworte neu, oder geh zurück.
quiz-no-such-answer = Kein Code ergibt auf diesen Versuch diese Antwort.
quiz-code-found = Dein Code ist { $code }.

## The page

page-help = ● ist ein Stift an der richtigen Stelle, ○ ein weiterer in richtiger Farbe. Ziffern, Rücktaste und Enter gehen auch.
page-quiz-help = Denk dir einen Code aus. Zähle bei jedem Versuch die Stifte an der richtigen Stelle, und die weiteren in richtiger Farbe. Du kannst die zwei Zahlen auch tippen, dann Enter.
setting-size = Stifte × Farben
guess-the-code = Code raten
keep-a-code-in-mind = Code im Kopf behalten
set-the-code = Code festlegen
button-guess = Raten
button-erase = Löschen
button-answer = Antworten
count-exact = ● An der richtigen Stelle
count-misplaced = ○ Richtige Farbe, falsche Stelle
your-answer = Deine Antwort?
guesses = Versuche
code = Code
feedback = { $exact } richtig, { $misplaced } versetzt
counts = Mögliche Codes: { $codes } · Versuche übrig: { $guesses }

## The review of a move

review-slower = { $guess } braucht im Mittel { $guesses } Versuche mehr als { $best }.
review-misses = Nach { $guess } wird der Code seltener rechtzeitig gefunden als nach { $best }.
