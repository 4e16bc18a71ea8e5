use std::fmt::{self, Write};

use super::axis::{Axis, drawable};
use super::canvas::{GRID, INK, Pen, RULE, fitted, text_width};
use super::frame::{Frame, Key, RIGHT_ALIGNED, Swatch};
use super::{Chart, Series};

const GAP: f64 = 8.0;

pub(super) fn draw(
    out: &mut dyn Write,
    chart: &Chart,
    categories: &[String],
    series: &[Series],
) -> fmt::Result {
    let reach = || series.iter().flat_map(Series::reach);
    let top = if reach().any(|value| drawable(value) && value != 0.0) { 0.0 } else { 1.0 };
    let axis = Axis::over(reach().chain([0.0, top]), chart.width / 90.0).rounded();
    let whole = reach().all(|value| !drawable(value) || value.fract() == 0.0);
    let last_digit = if whole { axis.third_digit().max(0) } else { axis.third_digit() };
    let label = |value| axis.label(value, last_digit);

    let keys = Vec::<Key>::from_iter(series.iter().enumerate().map(|(index, series)| {
        let swatch = if series.level.is_some() { Swatch::Line } else { Swatch::Bar };
        (series.name.as_str(), swatch, Pen::nth(index, series.dashed))
    }));
    let inked = || series.iter().zip(keys.iter().map(|key| key.2));
    let bars = Vec::from_iter(inked().filter(|(series, _)| series.level.is_none()));
    let thickness = if bars.len() > 1 { 11.0 } else { 14.0 };
    let pitch = thickness * bars.len().max(1) as f64 + GAP;

    let names = Vec::from_iter(categories.iter().map(|name| fitted(name, chart.width * 0.4)));
    let name_room = names.iter().map(|name| text_width(name)).fold(0.0, f64::max);
    let value_room = axis.ticks().map(|tick| text_width(&label(tick.0))).fold(0.0, f64::max);
    let height = pitch * names.len().max(1) as f64;
    let mut frame = Frame::open(out, chart, &keys, [name_room, value_room], height)?;
    for (value, _) in axis.ticks() {
        let at = frame.x(&axis, value);
        frame.canvas.rule(
            (at, frame.top),
            (at, frame.bottom),
            if value == 0.0 { RULE } else { GRID },
        )?;
    }
    frame.x_axis(&axis)?;

    let zero = frame.x(&axis, 0.0);
    for (row, name) in names.iter().enumerate() {
        let top = frame.top + pitch * row as f64;
        frame.canvas.text((frame.left - 7.0, top + pitch / 2.0), RIGHT_ALIGNED, name)?;
        for (slot, &(series, pen)) in bars.iter().enumerate() {
            let y = top + GAP / 2.0 + thickness * (slot as f64 + 0.5);
            let (mut end, mut text) = (zero, "n/a".to_owned());
            if let Some(&(_, value)) = series.points.get(row).filter(|point| drawable(point.1)) {
                (end, text) = (frame.x(&axis, value), label(value));
                let half = thickness / 2.0 - 1.0;
                frame.canvas.bar((zero, y - half), (end, y + half), pen)?;
            }
            if let Some(ends) = series.interval(row) {
                let ends = ends.map(|value| (frame.x(&axis, value), y));
                frame.canvas.whisker(ends, INK)?;
                end = ends[1].0;
            }
            frame.canvas.text((end.max(zero) + 4.0, y - 0.5), "font-size='10'", &text)?;
        }
    }
    for (level, pen) in inked().filter_map(|(series, pen)| Some((series.level?, pen))) {
        let at = frame.x(&axis, level);
        frame.canvas.line(&[Some((at, frame.top)), Some((at, frame.bottom))], pen)?;
    }
    frame.close(names.is_empty())
}
