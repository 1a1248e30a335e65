// A court chart with its key. examiner/visuals/court_chart/sheet.py sizes it to fit one page.

#import "style.typ": *

#let sign(line) = if line.sign == "" {
  box(width: 4.2mm, height: 2.6mm, fill: rgb(line.colour))
} else {
  box(width: 4.2mm, height: 2.2mm, place(center + horizon, circle(radius: 2.1mm, fill: rgb(line.colour))) + place(
    center + horizon, small(size: 7.5pt, fill: white, strong(line.sign)),
  ))
}

#let chart(it) = context {
  set par(leading: 0.5em)
  let body = {
    block(below: 7pt, small(size: 9.5pt, strong(words(it.title))))
    if it.picture != none {
      block(spacing: 4pt, image(bytes(it.picture.svg), format: "svg", width: it.picture.width_mm * 1mm))
    }
    if it.key.len() > 0 {
      block(spacing: 8pt, grid(
        columns: (auto, 1fr), column-gutter: 2.5mm, row-gutter: 2.6mm,
        ..it.key.map(line => (sign(line), small(size: 8.5pt, words(line.text)))).flatten(),
      ))
    }
    block(above: 8pt, small(fill: muted, words((it.scale, ..it.notes).join(" "))))
  }
  // A key of characters that must be spelt out can outgrow the page, and would then be cut off.
  let too-tall = measure(body, width: text-width).height > 230mm
  block(width: 100%, above: 1.5em, below: 1.5em, breakable: too-tall, body)
}
