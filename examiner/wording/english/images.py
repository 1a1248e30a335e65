"""Notices about one image."""

TEXTS = {
    "found-on-page": (
        "The file is a whole page. The signature found on page {page}, in the box "
        "{left},{top},{width},{height}, was used."
    ),
    "too-little-writing": "There is too little writing to compare.",
    "one-bit": (
        "The writing has one flat tone or hard edges, as in a black-and-white scan, a fax or a photocopy. It "
        "holds no ink density, so only its shape is compared."
    ),
    "even-tone": (
        "The writing is as even in tone as a photocopy's, though a gel or felt pen can be too. Its gray "
        "levels may be a copier's, so its ink density is not compared. [[Check whether the item is an "
        "original.]]"
    ),
    "layered": (
        "The PDF builds this place from several images, as a scanner's compact mode or a pasted picture "
        "does. Ink density cannot be measured, and faint strokes are less certain. [[Use a plain scan if "
        "there is one.]]"
    ),
    "jpeg-damage": (
        "Heavy JPEG compression has altered the gray levels, so ink density cannot be measured and faint "
        "strokes are less certain. [[Use the uncompressed scan if there is one.]]"
    ),
    "unknown-scale": (
        "The resolution is unknown, so the signature was brought to a usual size. Size is left out of the "
        "comparison and no millimetres are given. [[Enter the resolution or calibrate on a ruler to include "
        "it.]]"
    ),
    "few-levels": "The image has only {levels} gray levels, which is too few to measure ink density.",
    "posterised": (
        "The image has only {levels} gray levels, so the ink density histogram is coarse and its thresholds "
        "are less exact. Shape is not affected."
    ),
    "clipped-ink": (
        "{share:.0%} of the ink is scanned as pure black, so differences among its densest parts are lost, "
        "and the high-density measurements say less. Shape is not affected."
    ),
    "obscured": (
        "{share:.0%} of the writing lies on lines, print or a stamp. Too little is left to measure ink "
        "density. Its shape there is partly inferred, which can make a signature look less like the "
        "references. [[Check the cleaning.]]"
    ),
    "partly-obscured": (
        "{share:.0%} of the writing lies on lines, print or a stamp. That part is left out of ink density. "
        "Its shape there is partly inferred, which can make a signature look less like the references. "
        "[[Check the cleaning.]]"
    ),
    "on-tint": (
        "{share:.0%} of the writing lies on a security tint, which changes its gray levels, so ink density "
        "is not measured. The strokes are compared, but the faintest may be lost. [[Check the cleaning.]]"
    ),
    "unsure-cleaning": (
        "In places the writing could not be told from print or a stamp. Strokes may have been lost there, or "
        "print kept, which can make a signature look less like the references. [[Check the cleaning.]]"
    ),
    "low-resolution": (
        "{cause}, so strokes blend with the paper: ink density cannot be measured, and stroke width and fine "
        "detail are less certain. Much finer scans are brought down to its resolution to be compared with "
        "it. [[Scan at 300 dpi or more if you can.]]"
    ),
    "coarseness.dpi": "The resolution is only {dpi} dpi",
    "coarseness.dpi-one-way": "The resolution is only {dpi} dpi one way",
    "coarseness.few-pixels": "The signature has very few pixels",
    "neighbour-removed": (
        "Another signature reaches into its box. The strokes that seem to belong to that one were taken out, "
        "and where the two touch, a stroke may have gone to the wrong one. [[Check the cleaning.]]"
    ),
    "cut-by-edge": (
        "The writing appears to be cut off at {sides:and}. The missing part changes its size and shape, and "
        "can count as a difference from the other signatures. "
        "[[Widen the box or the scan, or erase other writing that reaches in.]]"
    ),
    "side.top": "the top",
    "side.bottom": "the bottom",
    "side.left": "the left",
    "side.right": "the right",
    "unlike-ink": (
        "The ink is unlike the references': it is {differences:and}. Another pen or scanner can cause this, "
        "and would change the ink density measurements and the stroke width whoever wrote the signature."
    ),
    "ink.paler": "paler",
    "ink.darker": "darker",
    "ink.finer": "finer",
    "ink.broader": "broader",
    "ink.other-colour": "of another colour",
    "shared-marks": (
        "A stamp or print that stands identically on another item, {share:.1%} of the marks, was taken out. "
        "Writing that crosses it is not weighed."
    ),
    "several-signatures.questioned": (
        "It seems to hold more than one signature, or other writing beside one: {sign}. [[Give each "
        "signature its own box (on the command line, FILE@all).]]"
    ),
    "several-signatures.known": (
        "{label} seems to hold more than one signature, or other writing beside one, and is not counted: "
        "{sign}. [[Give each signature its own box (on the command line, FILE@all).]]"
    ),
    "sign.better-alone": "a part of it matches the references far better than the whole",
    "sign.twin-halves": "its two halves match each other",
    "sign.far-apart": "its two parts lie further apart than names do",
    "sign.second-pen": "the cleaning kept one and took out another",
    "sign.wrong-ink": (
        "the ink that the cleaning took out matches the references far better than the ink that it kept"
        "[[, so pick the signature's ink colour if the two overlap]]"
    ),
}
