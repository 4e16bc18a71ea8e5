"use strict";
// The result that the page holds, as linked objects.

function readResult(data) {
  const proteins = new Map();
  for (const [number, name, symbol, edges] of data.proteins) {
    const words = `${name}\n${symbol ?? ""}`.toLowerCase();
    proteins.set(number, { number, name, label: symbol ?? name, words, edges, complexes: [] });
  }
  for (const complex of data.complexes) {
    complex.members = complex.members.map(([number, role, support]) => {
      const protein = proteins.get(number);
      protein.complexes.push(complex);
      return { protein, role, support };
    });
    const about = [complex.go?.id, complex.go?.name, complex.closest?.name, complex.novelty];
    const members = complex.members.map((member) => member.protein.words);
    complex.words = about.concat(members).join("\n").toLowerCase();
    complex.label = complex.go && (complex.go.name || complex.go.id);
  }
  return data;
}

/** The edges among some members, as `{from, to, weight}` with positions in that list. */
function edgesAmong(members) {
  const positions = new Map(members.map((member, position) => [member.protein.number, position]));
  const edges = [];
  members.forEach((member, from) => {
    for (const [other, weight] of member.protein.edges) {
      if (positions.has(other)) edges.push({ from, to: positions.get(other), weight });
    }
  });
  return edges;
}

/** Whether a member is one that the words of a search ask for. */
const isSought = (member, words) => words.some((word) => member.protein.words.includes(word));

/** The members with those that are sought in front. */
function soughtFirst(members, words) {
  return members.slice().sort((a, b) => isSought(b, words) - isSought(a, words));
}

/** A member's label, marked if it is sought. */
function memberLabel(member, words) {
  return isSought(member, words) ? html("mark", {}, member.protein.label) : member.protein.label;
}

const complexLink = (complex, text) =>
  html("a", { href: `#complex-${complex.id}`, title: complex.label }, text);
const noveltyBadge = (complex) => html("span", { class: `badge ${complex.novelty}` }, complex.novelty);
