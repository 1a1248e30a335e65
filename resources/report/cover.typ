// Page one: the letterhead, the case, and the summary.

#import "style.typ": *
#import "blocks.typ": flow

#let letterhead(front) = if front.laboratory != "" or front.address != "" or front.logo != none {
  block(width: 100%, below: 12pt, inset: (bottom: 8pt), stroke: (bottom: hairline), grid(
    columns: (1fr, auto), column-gutter: 8mm, align: horizon,
    [#text(font: sans, size: 11pt, weight: "bold", fill: navy, words(front.laboratory))\
      #small(fill: muted, words(front.address))],
    if front.logo != none { image(bytes(front.logo.svg), format: "svg", width: front.logo.width_mm * 1mm) },
  ))
}

#let summary(front, blocks) = {
  set text(size: 9.2pt)
  set par(leading: 0.56em, spacing: 0.85em)
  set list(spacing: 0.7em)
  show heading: set heading(numbering: none, outlined: false, bookmarked: true)
  show heading: set block(above: 1.3em, below: 0.7em)
  show heading: set text(size: 10.5pt)
  letterhead(front)
  block(below: 9pt, small(size: 9.5pt, fill: muted)[Report on the examination of signatures])
  block(below: 13pt, text(font: sans, size: 17pt, weight: "bold", fill: navy, words(front.title)))
  block(width: 100%, inset: (y: 7pt), stroke: (y: 0.6pt + ink), grid(
    columns: (1fr,) * front.facts.len(), column-gutter: gutter,
    ..front.facts.map(((name, value)) => [#small(size: 7.5pt, fill: muted, name)\ #small(size: 8.5pt, words(value))]),
  ))
  flow(blocks)
}

// A summary that is too long is set smaller, so that its limits never fall on another page than its finding.
#let cover(front, blocks) = layout(room => {
  let body = summary(front, blocks)
  let fits(factor) = measure(body, width: room.width / factor).height * factor <= room.height
  let factor = (1, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6).find(fits)
  if factor in (1, none) { body } else {
    scale(factor * 100%, origin: top + left, reflow: true, block(width: room.width / factor, body))
  }
})
