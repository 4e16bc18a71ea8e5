"use strict";
// Where the members of a complex go: stress majorisation (Gansner, Koren and North 2004), then
// boxes pushed apart. Nothing is random, so a complex always looks the same.

const STRESS_ROUNDS = 150;
const SEPARATION_ROUNDS = 200;
const BOX_GAP = 9;

/** The length of the shortest path between every two nodes. Weak edges are longer. */
function pathLengths(size, edges) {
  const heaviest = edges.reduce((most, edge) => Math.max(most, edge.weight), 0) || 1;
  const lengths = Array.from({ length: size }, () => new Float64Array(size).fill(Infinity));
  for (const { from, to, weight } of edges) {
    lengths[from][to] = lengths[to][from] = 1.35 - 0.35 * (weight / heaviest);
  }
  for (let via = 0; via < size; via++) {
    for (const row of lengths) {
      for (let to = 0; to < size; to++) row[to] = Math.min(row[to], row[via] + lengths[via][to]);
    }
  }
  const longest = Math.max(1, ...lengths.map((row) => Math.max(...row.filter(Number.isFinite))));
  // The root keeps chains and loose parts from leaving the rest too little room.
  return lengths.map((row) => row.map((length) => Math.min(length, longest + 0.5) ** 0.75));
}

/** Moves each point in turn to where its distances to the others fit best. */
function relax(points, lengths) {
  points.forEach((point, index) => {
    let [x, y, total] = [0, 0, 0];
    points.forEach((other, position) => {
      if (other === point) return;
      const length = lengths[index][position];
      const [dx, dy] = [point.x - other.x, point.y - other.y];
      const stretch = length / (Math.sqrt(dx * dx + dy * dy) || 1);
      const pull = 1 / (length * length);
      x += pull * (other.x + dx * stretch);
      y += pull * (other.y + dy * stretch);
      total += pull;
    });
    if (total > 0) [point.x, point.y] = [x / total, y / total];
  });
}

/** Turns the points so that their longest extent is horizontal. */
function layFlat(points) {
  const mean = (value) => points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const [x, y] = [mean((p) => p.x), mean((p) => p.y)];
  const covariance = mean((p) => (p.x - x) * (p.y - y));
  const angle =
    Math.atan2(
      2 * covariance,
      mean((p) => (p.x - x) ** 2 - (p.y - y) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (const p of points) [p.x, p.y] = [p.x * cos + p.y * sin, p.y * cos - p.x * sin];
}

/** Stretches one coordinate over a span around zero, but by no more than `most`. */
function spread(points, axis, span, most) {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const scale = Math.min(most, span / (high - low));
  for (const point of points) point[axis] = (point[axis] - (low + high) / 2) * scale;
}

/** Pushes overlapping boxes apart along the shorter way, and tells whether any overlapped. */
function separate(boxes) {
  let moved = false;
  boxes.forEach((a, index) => {
    for (const b of boxes.slice(index + 1)) {
      const x = (a.width + b.width) / 2 + BOX_GAP - Math.abs(a.x - b.x);
      const y = (a.height + b.height) / 2 + BOX_GAP - Math.abs(a.y - b.y);
      if (x <= 0 || y <= 0) continue;
      const [axis, depth] = x < y ? ["x", x] : ["y", y];
      const push = (depth / 2 + 0.5) * (a[axis] < b[axis] ? -1 : 1);
      a[axis] += push;
      b[axis] -= push;
      moved = true;
    }
  });
  return moved;
}

/** Gives each of `boxes`, which have a width and a height, a centre `x` and `y` around zero. */
function layOut(boxes, edges) {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  boxes.forEach((box, index) => {
    const radius = Math.sqrt((index + 0.5) / boxes.length);
    [box.x, box.y] = [
      radius * Math.cos(index * goldenAngle),
      radius * Math.sin(index * goldenAngle),
    ];
  });
  const lengths = pathLengths(boxes.length, edges);
  for (let round = 0; round < STRESS_ROUNDS; round++) relax(boxes, lengths);
  layFlat(boxes);

  const area = boxes.reduce((sum, box) => sum + (box.width + BOX_GAP) * (box.height + BOX_GAP), 0);
  const width = Math.max(410, Math.sqrt(area * 3.6));
  spread(boxes, "x", width, width * 0.6);
  spread(boxes, "y", width * 0.66, width * 0.42);
  for (let round = 0; round < SEPARATION_ROUNDS && separate(boxes); round++);
}
