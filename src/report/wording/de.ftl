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

## Was ein Programm falsch gemacht hat. Jeder Satzteil kann nach einem Doppelpunkt stehen.

cause-at-hello = beim Start: { $cause }
cause-no-program = unter den Dateien ist kein Programm
cause-no-known-language = unter diesen Dateien ist kein Programm in einer bekannten Sprache: { $value }
cause-no-entry-point = der Plan nennt { $value } als Startdatei, aber diese Datei gibt es nicht
cause-not-built = das Programm lässt sich nicht übersetzen oder laden
cause-not-running = das Programm läuft nicht
cause-not-restarted = das Programm ist nicht wieder gestartet
cause-exit-code = das Programm hat sich mit dem Exit-Code { $value } beendet
cause-signal = das Programm wurde durch das Signal { $value } beendet
cause-late = das Programm hat nicht innerhalb von { $value } ms geantwortet
cause-late-despite-reserve = { cause-late }, den Rest seiner Reserve eingerechnet
cause-not-flushed = { cause-late }; die Antwort ist langsam oder bleibt im Puffer
cause-no-reply-line = es kam keine Zeile, die mit '=' beginnt
cause-not-reading = das Programm hat seine Anfrage nicht innerhalb von { $value } ms gelesen
cause-unasked = eine Antwort lag schon vor, bevor das Programm seine Anfrage gelesen hatte
cause-error-reply = das Programm hat mit einem Fehler geantwortet
cause-no-move = das Programm hat keinen Zug genannt
cause-no-rules-reply = die Antwort hat nicht die Form '= SPIELFELD ZUG MELDUNG'
cause-refused-move = die Regeln erlauben den Zug { $value } hier nicht
cause-unreadable = { $value } ist in diesem Spiel kein Zug
cause-flood = das Programm hat für einen Zug mehr als { $value } MiB Debug-Ausgabe geschrieben
cause-long-line = das Programm hat eine Zeile von mehr als { $value } KiB geschrieben
cause-memory = das Programm hat mehr als { $value } MiB Speicher belegt
cause-memory-and-files = { cause-memory }, temporäre Dateien eingerechnet
cause-files = das Programm hat mehr als { $value } Dateien angelegt oder Ordner zu tief verschachtelt
cause-processes = das Programm hatte mehr als { $value } Prozesse und Threads
cause-other = die Meldung lautet: { $value }
output-line = Zeile
output-debug = Debug-Ausgabe
output-stderr = Fehlerausgabe
advice-confined = Das Programm läuft abgeschottet: Es schreibt nur nach TMPDIR und liest nur die Dateien in seinem Befehl und einen Ordner, der ihm allein gehört. Braucht es mehr, so erlaubt das --allow PFAD oder der Schlüssel 'allow', etwa --allow .
