/// A product or an entry below this fraction of its column's largest cannot steer the flow.
pub(super) const NEGLIGIBLE: f32 = 1e-5;

/// The table has 256 points to each halving: one for each value of a float's top bits.
const STEP_BITS: u32 = 15;

/// Raises ratios of at most 1 to a fixed power, by interpolation in a table. At the usual
/// inflations it is right to five digits, and several times faster than `powf`.
pub(super) struct Inflation {
    least: f32,
    /// The power at each point from `least` up, and its rise for each unit of the float.
    table: Vec<[f32; 2]>,
}

impl Inflation {
    pub(super) fn new(exponent: f64) -> Self {
        let least = libm::pow(NEGLIGIBLE.into(), 1.0 / exponent) as f32;
        let power = |point: u32| libm::pow(f32::from_bits(point << STEP_BITS).into(), exponent);
        let rise = |point| (power(point + 1) - power(point)) / f64::from(1 << STEP_BITS);
        let points = least.to_bits() >> STEP_BITS..=1f32.to_bits() >> STEP_BITS;
        Self {
            least,
            table: points.map(|point| [power(point) as f32, rise(point) as f32]).collect(),
        }
    }

    /// The lowest ratio whose power is not negligible.
    pub(super) fn least(&self) -> f32 {
        self.least
    }

    #[inline]
    pub(super) fn raise(&self, ratio: f32) -> f32 {
        let bits = ratio.max(self.least).to_bits();
        let [power, rise] =
            self.table[((bits >> STEP_BITS) - (self.least.to_bits() >> STEP_BITS)) as usize];
        power + rise * (bits % (1 << STEP_BITS)) as f32
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Inflation;

    proptest! {
        #![proptest_config(coplex_testkit::config())]

        #[test]
        fn the_table_is_right_to_five_digits(exponent in 1.01..2.5, position in 0.0..=1f32) {
            let inflation = Inflation::new(exponent);
            let ratio = inflation.least().powf(position);
            let error = f64::from(inflation.raise(ratio)) / f64::from(ratio).powf(exponent) - 1.0;
            prop_assert!(error.abs() < 1e-5);
        }
    }
}
