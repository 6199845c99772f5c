### Der Bericht über einen Wettbewerb, seine Live-Ansicht und die Seite für Studierende

## Wie weit ein Wettbewerb ist

overview = Übersicht
games = Partien
projector = Beamer
link-play = Spielen
waiting = Warten auf ein Turnier …
running = Das Turnier läuft
stopped = Vor dem Ende angehalten
stopped-explained = In diesem Ordner wird gerade nicht gespielt. Führe denselben Befehl noch einmal aus, um fortzufahren.
winner = Sieger: { $player }
shared-first-place = Den ersten Platz teilen sich: { $players }
no-winner = Kein Sieger: Kein Programm, das startet, ist noch dabei
format-match = Zweikampf
format-round-robin = Jeder gegen jeden
format-groups = Gruppen und K.-o.-Runde
format-swiss = Schweizer System
format-gauntlet = Einer gegen alle
game-count = Partien: { $count }
games-of = { $games } von { $total } Partien
games-of-about = { $games } von etwa { $total } Partien
games-of-at-most = { $games } von höchstens { $total } Partien
percent = { $number } %

## Tabellen

standings = Tabelle
column-player = Spieler
column-points = Punkte
column-share = Anteil
column-wins = Siege
column-draws = Remis
column-losses = Niederlagen
column-byes = Freilose
column-buchholz = Buchholz
column-rating = Elo (95 %)
column-ahead = Vorn
column-remark = Bemerkung
column-reason = Grund
move-times = Zeit für einen Zug, in Millisekunden
column-mean-time = Im Mittel
column-longest-time = Höchstens
by-progress = durch Weiterkommen
by-share = nach Anteil an den Punkten
by-buchholz = nach Buchholz
by-tie-break = im Stechen
by-wins = durch mehr Siege
by-forfeits = durch weniger Verstöße
by-seeding = nach Setzliste
ranked-round-robin = Es zählen die Punkte, dann die Siege, dann weniger Verstöße.
ranked-knock-out = Es zählt, wer weiter gekommen ist; dann Punkte, Siege und weniger Verstöße.
ranked-swiss = Es zählen die Punkte, dann Buchholz, also die Summe der Punkte aller Gegner; dann Siege und weniger Verstöße.
ranked-gauntlet = Es zählt der Anteil an den Punkten gegen { $player }; dafür selbst gilt die Hälfte.
ranked-group = Es zählen Punkte, Siege, weniger Verstöße und die Setzliste. Aus jeder Gruppe kommen weiter: { $count }.
ratings-explained = Wo sich zwei Elo-Balken weit überdecken, sagen die Plätze wenig über die Stärke.
repeats = Wiederholte Partien: { $repeats } von { $count }. Sie belegen nichts Neues; andere Eröffnungen machen sie verschieden.
groups = Gruppen
group = Gruppe { $number }
goes-on = kommt weiter
cross-table = Kreuztabelle
cross-table-explained = Jede Zelle nennt die Punkte des Spielers ihrer Zeile und die Zahl der Partien.
cross-table-cut = Dies sind die besten { $count }.

## Runden

rounds = Runden
knock-out = K.-o.-Runde
round = Runde { $number }
round-of = Runde { $number } von { $count }
final = Finale
bye = Freilos
nobody-goes-on = niemand kommt weiter
ties-explained = Bei Gleichstand folgt ein Stechen aus weiteren Partien. Danach entscheiden weniger Verstöße, dann die Setzliste.
swiss-explained = In jeder Runde treffen sich Spieler mit etwa gleich vielen Punkten. Ein Freilos bringt die vollen Punkte.

## Was die Partien zweier Spieler belegen

elo-difference = Unterschied in der Stärke
elo-interval = { $player }: { $elo } ± { $margin } Elo (95 %).
elo-at-least = { $player }: mindestens { $elo } Elo (95 %).
elo-at-most = { $player }: höchstens { $elo } Elo (95 %).
elo-unknown = Er ist unbekannt, denn dazu braucht es zwei verschiedene Paare von Partien.
elo-superiority = Mit einer Wahrscheinlichkeit von { $share } ist das der stärkere Spieler.
elo-forfeits = Verstöße zählen hier als Niederlagen.
test-running = Der Test läuft
test-passed = Der Test ist bestanden
test-failed = Der Test ist nicht bestanden
test-open = Der Test endet ohne Urteil
sprt = Sequenzieller Test (SPRT)
sprt-stronger = Die Partien sprechen für einen Vorsprung von { $elo1 } Elo für { $player } und gegen einen von { $elo0 }.
sprt-not-stronger = Die Partien sprechen für einen Vorsprung von { $elo0 } Elo für { $player } und gegen einen von { $elo1 }.
sprt-open = Diese Partien zeigen nicht, ob { $player } einen Vorsprung von { $elo0 } oder von { $elo1 } Elo hat.
sprt-upper = Bestanden bei { $bound }
sprt-lower = Nicht bestanden bei { $bound }
sprt-ratio = Der Log-Likelihood-Quotient von Partie 0 bis Partie { $games }. Er steht bei { $llr }.

