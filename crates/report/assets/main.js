"use strict";
// Joins the table, the search box and the panel. The address names the open complex, so that
// links to one and the Back button work.

function explore({ complexes, weighted, names }) {
  const table = new ComplexTable(complexes);
  let current;

  function open(complex) {
    current = complex;
    table.mark(complex);
    byId("detail").replaceChildren();
    filled(byId("detail"), {}, complexDetail(complex, weighted, table.words, search));
  }

  function search(query) {
    if (byId("search").value !== query) byId("search").value = query;
    table.search(queryWords(query, names));
    if (table.matches.length === 0) return;
    if (!table.matches.includes(current)) {
      [current] = table.matches;
      history.replaceState(null, "", `#complex-${current.id}`);
    }
    open(current);
  }

  const addressed = () => complexes.find((complex) => location.hash === `#complex-${complex.id}`);
  addEventListener("hashchange", () => {
    const complex = location.hash ? addressed() : complexes[0];
    if (!complex) return;
    open(complex);
    byId("detail").querySelector("svg").scrollIntoView({ block: "nearest" });
  });
  byId("search").addEventListener("input", (event) => search(event.target.value));
  open(addressed() ?? complexes[0]);
}

for (const button of document.querySelectorAll("[data-save]")) {
  const chart = button.closest("figure").querySelector("svg");
  button.addEventListener("click", () => saveSvg(chart, button.dataset.save));
}
if (byId("data")) explore(readResult(JSON.parse(byId("data").textContent)));
