// Tables, lists of facts, and the record of each item.

#import "style.typ": *

#let tables = counter("table")
#let least-start = 28mm

#let caption(kind, count, body) = small(size: 8pt)[#count.step()*#kind #context annex.get()#context count.display().* #words(body)]

#let bar(cell) = box(width: 100%, height: 5.5pt, {
  let reach = 50% * cell.reach
  place(dx: 50% + calc.min(reach, 0%), rect(width: calc.abs(reach), height: 100%, fill: rgb(cell.colour)))
  place(dx: 50%, dy: -2pt, line(angle: 90deg, length: 9.5pt, stroke: 0.4pt + muted))
})

#let cell(value) = {
  if type(value) == str { words(value) }
  else if value.cell == "bar" { bar(value) }
  else if value.cell == "thumbnail" { drawing(value.picture) }
  else if value.cell == "hashed" [#words(value.text)\ #text(fill: muted, hash(value.sha256))]
  else { strong(words(value.text)) }
}

// A row stays on one page unless it holds so much text that it might not fit on one.
#let row(values, width) = {
  if type(values) == str {
    let title = table.cell(colspan: width, align: left, inset: (top: 6pt), label-text(words(values), fill: navy))
    (table.header(level: 2, title),)
  } else if values.any(value => is-long(if type(value) == str { value } else { value.at("text", default: "") })) {
    values.map(value => table.cell(breakable: true, cell(value)))
  } else {
    values.map(cell)
  }
}

#let column-title(title) = if type(title) == str { title } else {
  grid(columns: (1fr, 1fr), column-gutter: 10pt, align: (right, left), ..title)
}

#let data-table(it) = {
  let last = it.columns.len() - 1
  set text(font: sans, size: 8pt)
  set par(leading: 0.5em)
  set table.cell(breakable: false)
  // A table that would leave only a row or two under its heading begins on the next page.
  let reserves = it.caption == "" and it.rows.len() > 6
  if reserves {
    block(above: 1.5em, below: 0pt, breakable: false, height: least-start)
    v(-least-start)
  }
  block(above: if reserves { 0pt } else { 1.5em }, below: 1.5em, breakable: it.rows.len() > 6 or is-long(it.rows), {
    if it.caption != "" { block(sticky: true, below: 6pt, caption(furniture.table, tables, it.caption)) }
    block(above: 0pt, table(
      columns: it.columns.map(each => each.width * if each.width > 5 { 1mm } else { 1fr }),
      align: it.columns.map(each => (left: left, right: right, center: center).at(each.align)),
      inset: (x, y) => (left: if x == 0 { 0pt } else { 3.5pt }, right: if x == last { 0pt } else { 3.5pt }, y: 3.2pt),
      stroke: (x, y) => (top: if y < 2 { 0.6pt + ink } else { hairline }),
      table.header(..it.columns.map(each => table.cell(
        align: bottom, stroke: (bottom: 0.6pt + ink), text(size: 7.5pt, strong(column-title(each.title))),
      ))),
      ..it.rows.map(values => row(values, last + 1)).join(default: ()),
      table.hline(stroke: 0.6pt + ink),
    ))
    if it.note != "" { block(above: 5pt, breakable: false, small(size: 7.5pt, fill: muted, words(it.note))) }
  })
}

#let facts(it) = {
  set text(font: sans, size: 8.5pt)
  grid(
    columns: (34mm, 1fr), column-gutter: gutter, row-gutter: 6.5pt,
    ..it.rows.map(((name, value)) => (text(fill: muted, words(name)), words(value))).flatten(),
  )
}

#let glossary(it) = {
  set text(font: sans, size: 7.5pt)
  set par(leading: 0.45em)
  grid(
    columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 6pt,
    ..it.rows.map(((name, meaning)) => grid.cell(breakable: false)[*#name.* #meaning]),
  )
}

#let digest(it) = block(breakable: false)[#small(fill: muted, it.name)\ #hash(it.sha256)]
