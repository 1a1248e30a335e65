"""Page to boxes: propose where the signatures on a page are."""
