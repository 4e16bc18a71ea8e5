"use strict";
// The result that the page holds, as linked objects.

function readResult(data) {
  const proteins = new Map();
  for (const [number, name, symbol, edges] of data.proteins) {
    const label = symbol ?? name;
    const keys = [name.toLowerCase(), label.toLowerCase()];
    proteins.set(number, { number, name, label, keys, edges, complexes: [] });
  }
  for (const complex of data.complexes) {
    complex.members = complex.members.map(([number, role, support]) => {
      const protein = proteins.get(number);
      protein.complexes.push(complex);
      return { protein, role, support };
    });
    const about = [complex.go?.id, complex.go?.name, complex.closest?.name, complex.novelty];
    complex.about = about.join("\n").toLowerCase();
    complex.label = complex.go && (complex.go.name || complex.go.id);
  }
  const names = new Set([...proteins.values()].flatMap((protein) => protein.keys));
  return { complexes: data.complexes, weighted: data.weighted, names };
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

/** The words of a query. One that is a protein's whole name means only that: SEC1 is not SEC10. */
function queryWords(query, names) {
  const text = query.trim().toLowerCase();
  const words = names.has(text) ? [text] : text.split(/\s+/).filter(Boolean);
  return words.map((word) => ({ text: word, whole: names.has(word) }));
}

/** Whether some word of a query names a member. */
function isSought(member, words) {
  const fits = (key) =>
    words.some(({ text, whole }) => (whole ? key === text : key.includes(text)));
  return member.protein.keys.some(fits);
}

/** Whether a complex has every word of a query, among its members or in what is said of it. */
function isMatch(complex, words) {
  const inMembers = (word) => complex.members.some((member) => isSought(member, [word]));
  return words.every((word) => complex.about.includes(word.text) || inMembers(word));
}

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
const noveltyBadge = (complex) =>
  html("span", { class: `badge ${complex.novelty}` }, complex.novelty);
