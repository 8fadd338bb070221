"use strict";
// Draws the report. What comes from a transcript enters the page only as text nodes.

const VERDICTS = { allow: "would run unasked", unknown: "left to the agent", ask: "would be asked about", deny: "would be refused" };
const OUTCOMES = { ran: "It ran", held: "Ambit stopped it", refused: "It was refused" };
const ROWS_PER_PAGE = 50;
const MOST_COLUMNS = 60;
const MOST_BARS = 200;
const DAY = 86400000;

const byId = (id) => document.getElementById(id);
const grouped = (number) => number.toLocaleString("en-US");
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);

// Control characters and direction overrides could make a command look like another.
const visible = (text) =>
  text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter(Boolean).map((child) => (typeof child === "string" ? visible(child) : child)));
  return node;
}
const quiet = (text) => text && element("p", "quiet", text);

const report = JSON.parse(byId("report-data").textContent);
const calls = byId("call-data").textContent.split("\n").filter(Boolean).map((line) => JSON.parse(line));
byId("call-data").remove();

const fromHome = (folder) => (`${folder}/`.startsWith(`${report.home}/`) ? `~${folder.slice(report.home.length)}` : folder);

// Charts

// `parts` maps a colour's class to a count.
function bar(parts, most, dimension = "width") {
  const shown = Object.entries(parts).filter(([, count]) => count > 0);
  const node = element("div", "bar", ...shown.map(([tone, count]) => {
    const part = element("span", tone);
    part.style[dimension] = `${(100 * count) / most}%`;
    return part;
  }));
  node.role = "img";
  node.title = shown.map(([tone, count]) => `${grouped(count)} ${shown.length > 1 ? tone : ""}`.trim()).join(", ") || "0";
  return node;
}

// Each entry is a label and the parts of its bar.
function chart(entries) {
  const totalOf = ([, parts]) => sum(Object.values(parts), Number);
  const most = Math.max(1, ...entries.map(totalOf));
  return element("div", "chart", ...entries.flatMap((entry) =>
    [element("div", "", entry[0]), bar(entry[1], most), element("div", "", grouped(totalOf(entry)))]));
}

function fill(id, hasContent, content) {
  byId(id).hidden = !hasContent;
  if (hasContent) byId(id).append(...content().filter(Boolean));
}

function timeline(days) {
  const offsetOf = (day) => (Date.parse(day.name) - Date.parse(days[0].name)) / DAY;
  const length = offsetOf(days.at(-1)) + 1;
  const step = Math.ceil(length / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(length / step) }, () => ({ allow: 0, unknown: 0, ask: 0, deny: 0 }));
  for (const day of days) {
    for (const verdict in VERDICTS) columns[Math.floor(offsetOf(day) / step)][verdict] += day.verdicts[verdict];
  }
  const most = Math.max(...columns.map((column) => sum(Object.values(column), Number)));
  const scale = `up to ${counted(most, "call")} in ${step === 1 ? "a day" : counted(step, "day")}`;
  return [element("div", "timeline", ...columns.map((column) => bar(column, most, "height"))),
          element("div", "ends", quiet(days[0].name), quiet(scale), quiet(days.at(-1).name))];
}

function verdictCard([verdict, meaning]) {
  const count = report.verdicts[verdict];
  const share = (count / Math.max(1, report.calls)).toLocaleString("en-US", { style: "percent", maximumFractionDigits: 1 });
  const card = element("button", `card ${verdict}`, element("span", "verdict", verdict),
    element("strong", "", grouped(count)), element("span", "quiet", `${share} ${meaning}`));
  card.onclick = () => {
    byId("show").value = verdict;
    search();
    byId("calls").scrollIntoView();
  };
  return card;
}

function suggestion(rule) {
  const others = rule.saves_with_others ? `, and ${grouped(rule.saves_with_others)} more with other rules here` : "";
  return element("div", "suggestion",
    element("p", "", element("span", "verdict allow", `allow ${rule.kind} `), element("code", "", rule.pattern)),
    element("p", "", `Saves ${counted(rule.saves, "prompt")}${others}. Admits: `,
      ...rule.admits.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part))),
    ...rule.examples.map((example) => element("code", "quiet example", example)));
}

