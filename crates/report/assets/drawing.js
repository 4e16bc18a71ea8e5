"use strict";
// One complex as SVG. Its looks are attributes, so that a saved copy needs no style sheet.

const FONT = "Helvetica, Arial, sans-serif";
const LONGEST_LABEL = 16;
const MEMBER_LOOKS = {
  core: { fill: "#0067a3", stroke: "#0067a3", text: "#fff" },
  attachment: { fill: "#e8f2f9", stroke: "#0067a3", text: "#1f2933" },
};
const SHARED_LOOK = { fill: "#fff", stroke: "#e69f00", "stroke-width": 2.5 };
const EDGE_COLOUR = "#52606d";

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `12px ${FONT}`;
const textWidth = (text) => ruler.measureText(text).width;

/** A long name loses its middle, since names tend to differ at their ends. */
function shortened(label) {
  const letters = [...label];
  if (letters.length <= LONGEST_LABEL) return label;
  return [...letters.slice(0, 6), "…", ...letters.slice(7 - LONGEST_LABEL)].join("");
}

function pill(width, height, { fill, stroke, "stroke-width": thickness }) {
  const shape = { x: -width / 2, y: -height / 2, width, height, rx: height / 2 };
  return svg("rect", { ...shape, fill, stroke, "stroke-width": thickness });
}

const placed = (x, y) => ({ transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` });
const isShared = (member) => member.protein.complexes.length > 1;

/** The look of an edge whose weight is a share of the heaviest. Crowded edges are fainter. */
function edgeLook(strength, edgesPerMember) {
  const ink = Math.min(1, (2.5 / edgesPerMember) ** 0.7);
  return {
    stroke: EDGE_COLOUR,
    "stroke-width": (0.7 + 2.1 * strength ** 2).toFixed(2),
    "stroke-opacity": ((0.3 + 0.4 * strength) * ink).toFixed(2),
  };
}

function drawMember({ member, text, lines, x, y, width, height }, words, search) {
  const { label, name, complexes } = member.protein;
  const look = MEMBER_LOOKS[member.role ?? "core"];
  const hint = `${label === name ? name : `${label} (${name})`}: click to list its complexes`;
  const light = (on) => () => lines.forEach((line) => line.classList.toggle("lit", on));
  const listeners = {
    click: () => search(name),
    mouseenter: light(true),
    mouseleave: light(false),
  };
  const kinds = ["protein", member.role, isSought(member, words) ? "sought" : null];
  return svg(
    "g",
    { ...placed(x, y), class: kinds.join(" "), ...listeners },
    svg("title", {}, hint),
    complexes.length > 1 && pill(width + 6, height + 6, SHARED_LOOK),
    pill(width, height, look),
    svg("text", { y: 4.2, fill: look.text, "text-anchor": "middle" }, text),
  );
}

/** A row of keys, each a swatch and its meaning, centred on zero. */
function drawLegend(keys) {
  const widths = keys.map(([, meaning]) => textWidth(meaning) + 44);
  let x = 18 - widths.reduce((sum, width) => sum + width, 0) / 2;
  return keys.map(([swatch, meaning], index) => {
    const key = svg(
      "g",
      placed(x, 0),
      swatch,
      svg("text", { x: 17, y: 4, fill: "#5b6773" }, meaning),
    );
    x += widths[index];
    return key;
  });
}

function memberKeys(members) {
  const has = (role) => members.some((member) => member.role === role);
  return [
    has("core") && [pill(22, 12, MEMBER_LOOKS.core), "core"],
    has("attachment") && [pill(22, 12, MEMBER_LOOKS.attachment), "attached"],
    members.some(isShared) && [pill(22, 12, SHARED_LOOK), "shared"],
  ].filter(Boolean);
}

/** Draws some members. `search` is called with the name of one that is clicked. */
function drawComplex(members, weighted, words, search) {
  const edges = edgesAmong(members);
  const boxes = members.map((member) => {
    const text = shortened(member.protein.label);
    return {
      member,
      text,
      lines: [],
      width: Math.max(28, Math.ceil(textWidth(text)) + 16),
      height: 22,
    };
  });
  layOut(boxes, edges);

  const weights = edges.map((edge) => edge.weight);
  const [lightest, heaviest] = [Math.min(...weights), Math.max(...weights)];
  const strength = (weight) => (weighted ? weight / (heaviest || 1) : 0.6);
  const look = (weight) => edgeLook(strength(weight), edges.length / members.length);
  const lines = edges.map(({ from, to, weight }) => {
    const [a, b] = [boxes[from], boxes[to]];
    const [x1, y1, x2, y2] = [a.x, a.y, b.x, b.y].map((value) => value.toFixed(1));
    const pair = `${a.member.protein.label} – ${b.member.protein.label}`;
    const hint = svg("title", {}, weighted ? `${pair}: ${significant(weight)}` : pair);
    const line = svg("line", { x1, y1, x2, y2, ...look(weight) }, hint);
    [a, b].forEach((box) => box.lines.push(line));
    return line;
  });
  const scale =
    weighted && edges.length > 0 ? [...new Set([lightest, heaviest].map(significant))] : [];
  const edgeKey = (text) => [
    svg("path", { d: "M-11 0h22", ...edgeLook(strength(Number(text)), 1) }),
    `weight ${text}`,
  ];
  const legend = drawLegend([...memberKeys(members), ...scale.map(edgeKey)]);

  const reach = (least, edge) => Math.ceil(Math.max(least, ...boxes.map(edge)) + 8);
  const right = reach(252, (box) => Math.abs(box.x) + box.width / 2);
  const down = reach(150, (box) => Math.abs(box.y) + box.height / 2);
  // A large complex is shown smaller, but its legend should not be.
  const zoom = right / 260;
  const [width, height] = [2 * right, Math.ceil(2 * down + 28 * zoom)];
  return svg(
    "svg",
    {
      width,
      height,
      viewBox: `${-right} ${-down} ${width} ${height}`,
      "font-family": FONT,
      "font-size": 12,
      role: "img",
      "aria-label": "The members and their interactions",
    },
    svg("rect", { x: -right, y: -down, width, height, fill: "#fff" }),
    lines,
    boxes.map((box) => drawMember(box, words, search)),
    svg("g", { transform: `translate(0 ${down + 16 * zoom}) scale(${zoom})` }, legend),
  );
}
