close = Close
search = Search
search-nothing = Nothing has that name.
remove = Remove { $name }
removed = { $name } has been removed.
too-slow = This takes too long to read.
file-replaced = The new { $name } is in use. The one that you had is kept as { $old }, and set aside.
