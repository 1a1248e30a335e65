// One court chart as a file of its own. Its content comes from examiner/report/chart_plate.py.

#import "style.typ": *
#import "chart.typ": chart

#set document(title: report.chart.title, date: none)
#set text(font: serif, size: 9.5pt, fill: ink, lang: "en", hyphenate: false)

#let (width, height, above) = if report.paper == none { (text-width + 16mm, auto, 8mm) } else {
  (a4: (210mm, 297mm, 18mm), letter: (8.5in, 11in, 18mm)).at(report.paper)
}
#set page(width: width, height: height, fill: white, margin: (x: (width - text-width) / 2, y: above))

#small(fill: muted, words(report.heading))
#chart(report.chart)
