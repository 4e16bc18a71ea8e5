use std::fmt::{self, Write};

use super::Chart;
use super::axis::{Axis, drawable, extent, round_step};
use super::canvas::Pen;
use super::frame::{Frame, Swatch};

const BINS: f64 = 40.0;

/// Counts of values in bins of one width.
struct Bins {
    start: f64,
    width: f64,
    counts: Vec<u32>,
}

impl Bins {
    fn of(values: &[f64]) -> Self {
        let (low, high) = extent(values.iter().copied()).unwrap_or((0.0, 0.0));
        let whole = values.iter().all(|value| value.fract() == 0.0);
        let least = ((high - low) / BINS).max(high.abs() * 1e-4).max(1e-280);
        let (width, _) = round_step(if whole { least.max(1.0) } else { least });
        // The nudge keeps a value such as 0.3 out of the bin that ends there.
        let bin = |value: f64| (value / width + 1e-9).floor();
        let mut counts = vec![0; (bin(high) - bin(low)) as usize + 1];
        values.iter().for_each(|&value| counts[(bin(value) - bin(low)) as usize] += 1);
        let centring = if whole && width == 1.0 { 0.5 } else { 0.0 };
        Self { start: bin(low) * width - centring, width, counts }
    }

    fn edge(&self, index: usize) -> f64 {
        self.start + index as f64 * self.width
    }
}

pub(super) fn draw(out: &mut dyn Write, chart: &Chart, values: &[f64], pool: f64) -> fmt::Result {
    let values = Vec::from_iter(values.iter().filter(|&&v| drawable(v)).map(|v| v.min(pool)));
    let bins = Bins::of(&values);
    let x = Axis::over((0..=bins.counts.len()).map(|index| bins.edge(index)), chart.width / 50.0);
    let x = if bins.width == 1.0 { x.whole() } else { x };
    let heights = bins.counts.iter().map(|&count| count.into()).chain([0.0, 1.0]);
    let y = Axis::over(heights, 6.0).whole().rounded();

    let pooled = values.contains(&pool);
    let pool_name = if pooled { format!("{pool} or more") } else { String::new() };
    let pool_pen = Pen::nth(1, false);
    let mut frame = Frame::with_axes(out, chart, &[(&pool_name, Swatch::Bar, pool_pen)], [&x, &y])?;
    for (index, &count) in bins.counts.iter().enumerate().filter(|bin| *bin.1 > 0) {
        let corners = [(bins.edge(index), 0.0), (bins.edge(index + 1), count.into())];
        if let [Some(a), Some(b)] = corners.map(|corner| frame.place([&x, &y], corner)) {
            let last = index + 1 == bins.counts.len();
            let pen = if pooled && last { pool_pen } else { Pen::nth(0, false) };
            frame.canvas.bar((a.0 + 1.2, a.1), (b.0 - 1.2, b.1), pen)?;
        }
    }
    frame.close(values.is_empty())
}
