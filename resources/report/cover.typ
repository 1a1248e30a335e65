// The head of the statement and of the annex: the letterhead, the title and the case.

#import "style.typ": *

#let letterhead(front) = if front.laboratory != "" or front.address != "" or front.logo != none {
  block(width: 100%, below: 12pt, inset: (bottom: 8pt), stroke: (bottom: hairline), grid(
    columns: (1fr, auto), column-gutter: 8mm, align: horizon,
    [#text(font: sans, size: 11pt, weight: "bold", fill: navy, words(front.laboratory))\
      #small(fill: muted, words(front.address))],
    if front.logo != none { drawing(front.logo) },
  ))
}

#let cover(front, kind) = {
  letterhead(front)
  block(below: 9pt, small(size: 9.5pt, fill: muted, kind))
  block(below: 13pt, text(font: sans, size: if front.title.len() > 60 { 13pt } else { 17pt }, weight: "bold", fill: navy, words(front.title)))
  block(width: 100%, inset: (y: 7pt), stroke: (y: 0.6pt + ink), grid(
    columns: (1fr, 1.6fr, 1.2fr, auto), column-gutter: gutter,
    ..front.facts.map(((name, value)) => [#small(size: 7.5pt, fill: muted, name)\ #small(size: 8.5pt, words(value))]),
  ))
}
