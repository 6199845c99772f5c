### Souls. The names of skills, classes and monsters come from the content.

title = Souls
hero = Der Held
monster = Das Monster
turn-order = Das Monster zeigt seine nächste Fertigkeit, und du handelst zuerst
tactics = Decke dich gegen schwere Schläge. Ein Treffer in Höhe seiner Haltung unterbricht Zauber und Heilung.
help =
    { turn-order }: gib eine Nummer ein, oder g für Deckung.
    { tactics }
    Jeder fünfte Treffer ist im Mittel kritisch. Leben und Mana füllen sich nach jedem Kampf.

## The choice of a class

choose-class = Wähle deine Klasse:
class-figures = Leben { $health }, Kraft { $power }, Mana { $mana }
class-summary = { class-figures }: { $skills }

## The two fighters

level-and-turn = Stufe { $level }, Runde { $turn }
health-bar = Leben { $bar }
mana-bar = Mana { $bar }
armour = Rüstung { $percent }%
ward = Bann { $percent }%
poise = Haltung { $damage }
regain = +{ $mana } Mana je Runde
rage-threshold = rast ab { $health }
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
guard =
    { $mana ->
        [0] { guard-name }: { guard-taken }, { guard-riposte }
       *[other] { guard-name }: { guard-taken }, { guard-mana }, { guard-riposte }
    }
would-kill = tötet
would-fall = du würdest fallen
would-interrupt = unterbricht

## Between two fights. A person may also type the name of an attribute.

next-monster = Als Nächstes: { $monster }
next-boss = Nächster Boss: { $monster }
attribute-health = Leben
attribute-power = Kraft
attribute-mana = Mana

## Asking for a move

prompt-hero = Dein Zug:
prompt-monster = Das Monster bereitet vor:
prompt-level-up = Stufenaufstieg! Was steigerst du?
no-such-attribute = Gib 1, 2 oder 3 ein.
no-such-move = Gib eine Nummer oder einen Buchstaben aus der Liste ein.
too-little-mana = Dafür reicht das Mana nicht.
hint = Versuch es mit { $move }.
# What a person may type in order to guard, beside g. The words of every language work in every other.
words-guard = d deckung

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

## The page

page-help = { turn-order }. { tactics } Ein Boss rast ab einem Drittel seines Lebens.
setting-monsters = Monster
player-cunning = Gerissen
boss = Boss
beaten = besiegt

## The review of a move

review-worse = { $best } wirkt besser als { $move }.
review-much-worse = { $best } wirkt viel besser als { $move }.
