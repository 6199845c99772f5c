//! Souls for people.

use crate::games::souls::{
    Attribute, Board, Computer, Monster, MonsterKind, Move, Player, SkillKind, Stone, View,
    rules::board::content,
    rules::fight::{Action, Effect, Events, TURN_LIMIT},
    rules::player::{ATTRIBUTES, Gauge},
    rules::skill::Name,
};
use crate::{
    game::{
        Game, Limits, Message, Options, Show, Status, Strategy,
        registry::Menu,
        show::{say, verdict},
    },
    text::{Ink, Style, joined},
};

fn name(name: &Name, style: Style) -> &str {
    if style.language.tag() == "de" {
        &name.german
    } else {
        &name.english
    }
}

fn bar(gauge: Gauge, width: u32, ink: Ink, style: Style) -> String {
    let full =
        (u64::from(gauge.value) * u64::from(width)).div_ceil(gauge.max.max(1).into()) as usize;
    format!(
        "[{}{}] {:>3}/{:<3}",
        style.paint(ink, "#".repeat(full)),
        style.paint(Ink::Faint, "-".repeat(width as usize - full)),
        gauge.value,
        gauge.max
    )
}

fn figure(body: &Player, ink: Ink, style: Style) -> String {
    let title = style.paint(Ink::Bold, format!("{:<22}", name(&body.name, style)));
    say!(
        style,
        "{title} health {}  mana {}\n",
        "{title} Leben {}  Mana {}\n",
        bar(body.health, 16, ink, style),
        bar(body.mana, 8, Ink::Blue, style)
    )
}

fn effect(Effect { kind, amount, .. }: Effect, style: Style) -> String {
    match kind {
        SkillKind::Physical => say!(style, "{amount} physical", "{amount} körperlich"),
        SkillKind::Sorcery => say!(style, "{amount} sorcery", "{amount} Zauber"),
        SkillKind::Miracle => say!(style, "heals {amount}", "heilt {amount}"),
    }
}

fn traits(monster: &Monster, style: Style) -> String {
    let (traits, rage) = (monster.traits, monster.rage());
    let notes = [
        (
            traits.armour > 0,
            say!(style, "armour {}%", "Rüstung {}%", traits.armour),
        ),
        (
            traits.ward > 0,
            say!(style, "ward {}%", "Bann {}%", traits.ward),
        ),
        (
            traits.poise > 0,
            say!(style, "poise {}", "Haltung {}", traits.poise),
        ),
        (
            traits.regain > 0,
            say!(style, "+{} mana a turn", "+{} Mana je Runde", traits.regain),
        ),
        (
            monster.kind == MonsterKind::Boss && monster.rage.is_none(),
            say!(style, "rages at {}", "rast ab {}", monster.max_health() / 3),
        ),
        (
            rage > 0,
            style.paint(
                Ink::Red,
                say!(
                    style,
                    "RAGE: double power, turns left: {rage}",
                    "RASEREI: doppelte Kraft, Runden: {rage}"
                ),
            ),
        ),
    ];
    joined(
        notes
            .into_iter()
            .filter(|(shown, _)| *shown)
            .map(|(_, note)| note),
        ", ",
    )
}

/// A line for each skill of `body`, with what `note` says about those that it can pay for.
fn skills(
    body: &Player,
    effects: &[Effect],
    note: impl Fn(usize) -> String,
    style: Style,
) -> String {
    let line = |(index, (skill, &does)): (usize, (&crate::games::souls::Skill, &Effect))| {
        let cost = if does.cost > 0 {
            say!(style, "{} mana", "{} Mana", does.cost)
        } else {
            String::new()
        };
        let line = format!(
            "  {} {:<20} {cost:>7}  {:<15}",
            index + 1,
            name(&skill.name, style),
            effect(does, style)
        );
        let line = if does.cost <= body.mana() {
            line + &note(index)
        } else {
            style.paint(
                Ink::Faint,
                line + &say!(style, "(too little mana)", "(zu wenig Mana)"),
            )
        };
        format!("{}\n", line.trim_end())
    };
    body.skill_set()
        .zip(effects)
        .enumerate()
        .map(line)
        .collect()
}

