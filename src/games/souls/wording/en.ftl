### Souls. The names of skills, classes and monsters come from the content.

title = Souls
hero = The hero
monster = The monster
turn-order = The monster shows its next skill, and you act first
tactics = Guard against heavy blows. A hit as high as its poise interrupts a sorcery or a healing.
help =
    { turn-order }: type a skill's number, or g to guard.
    { tactics }
    One hit in five is critical. Health and mana are refilled after each fight.

## The choice of a class

choose-class = Choose your class:
class-figures = health { $health }, power { $power }, mana { $mana }
class-summary = { class-figures }: { $skills }

## The two fighters

level-and-turn = level { $level }, turn { $turn }
health-bar = health { $bar }
mana-bar = mana { $bar }
armour = armour { $percent }%
ward = ward { $percent }%
poise = poise { $damage }
regain = +{ $mana } mana a turn
rage-threshold = rages at { $health }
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
guard =
    { $mana ->
        [0] { guard-name }: { guard-taken }, { guard-riposte }
       *[other] { guard-name }: { guard-taken }, { guard-mana }, { guard-riposte }
    }
would-kill = kills
would-fall = you would fall
would-interrupt = interrupts

## Between two fights. A person may also type the name of an attribute.

next-monster = Next: { $monster }
next-boss = Next boss: { $monster }
attribute-health = Health
attribute-power = Power
attribute-mana = Mana

## Asking for a move

prompt-hero = Your move:
prompt-monster = The monster prepares:
prompt-level-up = Level up! What do you raise?
no-such-attribute = Type 1, 2 or 3.
no-such-move = Type one of the numbers or letters in the list.
too-little-mana = There is too little mana for that.
hint = Try { $move }.
# What a person may type in order to guard, beside g. The words of every language work in every other.
words-guard = guard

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

## The page

page-help = { turn-order }. { tactics } A boss rages at a third of its health.
setting-monsters = Monsters
player-cunning = Cunning
boss = Boss
beaten = beaten

## The review of a move

review-worse = { $best } looks better than { $move }.
review-much-worse = { $best } looks much better than { $move }.
