// Each picture with its scale bar on a page of its own size. A Word file takes these as raster images.

#import "style.typ": *
#import "figures.typ": framed

#set text(font: sans)
#set page(width: auto, height: auto, margin: 0.5pt)
#report.pictures.map(it => box(inset: (bottom: if it.bar != none { 2pt } else { 0pt }), framed(it))).join(pagebreak())
