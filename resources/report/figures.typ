// Pictures with their titles, scale bars, legend and caption.

#import "style.typ": *
#import "tables.typ": caption

#let figures = counter("figure")

#let scale-bar(length, words) = {
  if length > 0 {
    box(width: length * 1mm, height: 3pt, stroke: (top: none, rest: 0.6pt + ink))
    h(3pt)
  }
  small(size: 7pt, fill: if length > 0 { muted } else { warning }, words)
}

#let framed(it) = {
  let frame = if it.title != "" { hairline }
  block(spacing: 3.5pt, stroke: frame, inset: if frame == none { 0pt } else { 0.6pt }, drawing(it))
  if it.bar != none { block(above: 3.5pt, scale-bar(..it.bar)) }
}

#let picture(it) = block(breakable: false, {
  if it.title != "" { block(below: 4.5pt, small(strong(words(it.title)))) }
  framed(it)
})

#let swatch(key) = {
  let colours = key.colours.map(each => rgb(each))
  if key.shape == "area" {
    box(width: 9pt, height: 6pt, fill: colours.first())
  } else if key.shape == "ramp" {
    let ramp = gradient.linear(..colours, space: rgb)
    for step in range(12) { box(width: 3pt, height: 6pt, outset: (x: 0.1pt), fill: ramp.sample(step / 11 * 100%)) }
  } else if key.shape == "hatched" {
    box(width: 9pt, height: 6pt, clip: true, stroke: hairline, for step in range(-2, 4) {
      place(line(start: (step * 3pt, 6pt), end: (step * 3pt + 6pt, 0pt), stroke: 1pt + colours.last()))
    })
  } else {
    let dash = if key.shape != "line" { "densely-" + key.shape }
    box(baseline: -2.5pt, line(length: 14pt, stroke: (paint: colours.first(), thickness: 1pt, dash: dash)))
  }
}

#let legend(keys) = small(size: 7.5pt, keys.map(key => box[#swatch(key) #h(1pt) #key.text]).join([ #h(7pt) ]))

// The caption comes first, so that a chart of several pages is explained where it begins.
#let plate(it) = block(above: 1.5em, below: 1.5em, breakable: it.pictures.len() > 2 * it.columns, {
  set par(leading: 0.5em)
  block(sticky: true, below: 10pt, {
    caption(furniture.figure, figures, it.caption)
    if it.legend.len() > 0 { block(above: 6pt, legend(it.legend)) }
  })
  let cells = it.pictures.map(picture)
  if it.leading > 0 {
    cells = (grid.header(repeat: it.leading <= it.columns, ..cells.slice(0, it.leading)), ..cells.slice(it.leading))
  }
  grid(columns: (1fr,) * it.columns, column-gutter: gutter, row-gutter: 9pt, ..cells)
})
