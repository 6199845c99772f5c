//! `spielzug.souls`.

use crate::{
    binding::{self, Binding},
    classes::{board_class, view_class},
    methods,
    values::{self, Enum, Object},
};
use pyo3::{IntoPyObjectExt, prelude::*};
use spielzug::{
    Game, Show,
    souls::{self, MonsterKind, Player, Skill},
};

static STONES: Enum = Enum::new("spielzug.souls", "Stone");

board_class!(souls::Board, "spielzug.souls");
view_class!(souls::Board, "spielzug.souls");

impl Binding for souls::Board {
    const STONE_ENUM: &'static Enum = &STONES;

    fn view_object(py: Python<'_>, view: souls::View) -> PyResult<Object<'_>> {
        View(view).into_bound_py_any(py)
    }
}

#[pymethods]
impl View {
    /// The hero's figures and skills.
    #[getter]
    fn hero<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        fighter_object(py, self.0.hero(), self.0.hero().power())
    }

    /// Those of the current fight's monster. Its power is doubled while it rages.
    #[getter]
    fn monster<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        fighter_object(py, self.0.monster(), self.0.monster().power())
    }

    /// The skill that the monster has announced, if the hero has yet to answer it.
    #[getter]
    fn intent<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let object = |skill| skill_object(py, skill, self.0.monster().power());
        self.0.intent().map(object).transpose()
    }

    /// The percentage that the monster takes off physical hits.
    #[getter]
    fn armour(&self) -> u32 {
        self.0.monster().armour()
    }

    /// The percentage that it takes off sorcery.
    #[getter]
    fn ward(&self) -> u32 {
        self.0.monster().ward()
    }

    /// A hit of at least this much interrupts its sorcery or miracle. With 0, no hit does.
    #[getter]
    fn poise(&self) -> u32 {
        self.0.monster().poise()
    }

    /// The mana that it gains after each turn.
    #[getter]
    fn regain(&self) -> u32 {
        self.0.monster().regain()
    }

    /// How many turns of its rage are left.
    #[getter]
    fn rage(&self) -> u32 {
        self.0.monster().rage()
    }

    /// What is added to the hero's next hit.
    #[getter]
    fn riposte(&self) -> u32 {
        self.0.riposte()
    }

    /// In the current fight, from 1.
    #[getter]
    fn turn_number(&self) -> u32 {
        self.0.turn_number()
    }

    /// Whether the monster is a boss.
    #[getter]
    fn is_boss_fight(&self) -> bool {
        self.0.monster().kind() == MonsterKind::Boss
    }

    /// How many monsters have fallen.
    #[getter]
    fn fights_won(&self) -> usize {
        self.0.fights_won()
    }

    /// Whether the hero has to choose "health", "power" or "mana".
    #[getter]
    fn is_levelling_up(&self) -> bool {
        self.0.is_levelling_up()
    }
}

fn fighter_object<'py>(py: Python<'py>, fighter: &Player, power: u32) -> PyResult<Object<'py>> {
    let skills = fighter
        .skill_set()
        .map(|skill| skill_object(py, skill, power));
    let fields = (
        fighter.name(),
        power,
        fighter.health(),
        fighter.max_health(),
        fighter.mana(),
        fighter.max_mana(),
        skills.collect::<PyResult<Vec<_>>>()?,
    );
    py.import("spielzug.souls")?
        .getattr("Fighter")?
        .call1(fields)
}

fn skill_object<'py>(py: Python<'py>, skill: &Skill, power: u32) -> PyResult<Object<'py>> {
    let kind = skill.kind().to_string();
    let fields = (skill.name(), kind, skill.amount(power), skill.mana_cost());
    py.import("spielzug.souls")?.getattr("Skill")?.call1(fields)
}

/// The value of the rule `content` for the text of a content file.
#[pyfunction]
fn read_content(text: &str) -> PyResult<String> {
    let content = souls::Content::from_toml(text).map_err(values::value_error)?;
    Ok(content.to_string())
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read_content, module)?)?;
    module.add("SoulsBoard", module.py().get_type::<Board>())?;
    module.add("SoulsView", module.py().get_type::<View>())?;
    module.add("souls_spielzug", function_object(module)?)
}
