### Was über ein Programm gesagt wird, das geprüft oder bewertet wird.

## Ob es sich bauen lässt, startet, spielt und endet

built-in = es ist ein eingebauter Spieler
builds = es lässt sich übersetzen
taken-for = { $file } gilt als { $language } und läuft so: { $command }
not-taken = auch diese könnten Spieler sein und werden nicht genommen: { $files }
not-unpacked = ein Teil bleibt außen vor: { $trouble }
passed-over = { $file } wurde zuerst versucht und lässt sich nicht als Spieler übersetzen oder starten
starts = es startet und antwortet auf 'hello'
wrong-greeting = die Antwort ist '{ $reply }' und sollte '= SEIN-NAME 1' sein
whole-games =
    { $reserve ->
        [0] es spielt auf jeder Seite eine ganze Partie, mit { $ms } ms je Zug
       *[other] es spielt auf jeder Seite eine ganze Partie, mit { $ms } ms je Zug und { $reserve } ms Reserve
    }
positions = es antwortet auf { $count } Stellungen aus laufenden Partien rechtzeitig mit einem erlaubten Zug
request = Anfrage: { $request }
uses-reserve = es braucht die Reserve: Eine Partie hat { $ms } ms davon verbraucht
remembers = es merkt sich seine Züge und kann eine Partie daher nur von Anfang an spielen
needs-fresh = es merkt sich seine Züge und braucht daher für jede Partie einen neuen Prozess: --fresh im Match, version = 2 im Turnier
ends-on-quit = es endet bei 'quit'
kept-running = es lief weiter
ends-with-input = es endet, wenn seine Eingabe endet
kept-reading = es lief weiter; verlasse die Schleife, wenn nichts mehr zu lesen ist

## Rat für jedes Programm

advice-start = Ist das Programm installiert, der Pfad richtig und ein Skript ausführbar, mit einer #!-Zeile und Unix-Zeilenenden?
advice-slow = Es ist zu langsam: Die Antwort kam, aber zu spät. Rechne weniger oder bitte um mehr Zeit: eine längere --move-time, oder eine --reserve, wenn nur manche Züge langsam sind.
advice-slow-start = Es startet zu langsam: Die Antwort kam, aber zu spät. Tu beim Start weniger oder bitte um eine längere --start-time.
advice-limits = Es braucht mehr, als der Wettbewerb erlaubt.
advice-module = Das Python-Modul '{ $module }' fehlt. Gib es mit ab oder installiere sein Paket mit pip.
advice-kaggle-package = Es braucht Kaggles eigenes Paket. Installiere es: pip install kaggle-environments

## Rat für einen Bot

advice-line-end = Der Antwort fehlt das Zeilenende.
advice-flush = Die Antwort kam erst, als die Eingabe endete: Die Ausgabe bleibt im Puffer, oder es liest alles, bevor es antwortet. Leere den Puffer nach jeder Antwort (Python: print(..., flush=True); C: fflush(stdout); Haskell: hFlush stdout).
advice-equals-sign = Es hat etwas geschrieben, aber eine Antwort muss mit '=' und einem Leerzeichen beginnen. Jede andere Zeile gilt als Testausgabe.
advice-stuck = Vielleicht hängt es in einer Schleife, rechnet zu lange, wartet auf weitere Eingabe oder leert seinen Ausgabepuffer nie.
advice-zero = Züge zählen ab 1, nicht ab 0. Und ein Bot darf nicht mit 0 den Computer fragen.
advice-legal = Der Zug ist das erste Wort nach '='. Jedes Wort in legal= ist erlaubt. Spalten und Zeilen zählen ab 1.
advice-one-reply = Schreibe je Anfrage genau eine Zeile, die mit '= ' beginnt, und erst, wenn die Anfrage gelesen ist.
advice-loop = Es muss bis 'quit' in einer Schleife Anfragen lesen. Wenn es abgestürzt ist, steht oben seine Fehlerausgabe.
advice-read = Es muss seine Anfragen Zeile für Zeile von stdin lesen.
advice-refused = Eine Antwort, die mit '?' beginnt, verliert die Partie.
advice-no-rules = Das zählt nur, wenn es eigene Regeln haben soll.
advice-less-output = Schreibe weniger nach stdout; für stderr gibt es keine Grenze.

## Rat für eine Lösung der Hausaufgabe und für einen Kaggle-Agenten

advice-endless = Es ist zu langsam oder kehrt nie zurück. Suche weniger tief oder bitte um eine längere --move-time oder eine --reserve.
advice-endless-start = Die Datei lädt zu lange, oder der erste Aufruf kehrt nie zurück. Entferne Testaufrufe auf oberster Ebene.
advice-solution-column = Bei Schacht 0 muss der zweite Teil des Ergebnisses der Schacht sein, den der Computer gewählt hat: 1 bis 7 und nicht voll.
advice-solution-refusal = Die Funktion hat einen erlaubten Aufruf mit Schacht 0 abgelehnt, mit der Meldung oben. Bei Schacht 0 soll der Computer wählen, und zwar für jede der beiden Farben.
advice-solution-exception = Die Funktion hat eine Ausnahme ausgelöst oder das Programm beendet. Sie soll bei jedem Aufruf Spielfeld, Schacht und Meldung liefern.
advice-agent-column = Der Agent muss die Nummer einer Spalte liefern, die nicht voll ist, gezählt ab 0; oben ist sie ab 1 gezählt. Die letzte Funktion der Datei ist der Agent.
advice-agent-exception = Der Agent hat eine Ausnahme ausgelöst oder das Programm beendet; siehe oben. Die letzte Funktion der Datei ist der Agent.

