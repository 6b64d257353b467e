page-title = Balazos: a balance simulator
footer = An unofficial simulator of 6 Balazos and 60.000 Balazos, by José Manuel Ordás Miguélez, and of Ludi Gladiatorum, from Doors Under Mountain. Nothing that you open or type leaves this device.
views = Views
view-match = Match
view-questions = Questions
view-troops = Your troops
undo = Undo
redo = Redo
close = Close
search = Search
search-nothing = Nothing has that name.
remove = Remove { $name }
removed = { $name } has been removed.
drop = Drop a roster, a scenario or your saved work
text-line = Line { $line }: { $mistake }

too-slow = This takes too long to read.
engine-unsupported = This browser cannot run the simulator. Use a Chrome, Edge, Firefox or Safari of 2023 or later.
engine-failed = The simulator has failed, perhaps for lack of memory. Try a smaller table or fewer figures. ({ $cause })

files-none = You have no troops of your own for { $game } yet. Invent one, or drop a spreadsheet here (XLSX, ODS or CSV) with a troop on each row. They can then be fielded and priced.
files-invent = Invent a troop
files-open = Open a file…
files-example = Open an example
files-rosters = Rosters
files-campaigns = Campaigns
files-used-in = Used in
files-set-aside = No game
files-not-in-use = These troops are not in use in { $game }.
files-download = Download
files-original = Download it as it came
files-remove = Remove
files-as-read = How it is read
files-questions = Questions about your troops
files-to-questions = Costs, balance, lists and printing
file-replaced = The new { $name } is in use. The one that you had is kept as { $old }, and set aside.
file-other-game = { $name } is for { $game }, so the page has turned to that game. Your other matches are kept.
file-unknown-kind = { $name } is not a roster, a scenario or saved work. Save a roster as XLSX, ODS or CSV.

share = Save
share-title = Save and share
work-all = All your work
work-kept = This browser keeps your matches and files as you go, but can forget them. A file is safe, and opens in any copy of this page.
work-save = Save it all to a file
work-open = Open saved work…
work-failed = This browser cannot keep your latest changes: its storage is full or turned off. Save your work before you close the page.
work-opened = { $name } has been added to your work: { $matches ->
    [one] 1 match
   *[other] { $matches } matches
} and { $files ->
    [one] 1 file
   *[other] { $files } files
}.
work-unreadable = { $name } is damaged, or was not saved by this page.
work-too-new = This was made with a newer Balazos. Get the latest page to open it.
work-old-unreadable = The work that an earlier version of this page kept could not be read. It has been left as it was.

link-share = Share this match
link-holds = The link holds the match, and every visible cell of the rosters that it uses.
link-from-disk = It starts with where this page is on your device, so a friend needs a copy of the page, and pastes the link below.
link-own = Link to this match
link-copy = Copy
link-copied = Copied
link-not-copied = The browser would not copy it. Select the link and copy it yourself.
link-too-large = Your rosters are too large for a link. Send the saved file instead.
link-open-title = Open a friend's link
link-paste = Paste it here
link-pattern = The whole of a link made by this page
link-open = Open
link-damaged = This link is damaged or cut short. Ask for it again, and copy the whole of it.
link-banner = This is your copy of a match from a link. Its rosters are kept apart from yours.
link-adopt = Add it to mine
link-leave = Back to my own work
