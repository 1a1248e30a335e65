// Type, colours and measures. The text width and the gutter are also in examiner/report/views.py.

#let report = json(bytes(sys.inputs.report))

#let furniture = report.front.words
#let annex = state("annex", "")

#let serif = ("Noto Serif", ..report.fallbacks)
#let sans = report.fallbacks
#let mono = ("Noto Sans Mono", ..report.fallbacks)

#let ink = rgb("#1F2933")
#let navy = rgb("#1B3552")
#let muted = rgb("#565C63")
#let hairline = 0.4pt + rgb("#C9CED4")
#let tint = rgb("#F1F3F5")
#let warning = rgb("#A32020")

#let text-width = 166mm
#let gutter = 4mm

#let small(body, size: 8pt, fill: ink) = text(font: sans, size: size, fill: fill, body)
#let label-text(body, fill: muted) = text(font: sans, size: 8pt, weight: "bold", fill: fill, body)

// A string with places to break it, so that a long file name or address cannot run off the page.
#let words(string) = {
  if string.len() < 32 { return string }
  let from = 0
  for long in string.matches(regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}]{32,}")) {
    string.slice(from, long.start)
    long.text.clusters().chunks(8).map(array.join).join(box())
    from = long.end
  }
  string.slice(from)
}

// Whether data may be too tall to keep on one page. What is kept together and does not fit would be cut off.
#let is-long(data) = {
  let source = json.encode(data, pretty: false)
  source.len() + 80 * source.matches("\\n").len() > 1600
}

#let drawing(picture) = image(bytes(picture.svg), format: "svg", width: picture.width_mm * 1mm)

#let hash(sha256) = box(text(font: mono, size: 7.2pt, sha256.clusters().chunks(8).map(array.join).join(" ")))

#let voices = (
  opinion: (name: furniture.opinion, frame: (stroke: 1pt + navy, inset: 9pt)),
  observed: (name: furniture.observed, frame: (stroke: (left: 2pt + muted), inset: (left: 9pt, y: 3pt))),
  computed: (name: furniture.computed, frame: (fill: tint, inset: 9pt)),
)
