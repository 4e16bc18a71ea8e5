//! Ranges with round ticks.

/// Whether a value can be drawn: it is a number, and far from overflowing.
pub(super) fn drawable(value: f64) -> bool {
    value.abs() < 1e300
}

/// The least and greatest of the drawable values, if there are any.
pub(super) fn extent(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    let ranges = values.into_iter().filter(|&value| drawable(value)).map(|value| (value, value));
    ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`, and that power.
pub(super) fn round_step(least: f64) -> (f64, i32) {
    let power = libm::log10(least).floor() as i32;
    let steps = [(1.0, power), (2.0, power), (5.0, power), (1.0, power + 1)];
    let steps = steps.map(|(digit, power)| (digit * libm::exp10(power.into()), power));
    steps.into_iter().find(|step| step.0 >= least * (1.0 - 1e-9)).unwrap_or(steps[3])
}

/// A number with commas between its thousands and a true minus sign.
pub(crate) fn grouped(value: f64, decimals: usize) -> String {
    let mut text = format!("{:.decimals$}", value.abs());
    let whole = text.find('.').unwrap_or(text.len());
    (1..whole.div_ceil(3)).for_each(|group| text.insert(whole - 3 * group, ','));
    if value < 0.0 { format!("−{text}") } else { text }
}

/// A range of values that is never empty.
#[derive(Debug, Clone, Copy)]
pub(super) struct Axis {
    low: f64,
    high: f64,
    step: f64,
    power: i32,
}

impl Axis {
    /// Just the range of the values, with room for about `ticks` ticks. Whole values get whole ticks.
    pub(super) fn over(values: impl IntoIterator<Item = f64>, ticks: f64) -> Self {
        let mut whole = true;
        let values = values.into_iter().inspect(|&v| whole &= !drawable(v) || v.fract() == 0.0);
        let (mut low, mut high) = extent(values).unwrap_or((0.0, 1.0));
        if high - low <= (high.abs() * 1e-9).max(1e-290) {
            let room = if high.abs() < 1e-280 { 1.0 } else { high.abs() / 10.0 };
            (low, high) = (low - room, high + room);
        }
        let least = (high - low) / ticks;
        let (step, power) =
            round_step(if whole && high - low > 1.0 { least.max(1.0) } else { least });
        Self { low, high, step, power }
    }

    /// The axis with whole ticks only.
    pub(super) fn whole(self) -> Self {
        if self.step < 1.0 { Self { step: 1.0, power: 0, ..self } } else { self }
    }

    /// The axis widened to the next tick at each end.
    pub(super) fn rounded(self) -> Self {
        let low = (self.low / self.step + 1e-9).floor() * self.step;
        Self { low, high: (self.high / self.step - 1e-9).ceil() * self.step, ..self }
    }

    /// The axis widened a little, so that no point touches its ends.
    pub(super) fn padded(self) -> Self {
        let room = (self.high - self.low) * 0.04;
        Self { low: self.low - room, high: self.high + room, ..self }
    }

    /// Where a value lies, from 0 at the low end to 1 at the high end.
    pub(super) fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    /// Each tick's value and label.
    pub(super) fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let first = (self.low / self.step - 1e-6).ceil() as i64;
        let last = (self.high / self.step + 1e-6).floor() as i64;
        (first..=last)
            .map(|tick| tick as f64 * self.step)
            .map(|value| (value, self.label(value, self.power)))
    }

    /// The power of ten of the third digit of the largest values.
    pub(super) fn third_digit(&self) -> i32 {
        (libm::log10(self.magnitude()) - 1e-9).floor() as i32 - 2
    }

    fn magnitude(&self) -> f64 {
        self.low.abs().max(self.high.abs())
    }

    /// A value with its digits down to that of a power of ten.
    pub(super) fn label(&self, value: f64, power: i32) -> String {
        if (1e-4..1e7).contains(&self.magnitude()) {
            grouped(value, (-power).max(0) as usize)
        } else if value == 0.0 {
            "0".to_owned()
        } else {
            let digits =
                ((libm::log10(value.abs()) + 1e-12).floor() as i32 - power).max(0) as usize;
            format!("{value:.digits$e}").replace('-', "−")
        }
    }
}