## Listen von Partien

newest-games = Neueste Partien
all-games = Alle Partien
all-games-of = Alle Partien von { $player }
no-games = Hier gibt es bisher keine Partie.
no-such-player = Diesen Spieler gibt es nicht
rank-of = Platz { $rank } von { $count }. Punkte: { $points }.
score = Siege: { $wins }. Remis: { $draws }. Niederlagen: { $losses }.
byes = Freilose, die volle Punkte geben: { $count }.
game-won = Sieg
game-drawn = Remis
game-lost = Niederlage
against = gegen { $player }
game-number = Partie { $number }
without-replay = nicht in dieser Datei
page-of = Seite { $number } von { $count }
earlier-games = Frühere Partien
later-games = Spätere Partien
games-listed = Die Listen enthalten { $listed } der { $count } Partien des Wettbewerbs.
more-forfeits = Weitere im Journal: { $count }.
serve-replays = „spielzug serve --follow ORDNER“ zeigt jede Partie des Wettbewerbs in diesem Ordner.

## Verstöße

forfeits = Verstöße
player-forfeits = { $player } verliert durch einen Verstoß: { $cause }.
reason-cannot-start = startet nicht
reason-exited = abgestürzt oder beendet
reason-timeout = Zeit überschritten
reason-not-reading = liest nicht
reason-answered-twice = doppelt geantwortet
reason-refused = keinen Zug genannt
reason-illegal-move = unerlaubter Zug
reason-flood = zu viel Ausgabe
reason-endless-line = zu lange Zeile
reason-memory = zu viel Speicher
reason-processes = zu viele Prozesse

## Eine Partie zum Nachspielen

replay-loading = Die Partie wird geladen …
no-such-game = Diese Partie ist nicht hier
not-played-yet = Sie erscheint, sobald sie gespielt ist.
replay-needs-judge = Diese Spielfelder kennt nur das Schiedsrichter-Programm. Die Datei report.html des Wettbewerbs wird sie zeigen.
replay-move = Zug
replay-back = Einen Zug zurück
replay-next = Einen Zug weiter
replay-part-back = Zurück zum Anfang eines Abschnitts
replay-part-next = Weiter zum nächsten Abschnitt oder zum Ende
replay-play = Abspielen
replay-pause = Anhalten
leg = Durchgang { $number }
move-of = Zug { $number } von { $count }
first-board = So hat der Schiedsrichter die Partie aufgebaut, samt Eröffnung, falls es eine gibt.
parts = Springen zu
how-it-ended = So ging es aus
won = { $player } hat gewonnen.
legs-compared = Beide hatten jede Rolle einmal, und wer besser war, gewinnt.
both-lost = Beide haben verloren.
last-words = Die letzten Worte von { $player }
review = Analyse
review-coming = Die Züge werden analysiert …
review-too-hard = Die Analyse dieser Partie dauert hier zu lange. „spielzug review“ hat keine Zeitgrenze.
review-not-kept = Diese Datei enthält keine Analyse dieser Partie. „spielzug serve --follow ORDNER“ erstellt eine.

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
feedback-side = Deine Seite: { $side }.
feedback-failures = Aufgaben ohne rechtzeitigen erlaubten Zug: { $count }.
feedback-method = Alle Programme hatten dieselben Aufgaben. Ein bester Zug zählt ganz, ein ungenauer halb und ein grober Fehler nichts.
feedback-games = Deine Partien
feedback-games-listed = Dies sind { $listed } deiner { $count } Partien.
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
advice-confined = Das Programm läuft abgeschottet: Es schreibt nur nach TMPDIR und liest nur die Dateien in seinem Befehl und einen Ordner, der ihm allein gehört. Muss es mehr lesen, so erlaubt das --allow PFAD oder der Schlüssel 'allow', etwa --allow .
