//! The few SVG elements that charts are made of.

use std::fmt::{self, Formatter, Write};

use askama::filters::{Escaper, Html};

pub(super) const INK: &str = "#1f2933";
pub(super) const GRID: &str = "#e4e7eb";
pub(super) const RULE: &str = "#7b8794";

/// Okabe and Ito's colours, without the yellow that is lost on white.
const PALETTE: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"];

/// Outlines around the origin. Five shapes and seven colours tell 35 series apart.
const SHAPES: [&str; 5] = [
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3 -3h6v6h-6z",
    "m0 -4l4 7h-8z",
    "m0 -4.2l4.2 4.2l-4.2 4.2l-4.2 -4.2z",
    "m0 4l4 -7h-8z",
];

pub(super) type Point = (f64, f64);

/// How one series is drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: &'static str,
    shape: &'static str,
    dashed: bool,
}

impl Pen {
    pub(super) fn nth(index: usize, dashed: bool) -> Self {
        Self { colour: PALETTE[index % PALETTE.len()], shape: SHAPES[index % SHAPES.len()], dashed }
    }

    fn fill(self) -> &'static str {
        if self.dashed { "#fff" } else { self.colour }
    }
}

/// About how wide a text is in the charts' ordinary type.
pub(super) fn text_width(text: &str) -> f64 {
    let width = |letter: char| match letter {
        ' ' | ',' | '.' | '(' | ')' | '-' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 4.0,
        'A'..='Z' | 'm' | 'w' => 9.2,
        '\u{2e80}'.. => 12.0,
        _ => 6.9,
    };
    text.chars().map(width).sum()
}

/// A text cut to a width, with an ellipsis if it was too long.
pub(super) fn fitted(text: &str, width: f64) -> String {
    let mut used = 0.0;
    let fits = |letter: &char| {
        used += text_width(letter.encode_utf8(&mut [0; 4]));
        used <= width
    };
    let kept = String::from_iter(text.chars().take_while(fits));
    if kept.len() < text.len() { kept + "…" } else { kept }
}

/// Users' text, as XML allows it.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let forbidden = |letter: char| letter < ' ' || matches!(letter, '\u{fffe}' | '\u{ffff}');
        Html.write_escaped_str(f, &self.0.replace(forbidden, " "))
    }
}

/// An SVG document that is being written.
pub(super) struct Canvas<'a>(&'a mut dyn Write);

impl<'a> Canvas<'a> {
    pub(super) fn open(
        out: &'a mut dyn Write,
        size: Point,
        title: &str,
    ) -> Result<Self, fmt::Error> {
        let (width, height, title) = (size.0, size.1.ceil(), Escaped(title));
        writeln!(
            out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' aria-label='{title}' \
             font-family='Helvetica, Arial, sans-serif' font-size='12' fill='{INK}'>\n\
             <rect width='{width}' height='{height}' fill='#fff'/>"
        )?;
        Ok(Self(out))
    }

    pub(super) fn close(self) -> fmt::Result {
        writeln!(self.0, "</svg>")
    }

    /// A text centred vertically on `y`, with further SVG attributes.
    pub(super) fn text(&mut self, (x, y): Point, attributes: &str, text: &str) -> fmt::Result {
        if text.is_empty() {
            return Ok(());
        }
        let (y, text) = (y + 4.0, Escaped(text));
        writeln!(self.0, "<text x='{x:.1}' y='{y:.1}' {attributes}>{text}</text>")
    }

    /// A thin straight line.
    pub(super) fn rule(&mut self, (x1, y1): Point, (x2, y2): Point, colour: &str) -> fmt::Result {
        writeln!(self.0, "<path d='M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}' stroke='{colour}'/>")
    }

    /// A line through points, broken where one is missing.
    pub(super) fn line(&mut self, points: &[Option<Point>], pen: Pen) -> fmt::Result {
        write!(self.0, "<path d='")?;
        for run in points.split(Option::is_none) {
            for (index, (x, y)) in run.iter().flatten().enumerate() {
                write!(self.0, "{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' })?;
            }
        }
        let style = if pen.dashed {
            "stroke-width='1.5' stroke-dasharray='5 3'"
        } else {
            "stroke-width='2'"
        };
        writeln!(self.0, "' fill='none' stroke='{}' stroke-linejoin='round' {style}/>", pen.colour)
    }

    /// A horizontal or vertical error bar.
    pub(super) fn whisker(&mut self, [from, to]: [Point; 2], colour: &str) -> fmt::Result {
        let (dx, dy) = if from.0 == to.0 { (3.0, 0.0) } else { (0.0, 3.0) };
        self.rule(from, to, colour)?;
        [from, to]
            .iter()
            .try_for_each(|(x, y)| self.rule((x - dx, y - dy), (x + dx, y + dy), colour))
    }

    pub(super) fn marker(&mut self, (x, y): Point, pen: Pen) -> fmt::Result {
        let (Pen { colour, shape, .. }, fill) = (pen, pen.fill());
        writeln!(
            self.0,
            "<path d='M{x:.1} {y:.1}{shape}' fill='{fill}' fill-opacity='0.8' stroke='{colour}'/>"
        )
    }

    /// A marker with a ring around it.
    pub(super) fn ring(&mut self, (x, y): Point, pen: Pen) -> fmt::Result {
        let colour = pen.colour;
        writeln!(
            self.0,
            "<circle cx='{x:.1}' cy='{y:.1}' r='7' fill='none' stroke='{colour}' stroke-width='2'/>"
        )?;
        self.marker((x, y), pen)
    }

    /// A rectangle between two opposite corners.
    pub(super) fn bar(&mut self, a: Point, b: Point, pen: Pen) -> fmt::Result {
        let (x, y, width, height) =
            (a.0.min(b.0), a.1.min(b.1), (a.0 - b.0).abs(), (a.1 - b.1).abs());
        writeln!(
            self.0,
            "<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' fill='{}' stroke='{}'/>",
            pen.fill(),
            pen.colour
        )
    }
}
