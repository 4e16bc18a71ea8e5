use crate::pareto::inverse_range;

/// How much room each point of a front has: the crowding distance of Deb et al. 2002.
pub(crate) struct Crowding<'a> {
    points: &'a [&'a [f64]],
    axes: Vec<Axis>,
}

/// The points in the order of one objective, as a doubly linked list.
struct Axis {
    scale: f64,
    sides: Vec<[Option<usize>; 2]>,
}

impl<'a> Crowding<'a> {
    pub(crate) fn new(points: &'a [&'a [f64]]) -> Self {
        let axis = |objective: usize| {
            let mut order: Vec<_> = points.iter().map(|point| point[objective]).zip(0..).collect();
            order.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut sides = vec![[None; 2]; points.len()];
            for &[(_, below), (_, above)] in order.array_windows() {
                (sides[below][1], sides[above][0]) = (Some(above), Some(below));
            }
            Axis { scale: inverse_range(order.iter().map(|&(value, _)| value)), sides }
        };
        Self {
            points,
            axes: (0..points.first().map_or(0, |point| point.len())).map(axis).collect(),
        }
    }

    /// The points' positions by falling room.
    pub(crate) fn roomiest_first(&self) -> impl Iterator<Item = usize> + use<> {
        let mut rooms: Vec<_> =
            (0..self.points.len()).map(|point| (self.room(point), point)).collect();
        rooms.sort_by(|a, b| b.0.total_cmp(&a.0));
        rooms.into_iter().map(|(_, point)| point)
    }

    /// Which points are left after dropping the most crowded one until `capacity` remain.
    ///
    /// Measuring again after each drop leaves no gap where two close points would both have gone.
    pub(crate) fn thin(mut self, capacity: usize) -> Vec<bool> {
        let mut rooms: Vec<_> =
            (0..self.points.len()).map(|point| Some(self.room(point))).collect();
        for _ in capacity..rooms.len() {
            let left =
                rooms.iter().enumerate().rev().filter_map(|(point, room)| Some((point, (*room)?)));
            let Some((dropped, _)) = left.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            rooms[dropped] = None;
            for axis in &mut self.axes {
                let [below, above] = axis.sides[dropped];
                below.inspect(|&below| axis.sides[below][1] = above);
                above.inspect(|&above| axis.sides[above][0] = below);
            }
            for neighbour in self.axes.iter().flat_map(|axis| axis.sides[dropped]).flatten() {
                rooms[neighbour] = Some(self.room(neighbour));
            }
        }
        rooms.iter().map(Option::is_some).collect()
    }

    fn room(&self, point: usize) -> f64 {
        let gap = |(objective, axis): (usize, &Axis)| match axis.sides[point] {
            [Some(below), Some(above)] => {
                let gap = self.points[above][objective] - self.points[below][objective];
                // `max` turns the NaN between two infinite scores into no room.
                (gap * axis.scale).max(0.0)
            }
            _ => f64::INFINITY,
        };
        self.axes.iter().enumerate().map(gap).sum()
    }
}
