// The report's pages. Their content is the JSON that examiner/report/pdf.py supplies as inputs.

#import "style.typ": *
#import "blocks.typ": flow
#import "cover.typ": cover

#let front = report.front
#let sheet = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(report.paper)

#set document(title: front.title, author: front.authors, description: "Report on the examination of signatures")
#set text(font: serif, size: 9.5pt, fill: ink, lang: "en", hyphenate: false)
#set par(leading: 0.62em, spacing: 1em)
#set list(indent: 0pt, body-indent: 6pt, spacing: 0.8em)
#show heading: set text(font: sans, fill: navy, size: 10.5pt)
#show heading: set block(above: 1.9em, below: 0.9em)
#show heading.where(level: 1): set text(size: 13.5pt)
#show heading.where(level: 1): set block(above: 2em, below: 0.7em)

#let status = if front.draft {
  box(stroke: 0.9pt + warning, inset: (x: 5pt), outset: (y: 3.5pt), text(fill: warning, size: 9pt, strong(front.status)))
} else { front.status }

#set page(
  width: sheet.first(),
  height: sheet.last(),
  margin: (x: (sheet.first() - text-width) / 2, top: 23mm, bottom: 21mm),
  header: small(fill: muted, grid(columns: (1fr, auto), column-gutter: gutter, align: bottom, front.running, status)),
  footer: small(fill: muted)[
    #front.footer #h(1fr) #context [Page #counter(page).display() of #counter(page).final().first()]
  ],
)

#pdf.attach(
  "results.json", bytes(sys.inputs.results),
  relationship: "data", mime-type: "application/json",
  // report/outputs.py knows a draft from an issued report by this description.
  description: if front.draft { "The computed results of a draft" } else { "The computed results" },
)

#cover(front, report.summary)
#pagebreak()

#let divide = report.body.position(it => it.block == "appendices")
#set heading(numbering: "1.1")
#flow(report.body.slice(0, divide))

#pagebreak(weak: true)
#counter(heading).update(0)
#set heading(numbering: "A.1")
#flow(report.body.slice(divide + 1))