/// What the hero can do against the announced skill, and what each would lead to without a critical hit.
fn answers(run: &View, intent: usize, style: Style) -> String {
    let (arena, fight) = (&run.arena(), run.fight());
    let note = |action| match fight.resolved(arena, intent, action, false) {
        (after, _) if after.foe_health.value == 0 => {
            style.paint(Ink::Green, say!(style, "kills", "tötet"))
        }
        (after, _) if after.health.value == 0 => {
            style.paint(Ink::Red, say!(style, "you would fall", "du würdest fallen"))
        }
        (_, events) if events.interrupted => {
            style.paint(Ink::Green, say!(style, "interrupts", "unterbricht"))
        }
        _ => String::new(),
    };
    let shown = |&does: &Effect| Effect {
        amount: does.amount
            + if does.kind == SkillKind::Miracle {
                0
            } else {
                fight.riposte
            },
        ..does
    };
    let (after, Events { taken, .. }) = fight.resolved(arena, intent, Action::Guard, false);
    let (mana, riposte) = (after.mana.value - fight.mana.value, after.riposte);
    let mana = if mana > 0 {
        say!(style, ", +{mana} mana", ", +{mana} Mana")
    } else {
        String::new()
    };
    let guard = say!(
        style,
        "  g Guard: take {taken}{mana}, next hit +{riposte}",
        "  g Deckung: {taken} Schaden{mana}, nächster Treffer +{riposte}"
    );
    let announced = say!(
        style,
        "It prepares {}: {}.",
        "Es bereitet {} vor: {}.",
        name(&run.monster.skill_set[intent].name, style),
        effect(fight.threats(arena)[intent], style)
    );
    let list = skills(
        &run.hero,
        &arena.hero.iter().map(shown).collect::<Vec<_>>(),
        |index| note(Action::Skill(index)),
        style,
    );
    format!(
        "{}\n{list}{}\n",
        style.paint(Ink::Yellow, announced),
        format!("{guard}  {}", note(Action::Guard)).trim_end()
    )
}

fn level_ups(run: &View, style: Style) -> String {
    let line = |choice: Attribute| {
        let values =
            |hero: &Player| [hero.max_health(), hero.power, hero.max_mana()][choice as usize];
        format!(
            "  {} {:<7}{} -> {}\n",
            choice as usize + 1,
            attribute(choice, style),
            values(&run.hero),
            values(&run.hero.level_up(choice))
        )
    };
    let foe = |monster: &Monster| {
        format!(
            "{} ({})",
            name(&monster.name, style),
            traits(monster, style)
        )
        .replace(" ()", "")
    };
    let ahead = || run.route().skip(run.stage + 1);
    let boss = ahead()
        .skip(1)
        .find(|monster| monster.kind == MonsterKind::Boss)
        .filter(|_| {
            ahead()
                .next()
                .is_some_and(|next| next.kind == MonsterKind::Common)
        });
    let next = ahead()
        .take(1)
        .map(|monster| say!(style, "Next: {}\n", "Als Nächstes: {}\n", foe(monster)));
    let later = boss.map(|monster| {
        say!(
            style,
            "Next boss: {}\n",
            "Nächster Boss: {}\n",
            foe(monster)
        )
    });
    next.chain(later).chain(ATTRIBUTES.map(line)).collect()
}

fn attribute(choice: Attribute, style: Style) -> &'static str {
    [["Health", "Power", "Mana"], ["Leben", "Kraft", "Mana"]]
        [usize::from((style.language.tag() == "de"))][choice as usize]
}

/// Asks for the class, unless the rules name one.
pub fn menu(rules: &Options, style: Style) -> Option<Menu> {
    let content = content(rules)
        .ok()
        .filter(|content| rules.get("class").is_none() && content.classes().len() > 1)?;
    let line = |(class, number): (&Player, u32)| {
        let (title, skills) = (
            name(&class.name, style),
            joined(
                class.skill_set().map(|skill| name(&skill.name, style)),
                ", ",
            ),
        );
        say!(
            style,
            "  {number} {title:<10} health {:>3}, power {:>2}, mana {:>2}: {skills}\n",
            "  {number} {title:<10} Leben {:>3}, Kraft {:>2}, Mana {:>2}: {skills}\n",
            class.health(),
            class.power,
            class.mana()
        )
    };
    let text = say!(
        style,
        "Choose your class:\n{}",
        "Wähle deine Klasse:\n{}",
        content
            .classes()
            .iter()
            .zip(1..)
            .map(line)
            .collect::<String>()
    );
    Some(Menu {
        rule: "class",
        text,
        values: content
            .classes()
            .iter()
            .map(|class| class.name().into())
            .collect(),
    })
}

