### Souls. The names of skills, classes and monsters come from the content.

title = Souls
hero = Der Held
monster = Das Monster
turn-order = Das Monster zeigt seine nächste Fertigkeit, und du handelst zuerst
tactics =
    Kannst du nicht töten, so decke dich gegen schwere Schläge, und unterbrich, was geht.
    Heile dich unter der Hälfte deines Lebens. Sonst schlag so hart zu, wie du kannst.
recovery = Im Mittel ist jeder fünfte Treffer kritisch und macht um die Hälfte mehr Schaden. { refill }
refill = Leben und Mana füllen sich für jeden Kampf.
bonfires = Nach einem Tod kannst du am Leuchtfeuer beim zuletzt besiegten Boss weitermachen.
turn-limit = Dauert ein Kampf { $turns } Runden, endet die Reise unentschieden.
map-legend = Auf dem Weg steht x für einen gewonnenen Kampf, o für ein Monster und B für einen Boss.
help =
    { turn-order }: gib eine Nummer ein, oder g für Deckung.
    { tactics }
    { recovery }
    { bonfires }
    { turn-limit }
    { map-legend }

## The choice of a class

choose-class = Wähle deine Klasse:
class-figures = Leben { $health }, Kraft { $power }, Mana { $mana }
class-legend = Kraft { purpose-power }. Mana { purpose-mana }.

## The two fighters

level-and-turn = Stufe { $level }, Runde { $turn } (unentschieden nach { $limit })
health-bar = Leben { $bar }
mana-bar = Mana { $bar }
armour = Rüstung: körperliche Treffer { $percent }% schwächer
ward = Bann: Zauber { $percent }% schwächer
poise = Haltung: { $damage } Schaden unterbrechen Zauber und Heilung
regain = +{ $mana } Mana je Runde
rage-effect = einige Runden doppelte Kraft
rage-threshold = Raserei ab { $health } Leben: { rage-effect }
raging = RASEREI: doppelte Kraft, Runden: { $turns }

## Skills, and what they would lead to

announcement = { $monster } bereitet { $skill } vor: { $effect }.
announcement-heavy = { $monster } bereitet { $skill } vor, einen schweren Schlag: { $effect }.
effect-physical = { $amount } körperlich
effect-sorcery = { $amount } Zauber
effect-miracle = heilt { $amount }
cost = { $mana } Mana
unaffordable = (zu wenig Mana)
guard-name = Deckung
guard-taken = du erleidest { $taken } Schaden
guard-mana = +{ $mana } Mana
guard-riposte = nächster Treffer +{ $riposte }
would-kill = tötet
would-fall = du würdest fallen
would-interrupt = unterbricht

## Between two fights. A person may also type the name of an attribute.

next-monster = Als Nächstes: { $monster }
next-boss = Nächster Boss: { $monster }
attribute-health = Leben
attribute-power = Kraft
attribute-mana = Mana
purpose-health = lässt dich mehr einstecken
purpose-power = stärkt jede Fertigkeit
purpose-mana = bezahlt die stärkeren Fertigkeiten

## Bonfires

bonfire-lit = Du entzündest ein Leuchtfeuer. Fällst du, kannst du hier weitermachen.
bonfire-after-boss = Am Leuchtfeuer nach dem Kampf „{ $boss }“ weitermachen?
bonfire-at-start = Am Leuchtfeuer vor dem ersten Kampf weitermachen?

## Asking for a move

prompt-hero = Dein Zug:
prompt-monster = Das Monster bereitet vor:
prompt-level-up = Stufenaufstieg! Was steigerst du?
no-such-attribute = Gib 1, 2 oder 3 ein.
no-such-move = Gib eine Nummer oder einen Buchstaben aus der Liste ein.
too-little-mana = Dafür reicht das Mana nicht.
# What a person may type in order to guard, beside g. The words of every language work in every other.
words-guard = d deckung

## Hints

hint-class = Wenn du unsicher bist, beginne mit der ersten Klasse: { $class }.
hint-skill = Setze jetzt { $skill } ein.
hint-kill = Setze { $skill } ein: das beendet den Kampf.
hint-interrupt = Setze { $skill } ein: das unterbricht das Monster.
hint-guard = Geh in dieser Runde in Deckung.
hint-level-up = Steigere { $attribute } für die nächsten Kämpfe.

## What a move did

deals = { $fighter } setzt { $skill } ein und verursacht { $amount } Schaden.
deals-nothing = { $fighter } setzt { $skill } ein, verursacht aber keinen Schaden.
heals = { $fighter } setzt { $skill } ein und heilt { $amount }.
heals-nothing = { $fighter } setzt { $skill } ein, heilt aber nichts.
critical = Ein kritischer Treffer!
hero-blocks = { $hero } geht in Deckung und wehrt { $amount } Schaden ab.
hero-blocks-nothing = { $hero } geht in Deckung, wehrt aber nichts ab.
skill-interrupted = { $skill } wird unterbrochen.
monster-rages = { $monster } gerät in Raserei!
falls = { $fighter } fällt.
hero-learns = { $hero } erlernt { $skill }.
hero-raises = { $hero } steigert { $attribute } auf { $value }.
monster-appears = { $monster } versperrt den Weg.
chapter-fight = Kampf { $number } von { $fights }: { $monster }

## The end of a run

ending-victory = Der letzte Feind liegt still, und der Weg ist frei.
ending-defeat = { $monster } beendet die Reise. Gewonnene Kämpfe: { $won } von { $fights }.
ending-draw = Nach { $turns } Runden geben beide Seiten auf.
conclusion = Als Held hat { $player } { $won } von { $fights } Kämpfen gewonnen, mit { $health } Leben am Ende.

## The page

page-help = { turn-order }. { tactics } { recovery } { bonfires }
setting-monsters = Monster
player-cunning = Gerissen
boss = Boss
free = kostenlos
power-note = Kraft { $power }: { purpose-power }
rage-ahead = Raserei: ab einem Drittel Leben { rage-effect }
button-bonfire = Zum Leuchtfeuer
beaten = besiegt

## The review of a move

review-worse = { $best } wirkt besser als { $move }.
review-much-worse = { $best } wirkt viel besser als { $move }.