function drawSummary() {
  const { prompts, days, suggestions } = report;
  const period = days.length ? `, from ${days[0].name} to ${days.at(-1).name}` : "";
  byId("summary").textContent = `${counted(report.calls, "call")} in ${counted(report.files, "file")}${period}, judged again. ` +
    `Risky calls that ran: ${grouped(report.risky.calls)}. Today's files had a say in ${counted(report.depend_on_files, "verdict")}.`;
  byId("verdicts").append(...Object.entries(VERDICTS).map(verdictCard));
  byId("notes").append(...report.notes.map((note) => element("li", "", note)));

  const edits = prompts.spared_edits ? ` (${grouped(prompts.spared_edits)} for file edits)` : "";
  fill("prompts", prompts.calls_compared, () => [
    chart([["Without Ambit", { plain: prompts.without_ambit }], ["With Ambit", { allow: prompts.with_ambit }]]),
    element("p", "", `Ambit spares ${counted(prompts.spared, "prompt")}${edits} and adds ${grouped(prompts.added)}.`)]);
  fill("days", days.length > 1, () => timeline(days));
  for (const id of ["agents", "projects"]) {
    fill(id, report[id].length, () => [chart(report[id].slice(0, MOST_BARS).map((tally) => [fromHome(tally.name), tally.verdicts]))]);
  }
  const toneOf = (cause) => ({ unknown: "unknown", agent: "plain" })[cause] ?? "ask";
  fill("causes", report.causes.length, () => [chart(report.causes.map(({ subject, message, cause, prompts }) =>
    [element("span", "", element("code", "", subject), element("span", "quiet", ` ${message}`)), { [toneOf(cause)]: prompts }]))]);
  fill("suggestions", suggestions, () => [
    quiet(`${counted(suggestions.rules.length, "rule")} would remove ${grouped(suggestions.saves)} of the ` +
      `${counted(report.remaining_prompts, "remaining prompt")}.`),
    ...suggestions.rules.map(suggestion)]);
}

// The table of calls

// Each has a label and gives its rows, strictest first.
const VIEWS = {
  risky: ["Risky calls that ran", () => report.risky.rows],
  ...(report.against && { changed: ["Changed by the other policy", () => report.against.rows] }),
  ...Object.fromEntries(Object.keys(VERDICTS).map((verdict) =>
    [verdict, [`Verdict: ${verdict}`, () => calls.filter((row) => row.verdict === verdict)]])),
  refused: ["Refused at the time", () => calls.filter((row) => row.outcome === "refused")],
  files: ["Depends on today's files", () => calls.filter((row) => row.depends_on_files)],
};
const ORDERS = {
  latest: ({ time: a = "" }, { time: b = "" }) => (a < b) - (a > b),
  frequent: (a, b) => b.count - a.count,
};

let found = [];
let page = 0;

function tableRow(row) {
  const verdictOf = ({ verdict }, sign) => element("p", `verdict ${verdict}`, sign, verdict);
  const time = row.time && new Date(row.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return element("tr", "",
    element("td", "", verdictOf(row), row.against && verdictOf(row.against, "→ "),
      quiet(row.count > 1 && counted(row.count, "time"))),
    element("td", "", element("code", "", row.call), ...row.reasons.map(quiet),
      ...(row.against?.reasons ?? []).map((reason) => quiet(`→ ${reason}`)),
      quiet(row.depends_on_files && "This verdict depends on today's files.")),
    element("td", "", quiet(`${row.agent} in ${fromHome(row.project)}`), quiet([OUTCOMES[row.outcome], time].filter(Boolean).join(" · "))));
}

function turnTo(number) {
  const pages = Math.max(1, Math.ceil(found.length / ROWS_PER_PAGE));
  page = number;
  byId("rows").replaceChildren(...found.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE).map(tableRow));
  byId("page").textContent = `Page ${grouped(page + 1)} of ${grouped(pages)}`;
  byId("previous").disabled = page === 0;
  byId("next").disabled = page === pages - 1;
}

function search() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const agent = byId("agent").value;
  const textOf = (row) =>
    (row.searched ??= [row.call, fromHome(row.project), ...row.reasons, ...(row.against?.reasons ?? [])].join("\n").toLowerCase());
  const rows = VIEWS[byId("show").value]?.[1]() ?? calls;
  found = rows.filter((row) => (!agent || row.agent === agent) && words.every((word) => textOf(row).includes(word)));
  if (byId("order").value in ORDERS) found.sort(ORDERS[byId("order").value]);
  byId("found").textContent = `${counted(sum(found, (row) => row.count), "call")} in ${counted(found.length, "row")}`;
  turnTo(0);
}

function setUpTable() {
  for (const [name, [label]] of Object.entries(VIEWS)) byId("show").add(new Option(label, name));
  for (const { name } of report.agents) byId("agent").add(new Option(name, name));
  if (report.against) byId("show").value = "changed";
  byId("filters").oninput = byId("filters").onchange = (event) => {
    // A search box also reports a change when it loses the focus, which must not turn the page back.
    if ((event.type === "input") === (event.target.id === "search")) search();
  };
  byId("filters").onsubmit = (event) => event.preventDefault();
  for (const [id, step] of [["previous", -1], ["next", 1]]) {
    byId(id).onclick = () => {
      turnTo(page + step);
      byId("calls").scrollIntoView();
    };
  }
  search();
}

drawSummary();
setUpTable();
