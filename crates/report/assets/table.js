"use strict";
// The list of complexes. Only one page of it is in the document, which keeps it quick.

const PAGE_ROWS = 15;
const MEMBERS_IN_ROW = 30;
const NOVELTY_ORDER = ["known", "extended", "novel"];

function summaryCell(complex, words, mostMembers) {
  const shown = soughtFirst(complex.members, words).slice(0, mostMembers);
  const names = separated(
    shown.map((member) => memberLabel(member, words)),
    ", ",
  );
  return [
    complex.label && html("div", { title: complex.label }, complex.label),
    html("div", {}, names, complex.members.length > shown.length && ", …"),
  ];
}

function referenceCell(complex) {
  const name = complex.closest?.name;
  return [
    html("div", {}, noveltyBadge(complex)),
    name != null && html("div", { title: name }, name),
  ];
}

/** The columns that some complex has a value in. A `falling` one is first sorted from the top. */
function tableColumns(complexes) {
  const measure = (title, width, key) => ({
    title,
    width,
    key,
    falling: true,
    cell: (c) => share(key(c)),
  });
  const labelled = complexes.some((complex) => complex.label);
  const columns = [
    { title: "#", width: 44, key: (c) => c.id, cell: (c) => complexLink(c, c.id) },
    {
      title: labelled ? "GO label and members" : "Members",
      text: true,
      key: (c) => (labelled ? c.label : c.members[0]?.protein.label),
      cell: summaryCell,
    },
    { ...measure("Size", 50, (c) => c.members.length), cell: (c) => count(c.members.length) },
    measure("Density", 66, (c) => c.density),
    measure("Cohesiveness", 100, (c) => c.cohesiveness),
    measure("Confidence", 86, (c) => c.confidence),
    {
      title: "GO q",
      width: 64,
      key: (c) => c.go?.q_value,
      cell: (c) => c.go && chance(c.go.q_value),
    },
    {
      title: "Closest known",
      width: 140,
      text: true,
      key: (c) => c.novelty && `${NOVELTY_ORDER.indexOf(c.novelty)} ${c.closest?.name ?? ""}`,
      cell: referenceCell,
    },
  ];
  return columns.filter((column) => complexes.some((complex) => column.key(complex) != null));
}

const compareText = new Intl.Collator("en", { numeric: true }).compare;

class ComplexTable {
  /** The words of the current search. */
  words = [];
  /** The complexes that match them, in the current order. */
  matches;
  #sorted;
  #columns;
  #order;
  #page = 0;
  #open;

  constructor(complexes) {
    this.#sorted = complexes.slice();
    this.#columns = tableColumns(complexes);
    for (const column of this.#columns) {
      column.kind = column.text ? "text" : "number";
      const button = html("button", { click: () => this.#sortBy(column) }, column.title);
      const style = column.width && `width: ${column.width}px`;
      column.heading = html("th", { class: column.kind, scope: "col", style }, button);
    }
    byId("complexes").tHead.append(
      html(
        "tr",
        {},
        this.#columns.map((column) => column.heading),
      ),
    );
    byId("previous").addEventListener("click", () => this.#show(this.#page - 1));
    byId("next").addEventListener("click", () => this.#show(this.#page + 1));
    addEventListener("beforeprint", () => this.#fill(0, this.matches.length, Infinity));
    addEventListener("afterprint", () => this.#show(this.#page));
    this.#sortBy(this.#columns[0]);
  }

  /** Keeps the complexes that have every word of a query. */
  search(words) {
    this.words = words;
    this.#filter();
  }

  /** Marks a complex as the open one, and turns to its page if it is listed. */
  mark(complex) {
    this.#open = complex;
    const position = this.matches.indexOf(complex);
    const page = position < 0 ? this.#page : Math.floor(position / PAGE_ROWS);
    if (page !== this.#page) this.#show(page);
    for (const row of byId("complexes").tBodies[0].rows) {
      row.classList.toggle("open", row.dataset.id === String(complex.id));
    }
  }

  /** Sorts by a column, or reverses it. Empty cells go last and ties go by rank, either way. */
  #sortBy(column) {
    const falling = this.#order?.column === column ? !this.#order.falling : Boolean(column.falling);
    this.#order?.column.heading.removeAttribute("aria-sort");
    column.heading.setAttribute("aria-sort", falling ? "descending" : "ascending");
    this.#order = { column, falling };
    const compare = (a, b) => {
      if (a == null || b == null) return (a == null) - (b == null);
      return (column.text ? compareText(a, b) : a - b) * (falling ? -1 : 1);
    };
    this.#sorted.sort((a, b) => compare(column.key(a), column.key(b)) || a.id - b.id);
    this.#filter();
  }

  #filter() {
    this.matches = this.#sorted.filter((complex) => isMatch(complex, this.words));
    this.#show(0);
  }

  #show(page) {
    this.#page = page;
    const end = Math.min(this.matches.length, (page + 1) * PAGE_ROWS);
    byId("previous").disabled = page === 0;
    byId("next").disabled = end === this.matches.length;
    this.#fill(page * PAGE_ROWS, end, MEMBERS_IN_ROW);
  }

  #fill(start, end, mostMembers) {
    const range = `${count(start + 1)}–${count(end)} of ${count(this.matches.length)}`;
    byId("range").textContent = end > 0 ? range : "No match";
    const rows = this.matches.slice(start, end).map((complex) => this.#row(complex, mostMembers));
    byId("complexes").tBodies[0].replaceWith(html("tbody", {}, rows));
  }

  #row(complex, mostMembers) {
    const cells = this.#columns.map((column) =>
      html("td", { class: column.kind }, column.cell(complex, this.words, mostMembers)),
    );
    const click = () => (location.hash = `complex-${complex.id}`);
    return html(
      "tr",
      { "data-id": complex.id, class: complex === this.#open ? "open" : null, click },
      cells,
    );
  }
}
