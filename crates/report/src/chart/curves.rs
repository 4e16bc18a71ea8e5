//! Line and scatter charts.

use std::fmt::{self, Write};

use super::axis::Axis;
use super::canvas::Pen;
use super::frame::{Frame, Key, Swatch};
use super::{Chart, Series};

/// A line of more points is drawn without markers, which would hide it.
const MOST_MARKERS: usize = 25;

pub(super) fn draw(
    out: &mut dyn Write,
    chart: &Chart,
    series: &[Series],
    joined: bool,
) -> fmt::Result {
    let marks = || chart.marks.iter().map(|mark| mark.1);
    let points = series.iter().flat_map(|series| series.points.iter().copied());
    let x = Axis::over(points.chain(marks()).map(|point| point.0), chart.width / 70.0).padded();
    let y = series.iter().flat_map(Series::reach).chain(marks().map(|point| point.1));
    let y = Axis::over(y, 7.0).padded();
    let axes = [&x, &y];

    let mut keys = Vec::<Key>::new();
    for series in series {
        let swatch = match joined {
            _ if series.level.is_some() => Swatch::Line,
            true if series.points.len() > MOST_MARKERS => Swatch::Line,
            true => Swatch::MarkedLine,
            false => Swatch::Marker,
        };
        keys.push((&series.name, swatch, Pen::nth(keys.len(), series.dashed)));
    }
    for (name, _) in &chart.marks {
        keys.push((name, Swatch::Ring, Pen::nth(keys.len(), false)));
    }

    let mut frame = Frame::with_axes(out, chart, &keys, axes)?;
    let mut empty = true;
    for (series, &(_, swatch, pen)) in series.iter().zip(&keys) {
        let places = Vec::from_iter(series.points.iter().map(|&point| frame.place(axes, point)));
        if let Some((_, at)) = series.level.and_then(|level| frame.place(axes, (0.0, level))) {
            frame.canvas.line(&[Some((frame.left, at)), Some((frame.right, at))], pen)?;
            empty = false;
        } else if joined {
            frame.canvas.line(&places, pen)?;
        }
        for (index, place) in places.iter().enumerate() {
            let Some(place) = *place else { continue };
            let end = |value| frame.place(axes, (series.points[index].0, value));
            if let Some([Some(from), Some(to)]) = series.interval(index).map(|ends| ends.map(end)) {
                frame.canvas.whisker([from, to], pen.colour)?;
            }
            if !matches!(swatch, Swatch::Line) {
                frame.canvas.marker(place, pen)?;
            }
            empty = false;
        }
    }
    for (point, &(_, _, pen)) in marks().zip(&keys[series.len()..]) {
        if let Some(place) = frame.place(axes, point) {
            frame.canvas.ring(place, pen)?;
            empty = false;
        }
    }
    frame.close(empty)
}
