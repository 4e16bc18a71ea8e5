"use strict";
// Making elements and writing numbers. Text reaches the page only as text nodes and attributes.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) element.append(child);
  }
  return element;
}

/** An element. A function among its attributes is a listener; null and false children are skipped. */
function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const byId = (id) => document.getElementById(id);
const count = new Intl.NumberFormat("en-GB").format;
const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
const share = (value) => (value == null ? "" : value.toFixed(2));
const significant = (value) => String(Number(value.toPrecision(3)));
const separated = (items, separator) => items.map((item, index) => [index > 0 && separator, item]);

/** A q value, with a power of ten if it is small. */
function chance(value) {
  if (value >= 0.001) return value.toFixed(3);
  if (value < 1e-300) return ["<10", html("sup", {}, "−300")];
  const [digit, power] = value.toExponential(0).split("e-");
  return [`${digit}×10`, html("sup", {}, `−${power}`)];
}

function saveSvg(picture, name) {
  const file = new Blob([new XMLSerializer().serializeToString(picture)], {
    type: "image/svg+xml",
  });
  html("a", { href: URL.createObjectURL(file), download: `${name}.svg` }).click();
}
