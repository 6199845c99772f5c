### Souls. The names of skills, classes and monsters come from the content.

title = Souls
hero = The hero
monster = The monster
turn-order = The monster shows its next skill, and you act first
tactics =
    Unless you can kill, guard against heavy blows, and interrupt what you can.
    Heal when you are below half your health. Otherwise, hit as hard as you can.
recovery = One hit in five is critical, and deals half as much again. { refill }
refill = Health and mana are refilled for each fight.
bonfires = After a death, you can go on from the bonfire at the last boss that you beat.
turn-limit = A fight that lasts { $turns } turns ends the run in a draw.
map-legend = In the route, x is a fight that you have won, o a monster, and B a boss.
help =
    { turn-order }: type a skill's number, or g to guard.
    { tactics }
    { recovery }
    { bonfires }
    { turn-limit }
    { map-legend }

## The choice of a class

choose-class = Choose your class:
class-figures = health { $health }, power { $power }, mana { $mana }
class-legend = Power { purpose-power }. Mana { purpose-mana }.

## The two fighters

level-and-turn = level { $level }, turn { $turn } (a draw after { $limit })
health-bar = health { $bar }
mana-bar = mana { $bar }
armour = armour: physical hits deal { $percent }% less
ward = ward: sorcery deals { $percent }% less
poise = poise: a hit of { $damage } interrupts its sorcery or healing
regain = +{ $mana } mana a turn
rage-effect = double power for a few turns
rage-threshold = rages at { $health } health: { rage-effect }
raging = RAGE: double power, turns left: { $turns }

## Skills, and what they would lead to

announcement = { $monster } prepares { $skill }: { $effect }.
announcement-heavy = { $monster } prepares { $skill }, a heavy blow: { $effect }.
effect-physical = { $amount } physical
effect-sorcery = { $amount } sorcery
effect-miracle = heals { $amount }
cost = { $mana } mana
unaffordable = (too little mana)
guard-name = Guard
guard-taken = you take { $taken }
guard-mana = +{ $mana } mana
guard-riposte = next hit +{ $riposte }
would-kill = kills
would-fall = you would fall
would-interrupt = interrupts

## Between two fights. A person may also type the name of an attribute.

next-monster = Next: { $monster }
next-boss = Next boss: { $monster }
attribute-health = Health
attribute-power = Power
attribute-mana = Mana
purpose-health = lets you take more damage
purpose-power = makes every skill stronger
purpose-mana = pays for the stronger skills

## Bonfires

bonfire-lit = You light a bonfire. If you fall, you can go on from here.
bonfire-after-boss = Go on from the bonfire where { $boss } fell?
bonfire-at-start = Go on from the bonfire before the first fight?

## Asking for a move

prompt-hero = Your move:
prompt-monster = The monster prepares:
prompt-level-up = Level up! What do you raise?
no-such-attribute = Type 1, 2 or 3.
no-such-move = Type one of the numbers or letters in the list.
too-little-mana = There is too little mana for that.
# What a person may type in order to guard, beside g. The words of every language work in every other.
words-guard = guard

## Hints

hint-class = If you are unsure, begin with the first class: { $class }.
hint-skill = Use { $skill } now.
hint-kill = Use { $skill }: it ends the fight.
hint-interrupt = Use { $skill }: it interrupts the monster.
hint-guard = Guard in this turn.
hint-level-up = Raise your { $attribute } for the fights ahead.

## What a move did

deals = { $fighter } uses { $skill } and deals { $amount } damage.
deals-nothing = { $fighter } uses { $skill }, but deals no damage.
heals = { $fighter } uses { $skill } and heals { $amount }.
heals-nothing = { $fighter } uses { $skill }, but heals nothing.
critical = A critical hit!
hero-blocks = { $hero } guards, and blocks { $amount } damage.
hero-blocks-nothing = { $hero } guards, but blocks nothing.
skill-interrupted = { $skill } is interrupted.
monster-rages = { $monster } flies into a rage!
falls = { $fighter } falls.
hero-learns = { $hero } learns { $skill }.
hero-raises = { $hero } raises { $attribute } to { $value }.
monster-appears = { $monster } bars the way.
chapter-fight = Fight { $number } of { $fights }: { $monster }

## The end of a run

ending-victory = The last foe lies still, and the road is open.
ending-defeat = { $monster } ends the journey. Fights won: { $won } of { $fights }.
ending-draw = After { $turns } turns, both sides give up.
conclusion = As the hero, { $player } has won { $won } of { $fights } fights, with { $health } health left.

## The page

page-help = { turn-order }. { tactics } { recovery } { bonfires }
setting-monsters = Monsters
player-cunning = Cunning
boss = Boss
free = free
power-note = power { $power }: { purpose-power }
rage-ahead = rage: at a third of its health, { rage-effect }
button-bonfire = To the bonfire
beaten = beaten

## The review of a move

review-worse = { $best } looks better than { $move }.
review-much-worse = { $best } looks much better than { $move }.
