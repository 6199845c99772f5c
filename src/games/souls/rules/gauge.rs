//! Health and mana: amounts that have a maximum.

/// A value that stays between 0 and its maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gauge {
    pub value: u32,
    pub max: u32,
}

impl Gauge {
    pub const fn full(max: u32) -> Gauge {
        Gauge { value: max, max }
    }

    pub const fn is_empty(self) -> bool {
        self.value == 0
    }

    /// How much the value is below the maximum.
    pub const fn missing(self) -> u32 {
        self.max - self.value
    }

    /// How full the gauge is, from 0 to 1.
    pub fn share(self) -> f64 {
        // A maximum of 0 must not divide.
        f64::from(self.value) / f64::from(self.max.max(1))
    }

    /// Lowers the value by `amount`, but not below 0.
    pub fn minus(self, amount: u32) -> Gauge {
        let value = self.value.saturating_sub(amount);
        Gauge { value, ..self }
    }

    /// Raises the value by `amount`, but not above the maximum.
    pub fn plus(self, amount: u32) -> Gauge {
        let value = self.value.saturating_add(amount).min(self.max);
        Gauge { value, ..self }
    }

    /// Like [`minus`](Self::minus), but a negative `amount` raises the value.
    pub fn minus_signed(self, amount: i32) -> Gauge {
        if amount.is_negative() {
            self.plus(amount.unsigned_abs())
        } else {
            self.minus(amount.unsigned_abs())
        }
    }
}
