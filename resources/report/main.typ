// The report's pages. Their content is the JSON that examiner/report/pdf.py supplies as inputs.

#import "style.typ": *
#import "blocks.typ": flow
#import "cover.typ": cover

#let front = report.front
#let sheet = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(front.paper)

// report/outputs.py knows a draft from an issued report by the keywords.
#set document(
  title: front.title, author: front.authors, description: furniture.description,
  keywords: if front.draft { "examiner draft" } else { "examiner issued report" },
)
#set text(font: serif, size: 9.5pt, fill: ink, lang: "en", hyphenate: false)
#set par(leading: 0.62em, spacing: 1em)
#set list(indent: 0pt, body-indent: 6pt, spacing: 0.8em)
#show heading: set text(font: sans, fill: navy, size: 10.5pt)
#show heading: set block(above: 1.9em, below: 0.9em)
#show heading.where(level: 1): set text(size: 12pt)
#show heading.where(level: 1): set block(above: 1.6em, below: 0.8em)

#let status = if front.draft {
  box(stroke: 0.9pt + warning, inset: (x: 5pt), outset: (y: 3.5pt), text(fill: warning, size: 9pt, strong(front.status)))
} else { front.status }

#set page(
  width: sheet.first(),
  height: sheet.last(),
  margin: (x: (sheet.first() - text-width) / 2, top: 23mm, bottom: 21mm),
  header: small(fill: muted, grid(columns: (1fr, auto), column-gutter: gutter, align: bottom, front.running, status)),
  footer: small(fill: muted)[
    #front.footer #h(1fr) #context [#furniture.page #counter(page).display() #furniture.of #counter(page).final().first()]
  ],
)

#if sys.inputs.results != "" {
  pdf.attach(
    "results.json", bytes(sys.inputs.results), relationship: "data", mime-type: "application/json",
    description: if front.draft { "The computed results of a draft" } else { "The computed results" },
  )
}

// The annex numbers its headings, figures and tables from A1, so each has one name in every file that holds it.
#for part in report.parts {
  let letter = if part.name == "annex" { furniture.annex-letter } else { "" }
  pagebreak(weak: true)
  annex.update(letter)
  for each in (heading, "figure", "table") { counter(each).update(0) }
  set heading(numbering: (..numbers) => if letter != "" or numbers.pos().len() == 1 { letter + numbering("1.1", ..numbers) })
  show heading.where(level: 2): it => if letter == "" { block(sticky: true, above: 1.4em, below: 0.8em, text(size: 9.5pt, it.body)) } else { it }
  cover(front, furniture.at(part.name))
  flow(part.blocks)
}
