// Positions that are not of a game, such as a test suite's.

function drawPosition({ id, task, solved, points, steps: [step] }) {
  const side = step.fen.includes(" w ") ? 0 : 1;
  return make("figure", {}, make("h2", {}, id),
    drawBoard(menOf(step.fen), { flipped: side === 1, arrows: [[step.lines[0]?.[0], "good"]] }),
    make("figcaption", {},
      make("p", {}, solved !== undefined && make("b", { class: solved ? "good" : "blunder" }, solved ? "Solved " : "Not solved "),
        dotted(`${SIDES[side]} to move`, task, step.outcome?.replace("_", " "), points !== undefined && plural(points, "point"))),
      step.lines.map(([, value, line]) => make("p", {}, make("b", {}, value), " ", faint(line)))));
}

function viewPositions({ positions }, query) {
  const [box, count, more] = [make("div", { class: "diagrams" }), make("p", { class: "faint count", role: "status" }), make("div")];
  const hasProblems = positions.some(({ solved }) => solved !== undefined);
  const form = drawFilters(query, "Name or FEN", {
    ...(hasProblems && { solved: ["Solved", [["", "Any"], ["true", "Yes"], ["false", "No"]]] }),
    order: ["Sort by", [["", "The input's order"], ["-1", "White's best first"], ["1", "Black's best first"]]],
  }, update);

  function update() {
    const { search, solved, order } = form.read();
    const listed = positions.filter((position) => (!solved || `${position.solved}` === solved) &&
      hasWords(position.text ??= searchable(`${position.id} ${position.last} ${position.task}`), search));
    if (order) listed.sort((one, other) => order * (one.steps[0].share - other.steps[0].share));
    count.textContent = `${listed.length.toLocaleString("en")} of ${plural(positions.length, "position")}`;
    fill(more, paged(box, listed, 48, drawPosition));
  }
  update();
  return { node: make("section", { class: "card" }, form, count, box, more) };
}