impl Show for Board {
    const PERSON: Stone = Stone::Hero;

    fn has_secrets() -> bool {
        false
    }

    fn help(&self, style: Style) -> String {
        say!(
            style,
            "The monster shows its next skill, and you act first: type a skill's number, or g to guard.\nGuard against heavy blows. A hit as high as its poise interrupts a sorcery or a healing.\nOne hit in five is critical. Health and mana are refilled after each fight.",
            "Das Monster zeigt seine nächste Fertigkeit, und du handelst zuerst: gib eine Nummer ein, oder g für Deckung.\nDecke dich gegen schwere Schläge. Ein Treffer in Höhe seiner Haltung unterbricht Zauber und Heilung.\nJeder fünfte Treffer ist im Mittel kritisch. Leben und Mana füllen sich nach jedem Kampf."
        )
    }

    fn side_name(stone: Stone, style: Style) -> String {
        if stone == Stone::Hero {
            say!(style, "The hero", "Der Held")
        } else {
            say!(style, "The monster", "Das Monster")
        }
    }

    fn draw(&self, _viewer: Stone, style: Style) -> String {
        let run = &self.run;
        let stop = |(stage, monster): (usize, &Monster)| match if monster.kind == MonsterKind::Boss
        {
            'B'
        } else {
            'o'
        } {
            _ if stage < run.fights_won() => style.paint(Ink::Faint, 'x'),
            mark if stage == run.fights_won() => style.paint(Ink::Bold, format!("[{mark}]")),
            mark => mark.to_string(),
        };
        let map = joined(run.route().enumerate().map(stop), "-");
        if run.is_levelling_up() {
            return format!("\n{map}\n{}", level_ups(run, style));
        }
        let options = match (self.status(), run.intent) {
            (_, Some(intent)) => answers(run, intent, style),
            (Status::Turn(_), None) => skills(
                &run.monster,
                run.fight().threats(&run.arena()),
                |_| String::new(),
                style,
            ),
            _ => String::new(),
        };
        let clock = if run.turn + 10 > TURN_LIMIT {
            format!("/{TURN_LIMIT}")
        } else {
            String::new()
        };
        let head = say!(
            style,
            "{map}   level {}, turn {}{clock}",
            "{map}   Stufe {}, Runde {}{clock}",
            run.hero.level,
            run.turn
        );
        let notes = Some(traits(&run.monster, style))
            .filter(|notes| !notes.is_empty())
            .map_or_else(String::new, |notes| format!("  {notes}\n"));
        format!(
            "\n{head}\n{}{notes}{}{options}",
            figure(&run.monster, Ink::Red, style),
            figure(&run.hero, Ink::Green, style)
        )
    }

