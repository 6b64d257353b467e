page-mend-the-text = The match's text has a mistake, which must be mended before anything can be picked.
