//! The parsers, as the fuzz targets call them.
