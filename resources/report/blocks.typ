// Lay out each kind of block in examiner/report/blocks.py. Strings are placed as text and never evaluated.

#import "style.typ": *
#import "tables.typ": data-table, digest, facts, glossary
#import "figures.typ": plate
#import "chart.typ": chart

#let paragraph(it) = {
  let body = words(it.text)
  if it.style == "body" { par(body) }
  else if it.style == "lead" { block(breakable: false, above: 1.1em, below: 0.75em, text(font: sans, weight: "bold", size: 1.05em, body)) }
  else if it.style == "label" { block(sticky: true, above: 1.3em, below: 0.7em, label-text(body)) }
  else if it.style == "absent" { par(text(fill: muted, emph(body))) }
  else { par(leading: 0.5em, small(fill: muted, body)) }
}

#let passage(it) = {
  let lead = if it.lead != "" { text(font: sans, weight: "bold", size: 0.95em, words(it.lead)) + [ ] }
  if it.right_to_left and lead != none { block(sticky: true, lead) }
  set text(dir: if it.right_to_left { rtl } else { ltr })
  block(width: 100%, for (index, each) in it.text.split(regex("\n\\s*\n")).enumerate() {
    par(if index == 0 and not it.right_to_left { lead } + words(each))
  })
}

#let title(it) = {
  heading(level: it.level, words(it.text))
  if it.voice != none { block(sticky: true, above: 0pt, small(fill: muted, voices.at(it.voice).name)) }
}

#let signing(name) = block(breakable: false, inset: (top: 14mm), grid(
  columns: (2fr, 1fr), column-gutter: 12mm, inset: (top: 4pt), stroke: (top: 0.6pt + ink),
  small(words(name)), small(furniture.date),
))

#let contents(it) = {
  set text(font: sans, size: 9pt)
  set outline.entry(fill: repeat(gap: 2.5pt, text(fill: muted)[.]))
  block(below: 1.6em, context outline(title: none, depth: 1, target: selector(heading).after(here())))
}

#let simple = (
  heading: title, text: paragraph, passage: passage, facts: facts, glossary: glossary, digest: digest,
  table: data-table, figure: plate, chartplate: chart, contents: contents,
  bullets: it => list(..it.items.map(words)),
)

#let flow(blocks) = for (index, it) in blocks.enumerate() {
  if it.block == "panel" {
    let voice = voices.at(it.voice)
    let pictured = blocks.at(index + 1, default: it).block == "figure" and it.blocks.len() < 4
    block(width: 100%, breakable: it.voice == "opinion" or is-long(it) or it.blocks.any(each => each.block == "table"), sticky: pictured, ..voice.frame, {
      block(sticky: true, below: 0.8em, label-text(voice.name, fill: if it.voice == "opinion" { navy } else { muted }))
      flow(it.blocks)
    })
  } else if it.block == "signing" {
    block(breakable: is-long(it), flow((it.declaration,)) + signing(it.name))
  } else {
    simple.at(it.block)(it)
  }
}