    fn prompt(&self, stone: Stone, style: Style) -> String {
        match stone {
            _ if self.run.is_levelling_up() => {
                say!(
                    style,
                    "Level up! What do you raise?",
                    "Stufenaufstieg! Was steigerst du?"
                )
            }
            Stone::Hero => say!(style, "Your move:", "Dein Zug:"),
            Stone::Monster => say!(style, "The monster prepares:", "Das Monster bereitet vor:"),
        }
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Move, String> {
        let is = |word: &str| word.to_lowercase() == entry.to_lowercase();
        if self.run.is_levelling_up() {
            let choice = ATTRIBUTES.into_iter().find(|&choice| {
                is(attribute(choice, style))
                    || is(&choice.to_string())
                    || is(&(choice as usize + 1).to_string())
            });
            return choice
                .map(Move::LevelUp)
                .ok_or_else(|| say!(style, "Type 1, 2 or 3.", "Gib 1, 2 oder 3 ein."));
        }
        let actor: &Player = if self.run.intent.is_some() {
            self.hero()
        } else {
            self.monster()
        };
        let named = actor
            .skill_set()
            .position(|skill| is(name(&skill.name, style)))
            .map(Action::Skill);
        let action = named.or(["g", "d", "deckung"]
            .into_iter()
            .any(is)
            .then_some(Action::Guard));
        action
            .map(Move::from)
            .or(entry.parse().ok())
            .ok_or_else(|| self.explain(Move::Guard, Message::NoSuchMove, style))
    }

    fn explain(&self, _chosen: Move, refusal: Message, style: Style) -> String {
        match refusal {
            Message::UsedUp => say!(
                style,
                "There is too little mana for that.",
                "Dafür reicht das Mana nicht."
            ),
            _ => say!(
                style,
                "Type one of the numbers or letters in the list.",
                "Gib eine Nummer oder einen Buchstaben aus der Liste ein."
            ),
        }
    }

    fn narrate(
        &self,
        before: &Board,
        played: Move,
        _viewer: Stone,
        style: Style,
    ) -> Option<String> {
        let (hero, foe) = (
            name(&self.hero().name, style),
            name(&self.monster().name, style),
        );
        if let Move::LevelUp(_) = played {
            return Some(style.paint(
                Ink::Bold,
                say!(style, "\n{foe} bars the way.", "\n{foe} versperrt den Weg."),
            ));
        }
        let (
            _,
            Events {
                dealt,
                critical,
                healed,
                interrupted,
                blocked,
                taken,
                monster_healed,
                enraged,
            },
        ) = before.resolved(played).ok()?;
        let (threat, slain) = (
            name(&before.run.intent()?.name, style),
            self.monster().health() == 0,
        );
        let reward =
            self.monster().reward.as_ref().filter(|skill| {
                self.run.is_levelling_up() && !self.hero().skill_set.contains(skill)
            });
        let sentences = [
            (
                critical,
                style.paint(Ink::Bold, say!(style, "Critical!", "Kritisch!")),
            ),
            (
                dealt > 0,
                say!(
                    style,
                    "{hero} hits for {dealt}.",
                    "{hero} trifft für {dealt}."
                ),
            ),
            (
                healed > 0,
                say!(style, "{hero} heals {healed}.", "{hero} heilt {healed}."),
            ),
            (
                played == Move::Guard,
                say!(
                    style,
                    "{hero} blocks {blocked}.",
                    "{hero} wehrt {blocked} ab."
                ),
            ),
            (
                interrupted,
                say!(
                    style,
                    "{threat} is interrupted.",
                    "{threat} wird unterbrochen."
                ),
            ),
            (
                taken > 0,
                say!(
                    style,
                    "{threat} hits for {taken}.",
                    "{threat} trifft für {taken}."
                ),
            ),
            (
                monster_healed > 0,
                say!(
                    style,
                    "{foe} heals {monster_healed}.",
                    "{foe} heilt {monster_healed}."
                ),
            ),
            (
                enraged,
                style.paint(
                    Ink::Red,
                    say!(style, "{foe} flies into a rage!", "{foe} gerät in Raserei!"),
                ),
            ),
            (
                slain,
                style.paint(Ink::Green, say!(style, "{foe} falls.", "{foe} fällt.")),
            ),
            (
                reward.is_some(),
                say!(
                    style,
                    "{hero} learns {}.",
                    "{hero} erlernt {}.",
                    reward.map_or("", |skill| name(&skill.name, style))
                ),
            ),
        ];
        Some(joined(
            sentences
                .into_iter()
                .filter(|(said, _)| *said)
                .map(|(_, sentence)| sentence),
            " ",
        ))
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let advice = match Computer::Best.choose(&self.run, stone, 0, limits) {
            Some(Move::LevelUp(choice)) => attribute(choice, style).into(),
            Some(Move::Skill(number)) => number.to_string(),
            _ => "g".into(),
        };
        say!(style, "Try {advice}.", "Versuch es mit {advice}.")
    }

    fn ending(&self, person: Option<Stone>, style: Style) -> String {
        let (won, all, foe) = (
            self.run.fights_won(),
            self.run.route.len(),
            name(&self.monster().name, style),
        );
        let story = match self.status() {
            Status::Won(Stone::Hero) => say!(
                style,
                "The last foe lies still, and the road is open.",
                "Der letzte Feind liegt still, und der Weg ist frei."
            ),
            Status::Won(Stone::Monster) => say!(
                style,
                "{foe} ends the journey. Fights won: {won} of {all}.",
                "{foe} beendet die Reise. Gewonnene Kämpfe: {won} von {all}."
            ),
            _ => say!(
                style,
                "After {TURN_LIMIT} turns, both sides give up.",
                "Nach {TURN_LIMIT} Runden geben beide Seiten auf."
            ),
        };
        format!("{story} {}", verdict(self, person, style))
    }
}
