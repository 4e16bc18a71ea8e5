//! What surrounds every plot: its title, legend and axes.

use std::fmt::{self, Write};

use super::Chart;
use super::axis::{Axis, drawable};
use super::canvas::{Canvas, GRID, Pen, Point, RULE, fitted, text_width};

const MARGIN: f64 = 14.0;
const LEGEND_ROW: f64 = 19.0;
const CENTRED: &str = "text-anchor='middle'";
pub(super) const RIGHT_ALIGNED: &str = "text-anchor='end'";

/// What stands for a series in the legend.
#[derive(Debug, Clone, Copy)]
pub(super) enum Swatch {
    Line,
    MarkedLine,
    Marker,
    Ring,
    Bar,
}

/// One entry of the legend.
pub(super) type Key<'a> = (&'a str, Swatch, Pen);

/// The area of a plot, on a canvas that has its title, legend and axis labels.
pub(super) struct Frame<'a> {
    pub(super) canvas: Canvas<'a>,
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) top: f64,
    pub(super) bottom: f64,
}

impl<'a> Frame<'a> {
    /// Starts a chart whose plot is `height` high, with room for text of the widths in `gutters`
    /// on its left and right.
    pub(super) fn open(
        out: &'a mut dyn Write,
        chart: &Chart,
        keys: &[Key],
        gutters: [f64; 2],
        height: f64,
    ) -> Result<Self, fmt::Error> {
        let room = |text: &str, size: f64| if text.is_empty() { 0.0 } else { size };
        let inner = chart.width - 2.0 * MARGIN;
        let title = wrapped(&chart.title, inner / 1.25);
        let legend_top = MARGIN + 18.0 * title.len() as f64 + room(&chart.title, 4.0);
        let legend = place_keys(keys, inner);
        let top = legend_top + legend.last().map_or(0.0, |(at, _)| at.1 + LEGEND_ROW) + 10.0;
        let bottom = top + height;
        let left = MARGIN + room(&chart.y_label, 20.0) + gutters[0] + 8.0;
        let right = chart.width - MARGIN - gutters[1];

        let size = (chart.width, bottom + 20.0 + room(&chart.x_label, 20.0) + MARGIN);
        let mut canvas = Canvas::open(out, size, &chart.title)?;
        for (row, line) in title.iter().enumerate() {
            let at = (MARGIN, MARGIN + 8.0 + 18.0 * row as f64);
            canvas.text(at, "font-size='14' font-weight='bold'", line)?;
        }
        for ((x, y), key) in legend {
            draw_key(&mut canvas, (MARGIN + x, legend_top + y + 9.0), key, inner)?;
        }
        canvas.text(((left + right) / 2.0, bottom + 34.0), CENTRED, &chart.x_label)?;
        let turned = format!("{CENTRED} transform='rotate(-90)'");
        canvas.text((-(top + bottom) / 2.0, MARGIN + 5.0), &turned, &chart.y_label)?;
        Ok(Self { canvas, left, right, top, bottom })
    }

    /// Starts a chart with two numbered axes.
    pub(super) fn with_axes(
        out: &'a mut dyn Write,
        chart: &Chart,
        keys: &[Key],
        [x, y]: [&Axis; 2],
    ) -> Result<Self, fmt::Error> {
        let widest = |axis: &Axis| axis.ticks().map(|tick| text_width(&tick.1)).fold(0.0, f64::max);
        let gutters = [widest(y), widest(x) / 2.0];
        let mut frame = Self::open(out, chart, keys, gutters, (chart.width * 0.3 + 90.0).round())?;
        for (value, label) in y.ticks() {
            let at = frame.y(y, value);
            frame.canvas.rule((frame.left, at), (frame.right, at), GRID)?;
            frame.canvas.text((frame.left - 7.0, at), RIGHT_ALIGNED, &label)?;
        }
        frame.x_axis(x)?;
        Ok(frame)
    }

    pub(super) fn x_axis(&mut self, axis: &Axis) -> fmt::Result {
        self.canvas.rule((self.left, self.bottom), (self.right, self.bottom), RULE)?;
        // Long labels take turns, so that they cannot collide.
        let mut taken = f64::NEG_INFINITY;
        for (value, label) in axis.ticks() {
            let (at, reach) = (self.x(axis, value), text_width(&label) / 2.0 + 2.0);
            self.canvas.rule((at, self.bottom), (at, self.bottom + 4.0), RULE)?;
            if at - reach > taken {
                self.canvas.text((at, self.bottom + 14.0), CENTRED, &label)?;
                taken = at + reach;
            }
        }
        Ok(())
    }

    pub(super) fn x(&self, axis: &Axis, value: f64) -> f64 {
        self.left + axis.share(value) * (self.right - self.left)
    }

    fn y(&self, axis: &Axis, value: f64) -> f64 {
        self.bottom - axis.share(value) * (self.bottom - self.top)
    }

    /// Where a point of the data lies, if it can be drawn.
    pub(super) fn place(&self, axes: [&Axis; 2], (x, y): Point) -> Option<Point> {
        (drawable(x) && drawable(y)).then(|| (self.x(axes[0], x), self.y(axes[1], y)))
    }

    /// Ends the chart, saying so if it shows nothing.
    pub(super) fn close(mut self, empty: bool) -> fmt::Result {
        if empty {
            let middle = ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0);
            self.canvas.text(middle, CENTRED, "No data")?;
        }
        self.canvas.close()
    }
}

/// The lines of a text, broken between words.
fn wrapped(text: &str, width: f64) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if text_width(line) + text_width(word) < width => line.extend([" ", word]),
            _ => lines.push(fitted(word, width)),
        }
    }
    lines
}

/// The named keys in rows of a width, each with its offset.
fn place_keys<'a>(keys: &[Key<'a>], width: f64) -> Vec<(Point, Key<'a>)> {
    let (mut x, mut y) = (0.0, 0.0);
    let place = |&key: &Key<'a>| {
        let needed = 28.0 + text_width(key.0);
        if x > 0.0 && x + needed > width {
            (x, y) = (0.0, y + LEGEND_ROW);
        }
        let at = (x, y);
        x += needed + 14.0;
        (at, key)
    };
    keys.iter().filter(|key| !key.0.is_empty()).map(place).collect()
}

fn draw_key(
    canvas: &mut Canvas,
    (x, y): Point,
    (name, swatch, pen): Key,
    width: f64,
) -> fmt::Result {
    if matches!(swatch, Swatch::Line | Swatch::MarkedLine) {
        canvas.line(&[Some((x, y)), Some((x + 22.0, y))], pen)?;
    }
    match swatch {
        Swatch::Line => {}
        Swatch::Marker | Swatch::MarkedLine => canvas.marker((x + 11.0, y), pen)?,
        Swatch::Ring => canvas.ring((x + 11.0, y), pen)?,
        Swatch::Bar => canvas.bar((x + 4.0, y - 4.0), (x + 20.0, y + 4.0), pen)?,
    }
    canvas.text((x + 27.0, y), "", &fitted(name, width - 36.0))
}
