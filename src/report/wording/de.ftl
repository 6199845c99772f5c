### Der Bericht über einen Wettbewerb, seine Live-Ansicht und die Seite für Studierende

## A report

link-play = Spielen
waiting = Warten auf ein Turnier …
running = Das Turnier läuft
winner = Sieger: { $player }
shared-first-place = Der erste Platz ist geteilt
no-winner = Kein Sieger: Kein Programm, das startet, ist noch dabei
game-count = { $count } Partien
standings = Tabelle
column-player = Spieler
column-points = Punkte
column-wins = Siege
column-draws = Remis
column-losses = Niederlagen
column-buchholz = Buchholz
column-rating = Elo (95 %)
move-times = Zeit für einen Zug, in Millisekunden
column-mean-time = Im Mittel
column-longest-time = Höchstens
column-ahead = Vorn
by-progress = durch Weiterkommen
by-share = nach Anteil an den Punkten
by-buchholz = nach Buchholz
by-tie-break = im Stechen
by-wins = durch mehr Siege
by-forfeits = durch weniger Verstöße
by-seeding = nach Setzliste
repeats = Wiederholte Partien: { $repeats } von { $count }. Sie belegen nichts Neues; andere Eröffnungen machen sie verschieden.
rounds = Runden
forfeits = Verstöße
more-forfeits = { $count } weitere stehen im Journal.
group = Gruppe { $number }
cross-table = Kreuztabelle: Punkte/Partien
knock-out = K.-o.-Runde
round = Runde { $number }
final = Finale
bye = Freilos
replays = Partien
replay-game = Partie
replay-move = Zug
replay-back = Zurück
replay-next = Weiter
replays-kept = { $kept } von { $count } Partien sind hier: spätere Runden zuerst, dann erste Verstöße, dann die frühesten Partien jedes Paars. „spielzug replay“ zeigt jede andere.

## Die Seite zu einer Abgabe

status-ok = läuft
status-no-program = nicht gefunden
status-build-failed = übersetzt nicht
status-cannot-start = startet nicht
one-of = { $one } von { $all }
check-ok = Richtig
check-note = Hinweis
check-wrong = Falsch
feedback-program = Programm
feedback-rules = Regeln
feedback-strategy = Strategie
feedback-rank = Platz
feedback-checks = Prüfungen
feedback-stone = Deine Seite: { $stone }.
feedback-failures = Aufgaben ohne rechtzeitigen erlaubten Zug: { $count }.
feedback-method = Alle Programme hatten dieselben Aufgaben. Ein bester Zug zählt ganz, ein ungenauer halb und ein grober Fehler nichts.
feedback-games = Deine Partien
feedback-score = Siege: { $wins }. Remis: { $draws }. Niederlagen: { $losses }.
feedback-opponents = Jeder Gegner heißt hier nach seinem Platz. Plätze, die nah beieinander liegen, sagen wenig aus.
