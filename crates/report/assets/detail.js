"use strict";
// The panel of the open complex: what it is, its drawing and its members.

const MOST_DRAWN = 100;
const MEMBERS_AT_ONCE = 300;
const MOST_LINKS = 12;
const ROLE_NAMES = { core: "core", attachment: "attached" };

/** Each member with the number and weight of its edges inside the complex, the heaviest first. */
function rankMembers(complex, edges) {
  const members = complex.members.map((member) => ({ ...member, partners: 0, strength: 0 }));
  for (const { from, to, weight } of edges) {
    for (const member of [members[from], members[to]]) {
      member.partners += 1;
      member.strength += weight;
    }
  }
  return members.sort((a, b) => b.strength - a.strength);
}

function describe(complex, edges) {
  const { go, closest, members, confidence } = complex;
  const line = (...parts) => html("p", {}, parts);
  const aside = (...parts) => html("span", { class: "muted" }, parts);
  const measures = [
    counted(members.length, "protein"),
    counted(edges.length, "interaction"),
    `density ${share(complex.density)}`,
    `cohesiveness ${share(complex.cohesiveness)}`,
    confidence != null && `confidence ${share(confidence)}`,
  ];
  const carriers =
    go &&
    `on ${counted(go.hits, "member")} and ${counted(go.term_size - go.hits, "other protein")}`;
  const overlap =
    closest &&
    ` · ${closest.shared} of its ${closest.size} proteins are here, overlap ${share(closest.overlap)}`;
  return [
    line(aside(measures.filter(Boolean).join(" · "))),
    go && line(go.id, aside(` · ${carriers}, q `, chance(go.q_value))),
    complex.novelty &&
      line(
        noveltyBadge(complex),
        " ",
        closest ? [closest.name, aside(overlap)] : aside("shares no protein with the reference"),
      ),
  ];
}

/** Links to the other complexes that hold a protein. */
function otherComplexes(protein, complex, search) {
  const others = protein.complexes.filter((other) => other !== complex);
  const links = others.slice(0, MOST_LINKS).map((other) => complexLink(other, `#${other.id}`));
  const rest = others.length - links.length;
  const more = html(
    "button",
    { class: "link", click: () => search(protein.name) },
    `${count(rest)} more`,
  );
  return separated(rest > 0 ? [...links, more] : links, ", ");
}

function memberTable(complex, members, words, search) {
  const added = new Set(complex.closest?.added);
  const some = (test) => members.some(test);
  const columns = [
    ["Protein", "", (member) => memberLabel(member, words)],
    some(({ protein }) => protein.label !== protein.name) && [
      "Name",
      "muted",
      (member) => member.protein.name,
    ],
    some((member) => member.role) && ["Role", "", (member) => ROLE_NAMES[member.role]],
    some((member) => member.support != null) && [
      "Support",
      "number",
      (member) => share(member.support),
    ],
    ["Partners", "number", (member) => count(member.partners)],
    added.size > 0 && [
      "In known",
      "",
      (member) => (added.has(member.protein.name) ? html("b", {}, "no") : "yes"),
    ],
    some(isShared) && ["Also in", "", (member) => otherComplexes(member.protein, complex, search)],
  ].filter(Boolean);

  const body = html("tbody", {});
  const more = html("button", { class: "link", click: extend });
  function extend() {
    const row = (member) =>
      html(
        "tr",
        {},
        columns.map(([, kind, cell]) => html("td", { class: kind }, cell(member))),
      );
    body.append(...members.slice(body.rows.length, body.rows.length + MEMBERS_AT_ONCE).map(row));
    more.textContent = `List more (${count(members.length - body.rows.length)} left)`;
    more.hidden = body.rows.length === members.length;
  }
  extend();
  const head = html(
    "tr",
    {},
    columns.map(([title, kind]) => html("th", { class: kind }, title)),
  );
  return html("div", { class: "scroll" }, html("table", {}, html("thead", {}, head), body), more);
}

/** The contents of the panel. `words` are those of the current search, and `search` starts one. */
function complexDetail(complex, weighted, words, search) {
  const edges = edgesAmong(complex.members);
  const members = rankMembers(complex, edges);
  const drawing = drawComplex(members.slice(0, MOST_DRAWN), weighted, words, search);
  const save = () => saveSvg(drawing, `complex-${complex.id}`);
  return [
    html(
      "div",
      { class: "heading" },
      html("h2", {}, `Complex ${complex.id}`, complex.label && `: ${complex.label}`),
      html("button", { class: "link", click: save }, "Save SVG"),
    ),
    describe(complex, edges),
    members.length > MOST_DRAWN &&
      html(
        "p",
        { class: "notice" },
        `Only the ${MOST_DRAWN} best connected of ${count(members.length)} members are drawn.`,
      ),
    drawing,
    memberTable(complex, soughtFirst(members, words), words, search),
  ];
}