## Was hier spielt und auf Kaggle scheitert

kaggle-type = auf Kaggle verlöre dieser Agent: Er liefert ein { $name }, und dort zählt nur ein einfaches int. Gib int(spalte) zurück
kaggle-late-import = auf Kaggle scheiterte der Import von { $name }: Der Ordner des Agenten ist nur im Pfad, solange seine Datei lädt. Importiere am Anfang
kaggle-relative-path = auf Kaggle ließe sich { $name } nicht öffnen: Der Agent läuft in einem anderen Ordner. Beginne den Pfad mit /kaggle_simulations/agent/
kaggle-module = auf Kaggle scheiterte diese Datei allein: Sie importiert { $name } von nebenan. Lade beide in einer submission.tar.gz hoch, den Agenten als main.py
kaggle-main = auf Kaggle scheiterte dieses Archiv: Der Agent muss seine Datei main.py sein, in keinem Ordner
kaggle-time = auf Kaggle ginge diesem Agenten die Zeit aus: Er hat 2 s je Zug und 60 s Reserve

## Die Themen der Regeln

no-rules = seine Regeln werden nicht geprüft, da es die Anfrage 'spielzug' nicht beantwortet
message-0 = Meldung 0: ein Zug wird gemacht
message-1 = Meldung 1: ein Zug gewinnt
way-of-win = Meldung 1: { $way }
no-false-win = kein Sieg wird gemeldet, wo keiner ist
message-2 = Meldung 2: die andere Seite hat gewonnen
message-3 = Meldung 3: ein Zug führt zum Unentschieden
message-4 = Meldung 4: der Zug ist verbraucht, etwa eine volle Spalte
message-5 = Meldung 5: diesen Zug gibt es nicht
message-6 = Meldung 6: dieser Stein ist nicht am Zug
computer = Zug 0: der Computer wählt

## Was daran falsch ist

hidden-by-other = das lässt sich erst prüfen, wenn die anderen Fehler behoben sind
fault-no-answer = es liefert kein Ergebnis
fault-illegal-choice = als Zug des Computers kommt { $played } zurück, und das ist kein erlaubter Zug
fault-unchanged = das Spielfeld kommt unverändert zurück, ohne den Zug
fault-unchanged-by-computer = das Spielfeld kommt unverändert zurück, ohne den Zug { $played } des Computers
fault-board = das Spielfeld, das zurückkommt, ist nicht das nach dem Zug
fault-board-changed = der Zug wird abgelehnt, und doch hat sich das Spielfeld geändert
fault-false-win = es gibt Meldung { $given }, aber niemand hat gewonnen
fault-missed-win = es sieht den Sieg nicht: Die Meldung ist { $given } und sollte { $due } sein
fault-moves-twice = es lässt { $stone } zweimal nacheinander ziehen: Die Meldung ist { $given } und sollte { $due } sein
fault-refused = es lehnt einen erlaubten Zug ab: Die Meldung ist { $given } und sollte { $due } sein
fault-message = die Meldung ist { $given } und sollte { $due } sein
example = Aufrufe, die so scheitern: { $count }. Ein kleiner ist für { $stone } mit dem Zug { $move }:
board-given = übergeben
board-due = erwartet (Meldung { $message })
board-returned = geliefert (Meldung { $message })

## Was die Aufgabe offenlässt. $given ist eine Meldung, oder `none` für keine Antwort.

yellow-starts = in dieser Lösung beginnt gelb
either-starts = in dieser Lösung darf jede Farbe beginnen
cell-order = in dieser Lösung ist die Reihenfolge der Felder { $order }
open-named-move = ein Zug, den der Aufrufer genannt hat, kommt im Ergebnis nicht zurück
open-winner =
    { $given ->
        [none] ein Aufruf des Siegers nach dem Ende bleibt ohne Antwort; bei uns gibt er Meldung 1
       *[other] ein Aufruf des Siegers nach dem Ende gibt Meldung { $given }; bei uns 1
    }
open-draw =
    { $given ->
        [none] ein Aufruf nach einem Unentschieden bleibt ohne Antwort; bei uns gibt er Meldung 3
       *[other] ein Aufruf nach einem Unentschieden gibt Meldung { $given }; bei uns 3
    }
open-impossible =
    { $given ->
        [none] ein unmögliches Spielfeld bleibt ohne Antwort; bei uns gibt es Meldung 7
       *[other] ein unmögliches Spielfeld gibt Meldung { $given }; bei uns 7
    }

## Stil

visible-names = auf oberster Ebene sichtbar, was die Aufgabe verbietet: { $list }
several-functions = die erste hiervon wird geprüft, da sie in der Datei die letzte mit dem richtigen Typ ist: { $list }
uses-ref = es benutzt ref: { $list }
uses-arrays = es benutzt Arrays: { $list }
value-restriction = die heutige Value Restriction lehnt diese Werte ab, daher laufen sie als Funktionen: { $list }
